"""The action server that `endpoints.yml` names."""

from collections.abc import Mapping
from pathlib import Path

from duologue.agent.core.domain import Model
from duologue.agent.core.files import yaml_file
from duologue.agent.core.pack import ActionServer
from duologue.agent.pack.document import VARIABLE, expand_variables, read_document
from duologue.agent.pack.nodes import Node, Report
from duologue.agent.pack.schema import parse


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


def fill_variables(node: Node) -> bool:
    """Fills in each `${NAME}`, quoted or not. False once an unset one has been reported."""
    filled = True
    for scalar in node.scalars():
        scalar.content = expand_variables(scalar.text())
        for name in VARIABLE.findall(scalar.content):
            scalar.error(f"the environment variable {name} isn't set. Set it, or write its value.")
            filled = False
    return filled


def read_action_server(folder: Path, report: Report) -> ActionServer | None:
    path = yaml_file(folder, "endpoints")
    if path is None:
        return None
    root = read_document(path, report)
    root.refuse_near_misses(("action_endpoint",))
    node = root.get("action_endpoint")
    filled = fill_variables(node)
    endpoint = parse(node, _Endpoint, lenient=[_Endpoint])
    if not filled or endpoint is None or endpoint.url is None or endpoint.actions_module:
        return None
    if not endpoint.url.lower().startswith(("http://", "https://")):
        node.get("url").error("the action server's url must begin with http:// or https://.")
    token = {endpoint.token_name: endpoint.token} if endpoint.token else {}
    login = endpoint.basic_auth
    return ActionServer(
        endpoint.url,
        endpoint.headers,
        {**endpoint.params, **token},
        (login.username, login.password) if login else None,
        str(folder.resolve() / endpoint.cafile) if endpoint.cafile else None,
    )
