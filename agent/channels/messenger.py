"""What the channels of outside messaging services have in common."""

import hashlib
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import replace
from http import HTTPStatus
from typing import Annotated

from pydantic import AfterValidator
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from duologue.agent.channels.rendering import Bubble
from duologue.agent.core.channels import (
    Channel,
    Delivery,
    Incoming,
    Refused,
    RetryAfter,
    Undeliverable,
)
from duologue.agent.core.errors import DuologueError

logger = logging.getLogger("duologue.channels")

REQUEST_SECONDS = 20
_STAND_IN = "#:"
_PASSING = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.CONFLICT, HTTPStatus.TOO_MANY_REQUESTS)
"""The client errors that another attempt may not meet."""


def _web_address(url: str) -> str:
    if not url.startswith(("http://", "https://")):
        raise ValueError("it must start with https:// or http://")
    return url


def _trimmed(secret: str) -> str:
    """One that was read from a file often ends in a line break."""
    if not secret.strip():
        raise ValueError("it can't be empty")
    return secret.strip()


Url = Annotated[str, AfterValidator(_web_address)]
Secret = Annotated[str, AfterValidator(_trimmed)]


class Unavailable(DuologueError):
    """The service is down or out of reach, so trying again may help."""


def failure(service: str, status: int, reason: str, retry_after: float | None) -> DuologueError:
    """What an HTTP error means for the outbox. The reason is logged: it must quote nobody."""
    if status == HTTPStatus.TOO_MANY_REQUESTS and retry_after:
        return RetryAfter(retry_after)
    if status == HTTPStatus.UNAUTHORIZED:
        return DuologueError(f"{service} refuses the credentials ({reason}). See docs/channels.md.")
    if (
        HTTPStatus.BAD_REQUEST <= status < HTTPStatus.INTERNAL_SERVER_ERROR
        and status not in _PASSING
    ):
        return Undeliverable(f"{service} refuses: {reason}.")
    return Unavailable(f"{service} is unavailable: {reason}.")


def unreachable(service: str, error: Exception) -> Unavailable:
    """Leaves out the error's text, which may hold a URL with a token."""
    return Unavailable(f"{service} can't be reached: {type(error).__name__}.")


class Messenger(Channel, ABC):
    signed = True

    @abstractmethod
    def parts(self, delivery: Delivery) -> list[Bubble]:
        """One for each call to the service."""

    @abstractmethod
    async def send(self, delivery: Delivery, key: str, part: Bubble) -> None: ...

    async def identify(self) -> str | None:
        """Asks the service for the bot's own name, once."""
        return None

    async def start(self) -> None:
        """Wrong credentials stop the launch, but one service's outage doesn't."""
        try:
            await self.identify()
        except (Unavailable, RetryAfter) as error:
            self.warn(error)
        except DuologueError:
            await self.stop()
            raise

    async def deliver(self, delivery: Delivery) -> None:
        """A part that the service refuses doesn't hold back the others."""
        refusal = None
        async for key, part in delivery.remaining(self.parts(delivery)):
            try:
                await self._send_or_link(delivery, key, part)
            except Undeliverable as error:
                refusal = error
        if refusal:
            raise refusal

    async def _send_or_link(self, delivery: Delivery, key: str, part: Bubble) -> None:
        try:
            await self.send(delivery, key, part)
        except Undeliverable:
            if not part.image:
                raise
            await self.send(delivery, key, replace(part, text=part.image, image=None))

    async def accept(self, message: Incoming | None) -> None:
        """Drops what can never be stored, or the service would offer it again for ever."""
        if message is None:
            return
        try:
            await self.host.accept(message)
        except Refused as error:
            self.warn(error)

    def webhook(self, endpoint: Callable[[Request], Awaitable[Response]]) -> list[BaseRoute]:
        """Rasa's paths."""
        return [
            Route(f"/webhooks/{self.name}/", JSONResponse({"status": "ok"}), methods=["GET"]),
            Route(f"/webhooks/{self.name}/webhook", endpoint, methods=["POST"]),
        ]

    async def shortened(self, payload: str, most_bytes: int, sender: str) -> str:
        """What a button carries. A long payload stays in the store, under a short key."""
        if len(payload.encode()) <= most_bytes and not payload.startswith(_STAND_IN):
            return payload
        key = _STAND_IN + hashlib.sha256(f"{sender}\0{payload}".encode()).hexdigest()[:40]
        await self.host.remember(key, payload, sender)
        return key

    async def expanded(self, carried: str) -> str | None:
        """A pressed button's payload. None if it has been erased."""
        return await self.host.recall(carried) if carried.startswith(_STAND_IN) else carried

    def warn(self, problem: DuologueError | str) -> None:
        logger.warning("%s", str(problem), extra={"channel": self.name})
