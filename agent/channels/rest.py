"""Rasa's REST channel."""

import json
from collections.abc import Sequence
from typing import Any, ClassVar

from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from duologue.agent.channels.http import JSON, body_of, check_length
from duologue.agent.core.channels import Channel, Incoming
from duologue.agent.core.messages import Reply
from duologue.agent.core.plugins import PluginSettings


class RestSettings(PluginSettings):
    token: str | None = Field(default=None, repr=False)
    """Lets a client chat, but neither read nor steer conversations."""


class RestMessage(BaseModel):
    sender: str | int | None = None
    message: str | int | float | None = None
    metadata: dict[str, Any] | None = Field(
        default=None, description="With a `message_id`, the message is applied only once."
    )

    @property
    def recipient(self) -> str | int:
        return "default" if self.sender is None else self.sender

    def incoming(self) -> Incoming:
        text, metadata = "" if self.message is None else str(self.message), self.metadata or {}
        check_length(text)
        given = metadata.get("message_id")
        message_id = None if given in (None, "") else str(given)
        return Incoming(str(self.recipient), text, message_id, metadata)


class Rest(Channel):
    Settings: ClassVar[type[RestSettings]] = RestSettings
    name = "rest"
    public = False

    def routes(self) -> Sequence[BaseRoute]:
        return [
            Route(f"/webhooks/{self.name}/webhook", self.webhook, methods=["POST"]),
            Route(f"/webhooks/{self.name}/", lambda _: JSON({"status": "ok"})),
        ]

    async def webhook(self, request: Request) -> Response:
        self.host.require_token(request, self.settings.token)
        body = await body_of(request, RestMessage)
        message = body.incoming()
        if body.message is None:
            exchange = await self.host.collect(message.sender)
        else:
            exchange = await self.host.ask(message)
        messages = rest_messages(body.recipient, exchange.replies)
        if request.query_params.get("stream", "").lower() == "true":
            lines = "".join(f"{json.dumps(each)}\n" for each in messages)
            return Response(lines, media_type="text/event-stream")
        return JSON(messages)


def rest_messages(recipient: str | int, replies: Sequence[Reply]) -> list[dict[str, Any]]:
    """As in Rasa, a reply's custom part, image and attachment are each a message."""
    parts: list[dict[str, Any]] = []
    for reply in replies:
        parts.append(reply.but(custom=None, image=None, attachment=None).as_json())
        parts += ({k: v} for k in ("custom", "image", "attachment") if (v := getattr(reply, k)))
    return [{"recipient_id": recipient, **part} for part in parts if part]
