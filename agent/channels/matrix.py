"""Matrix, as an ordinary user of any homeserver, in rooms without encryption."""

import logging
import re
from collections.abc import Awaitable, Mapping
from fnmatch import fnmatchcase
from typing import Any

import nio
from aiohttp import ClientError
from pydantic import Field

from duologue.agent.channels.messenger import (
    REQUEST_SECONDS,
    Messenger,
    Secret,
    Unavailable,
    Url,
    failure,
    unreachable,
)
from duologue.agent.channels.rendering import Bubble, as_text, bubbles
from duologue.agent.core.channels import Delivery, Host, Incoming, Undeliverable
from duologue.agent.core.plugins import PluginSettings

# Its warnings about a malformed event quote the event.
logging.getLogger("nio").setLevel(logging.CRITICAL)

MAX_TEXT = 10_000
"""An event has at most 65,536 bytes, and JSON may take six for a UTF-16 unit."""
POLL_SECONDS = 25
PAGE = 20

_EVENTS = {"types": ["m.room.message", "m.room.member", "m.room.encrypted"]}
_NONE: dict[str, Any] = {"types": []}
_FILTER = {
    "presence": _NONE,
    "account_data": _NONE,
    "room": {
        "timeline": {**_EVENTS, "limit": PAGE},
        "state": {**_NONE, "lazy_load_members": True},
        "ephemeral": _NONE,
        "account_data": _NONE,
    },
}
_QUOTATION = re.compile(r"(?:>[^\n]*\n)+\n")
_DIRECT_MEMBERS = 2
"""The agent and one person, whose every message is for it."""


class MatrixSettings(PluginSettings):
    homeserver: Url
    access_token: Secret = Field(repr=False)
    allowed_users: tuple[str, ...] = ("*",)
    """Who may invite the bot and talk to it, as patterns such as `@*:example.org`."""


class Matrix(Messenger):
    Settings = MatrixSettings
    name = "matrix"
    numbered = True
    settings: MatrixSettings

    def __init__(self, settings: MatrixSettings, host: Host) -> None:
        super().__init__(settings, host)
        # The client makes no retries of its own: the host's survive a restart.
        config = nio.AsyncClientConfig(
            max_limit_exceeded=0,
            max_timeouts=0,
            request_timeout=REQUEST_SECONDS,
            encryption_enabled=False,
        )
        self._client = nio.AsyncClient(settings.homeserver.rstrip("/"), config=config)
        self._client.access_token = settings.access_token
        self._user_id: str | None = None
        self._members: dict[str, dict[str, str | None]] = {}
        """For each room, its members' display names."""

    async def identify(self) -> str:
        if self._user_id is None:
            self._user_id = str((await _call(self._client.whoami())).user_id)
        return self._user_id

    async def stop(self) -> None:
        await self._client.close()

    async def receive(self) -> None:
        self._members.clear()
        key = f"since {await self.identify()}"
        since = await self.host.recall(key)
        unanswered: dict[str, bool] = await self.host.recall(f"{key} invitations") or {}
        while True:
            self._client.next_batch = since
            wait = POLL_SECONDS * 1000 if since else 1
            news = await _call(self._client.sync(wait, _FILTER))
            # The very first sync holds old messages, which nobody expects an answer to now.
            for room, info in news.rooms.join.items() if since else ():
                try:
                    await self._read(room, info.timeline, since)
                except Undeliverable as error:  # The bot has been put out meanwhile.
                    self.warn(error)
            invited = news.rooms.invite.items()
            due = {**unanswered, **{room: self._is_welcome(each) for room, each in invited}}
            # A sync names an invitation once, so one that failed is kept here, to be tried again.
            failed = {room: due[room] for room in due if not await self._answer(room, due[room])}
            if failed != unanswered:
                unanswered = failed
                await self.host.remember(f"{key} invitations", failed)
            if news.next_batch != since:
                since = news.next_batch
                await self.host.remember(key, since)

    def _is_welcome(self, invitation: Any) -> bool:
        return any(
            isinstance(event, nio.InviteMemberEvent)
            and event.state_key == self._user_id
            and self._allows(event.sender)
            for event in invitation.invite_state
        )

    async def _answer(self, room: str, welcome: bool) -> bool:
        """False if it is worth trying again."""
        try:
            await _call(self._client.join(room) if welcome else self._client.room_leave(room))
        except (Undeliverable, Unavailable) as error:  # One room's server mustn't stop all.
            self.warn(error)
            return isinstance(error, Undeliverable)
        return True

    async def _read(self, room: str, timeline: Any, since: str) -> None:
        events = [*await self._skipped(room, timeline, since), *timeline.events]
        changes = [i for i, event in enumerate(events) if isinstance(event, nio.RoomMemberEvent)]
        if changes:
            self._members.pop(room, None)
        # What was said before the bot was asked in was not said to it.
        arrival = max((i for i in changes if self._is_arrival(events[i])), default=0)
        for event in events[arrival:]:
            if isinstance(event, nio.MegolmEvent):
                self.warn("an encrypted message can't be read. Use a room without encryption")
            elif isinstance(event, nio.RoomMessageText | nio.RoomMessageMedia):
                if event.sender != self._user_id and self._allows(event.sender):
                    await self.accept(await self._incoming(room, event))

    async def _skipped(self, room: str, timeline: Any, since: str) -> list[Any]:
        """After an absence, a sync gives only a room's latest events. These are the others."""
        events: list[Any] = []
        start = timeline.prev_batch if timeline.limited else None
        while start:
            reading = self._client.room_messages(
                room, start, since, limit=PAGE, message_filter=_EVENTS
            )
            page = await _call(reading)
            events += page.chunk
            start = page.end if page.end != start else None
        return events[::-1]

    def _is_arrival(self, event: Any) -> bool:
        was_in = event.prev_membership in ("invite", "join")
        return event.state_key == self._user_id and not was_in

    def _allows(self, user: str) -> bool:
        return any(fnmatchcase(user, pattern) for pattern in self.settings.allowed_users)

    async def _incoming(self, room: str, event: Any) -> Incoming | None:
        content = event.source["content"]
        relation = _mapping(content.get("m.relates_to"))
        if relation.get("rel_type") == "m.replace":
            return None
        text = event.body if isinstance(event, nio.RoomMessageText) else ""
        if "m.in_reply_to" in relation and (quotation := _QUOTATION.match(text)):
            text = text[quotation.end() :]
        me, members = await self.identify(), await self._members_of(room)
        names = "|".join(map(re.escape, filter(None, (me, members.get(me)))))
        mentions = _mapping(content.get("m.mentions")).get("user_ids")
        mentioned = isinstance(mentions, list) and me in mentions
        after_name = r"(?:[:,\s]|$)" if mentioned else "[:,]"
        text, named = re.subn(f"^@?(?:{names}){after_name}", "", text)
        address: dict[str, Any] = {}
        if len(members) > _DIRECT_MEMBERS:
            if not (mentioned or named):
                return None
            address = {"m.in_reply_to": {"event_id": event.event_id}}
        if relation.get("rel_type") == "m.thread" and isinstance(relation.get("event_id"), str):
            address |= {"rel_type": "m.thread", "event_id": relation["event_id"]}
        metadata = {"room_id": room, "user_id": event.sender}
        return Incoming(f"{room} {event.sender}", text.strip(), event.event_id, metadata, address)

    async def _members_of(self, room: str) -> dict[str, str | None]:
        if room not in self._members:
            joined = await _call(self._client.joined_members(room))
            self._members[room] = {each.user_id: each.display_name for each in joined.members}
        return self._members[room]

    def parts(self, delivery: Delivery) -> list[Bubble]:
        return as_text(bubbles(delivery.replies, ["msgtype"]), MAX_TEXT)

    async def send(self, delivery: Delivery, key: str, part: Bubble) -> None:
        # Bots never answer a notice, and with `m.mentions` an "@room" in the text calls nobody.
        content: dict[str, Any] = {"msgtype": "m.notice", "body": part.text, "m.mentions": {}}
        if delivery.address:
            content["m.relates_to"] = delivery.address
        room = delivery.sender.partition(" ")[0]
        content |= part.native or {}
        await _call(self._client.room_send(room, "m.room.message", content, tx_id=key))


def _mapping(value: Any) -> Mapping[str, Any]:
    """An event's content is whatever its sender chose to write."""
    return value if isinstance(value, Mapping) else {}


async def _call(request: Awaitable[Any]) -> Any:
    try:
        response = await request
    except (ClientError, TimeoutError) as error:
        raise unreachable("the homeserver", error) from None
    if not isinstance(response, nio.ErrorResponse):
        return response
    http = response.transport_response
    header = http.headers.get("Retry-After", "")
    wait = int(header) if header.isdigit() else (response.retry_after_ms or 0) / 1000
    reason = response.status_code or f"status {http.status}"
    raise failure("the homeserver", http.status, reason, wait)
