"""The HTTP API as one table, which gives both the routes and the OpenAPI document."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from inspect import getdoc
from typing import Any

from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from duologue.agent.channels.http import JSON, body_of, check_length
from duologue.agent.channels.rest import RestMessage
from duologue.agent.core.events import UserUttered
from duologue.agent.core.messages import Context
from duologue.agent.engine.actions.wire import parse_json
from duologue.agent.engine.payloads import parse_payload
from duologue.agent.server import operator, rasa_api
from duologue.agent.server.hub import Hub
from duologue.agent.server.metrics import Metrics

Json = dict[str, Any]
SECONDS_BETWEEN_PROBES = 0.1
_ONE = "/conversations/{conversation_id}"


class Text(BaseModel):
    text: str
    message_id: str | None = None


@dataclass(frozen=True)
class Endpoint:
    method: str
    path: str
    answer: Callable[[Request], Awaitable[Any]]
    check: Callable[[Request], None] | None
    body: type[BaseModel] | None = None
    query: type[BaseModel] | None = None

    def route(self) -> Route:
        async def respond(request: Request) -> Response:
            if self.check:
                self.check(request)
            answer = await self.answer(request)
            return answer if isinstance(answer, Response) else JSON(answer)

        # A sender id may hold a slash.
        return Route(self.path.replace("}", ":path}"), respond, methods=[self.method])


class Api:
    def __init__(self, hub: Hub, metrics: Metrics) -> None:
        self._hub, self._metrics = hub, metrics
        self._probe: asyncio.Future[None] | None = None
        self._probe_due = 0.0
        client, token = hub.access.require_client, hub.access.require_operator
        steer = rasa_api.RasaApi(hub)
        self.endpoints = [
            Endpoint("GET", "/health", self.health, None),
            Endpoint("GET", "/openapi.json", self.openapi, None),
            Endpoint("GET", "/version", self.version, None),
            Endpoint("GET", "/metrics", self.metrics, client),
            Endpoint("POST", "/model/parse", self.parse, client, Text),
            Endpoint("GET", "/status", steer.status, client),
            Endpoint("GET", "/domain", steer.domain, token),
            Endpoint("PUT", "/model", steer.replace_model, token, rasa_api.ModelFile),
            *(
                Endpoint(method, path, rasa_api.refusal_for(reason), client)
                for (method, path), reason in rasa_api.LEFT_OUT.items()
            ),
            Endpoint("GET", "/conversations", steer.conversations, token, None, operator.Listing),
            Endpoint("GET", f"{_ONE}/tracker", steer.tracker, token, None, operator.Detail),
            Endpoint(
                "POST", f"{_ONE}/tracker/events", steer.add_events, token, None, operator.Appending
            ),
            Endpoint("PUT", f"{_ONE}/tracker/events", steer.replace_events, token),
            Endpoint("GET", f"{_ONE}/story", steer.story, token, None, operator.Detail),
            Endpoint("POST", f"{_ONE}/execute", steer.execute, token, rasa_api.Action),
            Endpoint("POST", f"{_ONE}/predict", steer.predict, token),
            Endpoint("POST", f"{_ONE}/messages", steer.log_message, token, rasa_api.Logged),
            Endpoint(
                "POST",
                f"{_ONE}/trigger_intent",
                steer.trigger_intent,
                token,
                operator.Trigger,
                operator.Output,
            ),
            Endpoint("GET", f"{_ONE}/messages", steer.messages, token, None, operator.After),
            Endpoint("POST", f"{_ONE}/replies", steer.reply, token, operator.OperatorReply),
            Endpoint("POST", f"{_ONE}/pause", steer.pause, token),
            Endpoint("POST", f"{_ONE}/resume", steer.resume, token),
            Endpoint("DELETE", _ONE, steer.forget, token),
        ]

    async def health(self, _: Request) -> Json:
        """200 once the model is loaded, and for as long as the store can be written."""
        # Anyone may ask, so all who ask at about the same time share one write.
        if self._probe is None or (self._probe.done() and time.monotonic() > self._probe_due):
            self._probe = asyncio.ensure_future(self._hub.chore(self._hub.store.check_writable))
            self._probe_due = time.monotonic() + SECONDS_BETWEEN_PROBES
        await asyncio.shield(self._probe)
        return {"status": "ok"}

    async def version(self, _: Request) -> Json:
        """Duologue's version."""
        return {"version": version("duologue")}

    async def metrics(self, _: Request) -> Response:
        """Prometheus metrics."""
        return Response(await self._hub.chore(self._metrics.text), media_type=CONTENT_TYPE_LATEST)

    async def parse(self, request: Request) -> Json:
        """The intents and entities in a text, as in Rasa. Nothing is stored."""
        text = (await body_of(request, Text)).text.encode(errors="replace").decode()
        check_length(text)
        agent = self._hub.agent
        parse = parse_payload(text, agent.pack.domain)
        if parse is None:
            parse, _ = await self._hub.slowly(
                agent.setup.understand, text, agent.now(), (), Context()
            )
        data = parse_json(UserUttered(text, parse))
        return {key: data[key] for key in data if key not in ("message_id", "metadata")}

    async def openapi(self, _: Request) -> Json:
        """This document."""
        chat = Endpoint(
            "POST", "/webhooks/rest/webhook", _chat, self._hub.access.require_client, RestMessage
        )
        return _document([chat, *self.endpoints], self._hub.agent.pack.name)


async def _chat(_: Request) -> None:
    """Sends a message, and gives the replies. Without a message, gives those that are waiting."""


def _document(endpoints: Sequence[Endpoint], title: str) -> Json:
    paths: dict[str, Json] = {}
    for endpoint in endpoints:
        paths.setdefault(endpoint.path, {})[endpoint.method.lower()] = _operation(endpoint)
    schemes = {
        "bearer": {"type": "http", "scheme": "bearer"},
        "query": {"type": "apiKey", "in": "query", "name": "token"},
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": title, "version": version("duologue")},
        "paths": paths,
        "components": {"securitySchemes": schemes},
    }


def _operation(endpoint: Endpoint) -> Json:
    query = endpoint.query.model_json_schema()["properties"] if endpoint.query else {}
    parameters = [{"name": name, "in": "query", "schema": query[name]} for name in query]
    if endpoint.path.startswith(_ONE):
        text = {"type": "string"}
        parameters += [{"name": "conversation_id", "in": "path", "required": True, "schema": text}]
    operation: Json = {
        "summary": getdoc(endpoint.answer),
        "parameters": parameters,
        "security": [{"bearer": []}, {"query": []}] if endpoint.check else [],
        "responses": {
            "200": {"description": "Done."},
            "default": {"description": "Refused: an object with `status` and `message`."},
        },
    }
    if endpoint.body:
        content = {"application/json": {"schema": endpoint.body.model_json_schema()}}
        operation["requestBody"] = {"required": True, "content": content}
    return operation
