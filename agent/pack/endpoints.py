"""The web services that `endpoints.yml` names."""

from collections.abc import Mapping
from pathlib import Path

from pydantic import PositiveFloat

from duologue.agent.core.domain import Model
from duologue.agent.core.pack import Service
from duologue.agent.pack.document import VARIABLE, expand_variables
from duologue.agent.pack.nodes import Node
from duologue.agent.pack.schema import parse

KEYS = ("action_endpoint", "nlg", "models", "tracker_store", "lock_store", "event_broker")


class _BasicAuth(Model):
    username: str
    password: str


class _Endpoint(Model):
    url: str | None = None
    actions_module: str | None = None
    """With it, actions run in this process, as they do when there is no `url`."""
    headers: Mapping[str, str] = {}
    params: Mapping[str, str] = {}
    token: str | None = None
    token_name: str = "token"
    basic_auth: _BasicAuth | None = None
    cafile: str | None = None
    enable_selective_domain: bool = False
    wait_time_between_pulls: PositiveFloat | None = Service.seconds_between_pulls


def fill_variables(node: Node) -> bool:
    """Fills in each `${NAME}`, quoted or not. False once an unset one has been reported."""
    filled = True
    for scalar in node.scalars():
        scalar.content = expand_variables(scalar.text())
        for name in VARIABLE.findall(scalar.content):
            scalar.error(f"the environment variable {name} isn't set. Set it, or write its value.")
            filled = False
    return filled


def read_service(node: Node, folder: Path) -> Service | None:
    if node.is_null:
        return None
    filled = fill_variables(node)
    endpoint = parse(node, _Endpoint, lenient=[_Endpoint])
    if not filled or endpoint is None or endpoint.url is None or endpoint.actions_module:
        return None
    if not endpoint.url.lower().startswith(("http://", "https://")):
        node.get("url").error("the server's url must begin with http:// or https://.")
    token = {endpoint.token_name: endpoint.token} if endpoint.token else {}
    login = endpoint.basic_auth
    return Service(
        endpoint.url,
        endpoint.headers,
        {**endpoint.params, **token},
        (login.username, login.password) if login else None,
        str(folder.resolve() / endpoint.cafile) if endpoint.cafile else None,
        endpoint.wait_time_between_pulls,
    )
