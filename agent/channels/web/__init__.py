"""Web chat: a page at `/`, a widget that frames it, and the three calls that the page makes.

A browser holds a ticket, which stands for its conversation. It posts messages, and hears
everything, its own messages too, by long polling. So any worker can answer any request.
"""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.routing import BaseRoute, Route

from duologue.agent.channels.http import JSON, body_of, check_length, checked
from duologue.agent.channels.web.page import PREFIX, page_routes
from duologue.agent.channels.web.settings import WebSettings
from duologue.agent.core.channels import Channel, Incoming, Line, Refused

TICKET_HEADER = "Duologue-Ticket"
HISTORY_LINES = 500
POLL_SECONDS = 25  # Proxies commonly give up on a silent request after 30.


class _Message(BaseModel):
    id: str = Field(min_length=1, max_length=100)
    text: str
    timezone: str | None = Field(default=None, max_length=100)


class _Session(BaseModel):
    notices: bool = False
    open: bool = True
    """False from a widget that is shut, to which the agent shouldn't speak first."""


class _Poll(BaseModel):
    after: int = Field(default=0, ge=0, lt=2**31)
    at: float | None = None
    """That line's timestamp, as an erased conversation may have been begun again."""
    notices: bool = False
    wait: bool = True


class WebChat(Channel):
    Settings = WebSettings
    settings: WebSettings

    def routes(self) -> Sequence[BaseRoute]:
        return [
            *page_routes(self.settings, self.host.pack),
            Route(f"{PREFIX}/session", self._session, methods=["POST"]),
            Route(f"{PREFIX}/messages", self._send, methods=["POST"]),
            Route(f"{PREFIX}/messages", self._poll, methods=["GET"]),
        ]

    async def _session(self, request: Request) -> JSON:
        """Resumes the ticket's conversation. Without a good ticket, it starts another."""
        if await self.host.sender_of(ticket := request.headers.get(TICKET_HEADER, "")) is None:
            ticket = await self.host.new_ticket()
        sender = await self._sender_of(ticket)
        asked = checked(dict(request.query_params), _Session)
        # Read first, so that the opening reaches the page as news rather than as history.
        history = await self.host.transcript(sender, notices=asked.notices)
        if asked.open:
            await self.host.open(sender)
        return _private({"ticket": ticket, "lines": _as_json(history[-HISTORY_LINES:])})

    async def _send(self, request: Request) -> JSON:
        sender = await self._sender_of(request.headers.get(TICKET_HEADER, ""))
        message = await body_of(request, _Message)
        check_length(message.text)
        zoned = self.settings.visitor_timezone and message.timezone
        metadata = {"timezone": message.timezone} if zoned else {}
        if self.host.pack.config.additional_languages:
            metadata["language"] = re.split("[,;]", request.headers.get("Accept-Language", ""))[0]
        new = await self.host.accept(Incoming(sender, message.text, message.id, metadata))
        return _private({"new": new}, status=202)

    async def _poll(self, request: Request) -> JSON:
        sender = await self._sender_of(request.headers.get(TICKET_HEADER, ""))
        poll = checked(dict(request.query_params), _Poll)
        lines = await self.host.transcript(sender, max(poll.after - 1, 0), poll.notices)
        known = lines.pop(0) if poll.after and lines else None
        same = known and known.position == poll.after and poll.at in (None, known.timestamp)
        if poll.after and not same:
            raise Refused("this conversation has been erased. Start a new session.", 410)
        if poll.wait and not lines:
            with suppress(TimeoutError):
                async with asyncio.timeout(POLL_SECONDS):
                    async for lines in self.host.follow(sender, poll.after, poll.notices):
                        if lines:
                            break
        return _private({"lines": _as_json(lines)})

    async def _sender_of(self, ticket: str) -> str:
        sender = await self.host.sender_of(ticket)
        if sender is None:
            raise Refused(f"send a ticket from {PREFIX}/session as {TICKET_HEADER}.", 401)
        return sender


def _as_json(lines: Sequence[Line]) -> list[dict[str, Any]]:
    return [{**vars(line), "content": line.content.as_json()} for line in lines]


def _private(content: dict[str, Any], status: int = 200) -> JSON:
    return JSON(content, status, {"Cache-Control": "no-store"})
