"""Runs actions on the rasa-sdk action server that endpoints.yml names."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

import httpx

from duologue.agent.core.pack import Pack, Service
from duologue.agent.engine.actions.wire import domain_json, refusal_of
from duologue.agent.engine.services import client_for
from duologue.agent.engine.setup import ActionFailed


class RemoteActions:
    def __init__(self, pack: Pack, server: Service) -> None:
        self._client, self._url = client_for(server, pack.config.engine.action_timeout)
        self._domain = domain_json(pack)

    def run(self, request: Mapping[str, Any]) -> Mapping[str, Any]:
        name = request["next_action"]
        server = f"the action server at {self._url.netloc.decode()}"
        try:
            response = self._client.post(self._url, json={**request, "domain": self._domain})
        except httpx.TimeoutException:
            raise ActionFailed(
                f"{server} took too long over {name}. "
                "If it needs longer, raise engine.action_timeout in config.yml."
            ) from None
        except httpx.HTTPError as error:
            raise ActionFailed(
                f"{server} can't be reached for {name} ({error}). Start it with "
                "'python -m rasa_sdk --actions actions' in the pack's folder, or take "
                "action_endpoint out of endpoints.yml to run the actions in this process."
            ) from None
        try:
            body = dict(response.json())
        except (ValueError, TypeError):
            raise ActionFailed(
                f"{server} answered {name} with {response.status_code}, and not as rasa-sdk does. "
                "Check the url in endpoints.yml, which usually ends in /webhook."
            ) from None
        if response.status_code == HTTPStatus.OK:
            return body
        if response.status_code == HTTPStatus.BAD_REQUEST and "action_name" in body:
            return refusal_of(name)
        # Only the error: after a crash the rest of the body repeats the whole conversation.
        raise ActionFailed(
            f"{server} answered {name} with {response.status_code}: {body.get('error')}"
        )

    def close(self) -> None:
        self._client.close()
