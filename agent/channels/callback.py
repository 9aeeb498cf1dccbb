"""Rasa's callback channel: messages come as over REST, and replies are posted to a URL."""

import httpx
from pydantic import Field
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from duologue.agent.channels.http import body_of
from duologue.agent.channels.rest import Rest, RestMessage, RestSettings, rest_messages
from duologue.agent.core.channels import Delivery, RetryAfter, Undeliverable

_HOPELESS = (400, 410, 413, 422)


class CallbackSettings(RestSettings):
    url: str = Field(pattern="^https?://", repr=False)
    headers: dict[str, str] = Field(default={}, repr=False)


class Callback(Rest):
    Settings = CallbackSettings
    name = "callback"

    async def start(self) -> None:
        self._client = httpx.AsyncClient(headers=self.settings.headers, timeout=30)

    async def webhook(self, request: Request) -> Response:
        self.host.require_token(request, self.settings.token)
        await self.host.accept((await body_of(request, RestMessage)).incoming())
        return PlainTextResponse("success")

    async def deliver(self, delivery: Delivery) -> None:
        messages = rest_messages(delivery.sender, delivery.replies)
        async for key, message in delivery.remaining(messages):
            answer = await self._client.post(
                self.settings.url, json=message, headers={"Idempotency-Key": key}
            )
            if answer.is_error and answer.headers.get("retry-after", "").isdecimal():
                raise RetryAfter(int(answer.headers["retry-after"]))
            if answer.status_code in _HOPELESS:
                raise Undeliverable(f"the callback URL answered {answer.status_code}")
            answer.raise_for_status()

    async def stop(self) -> None:
        await self._client.aclose()
