"""What has been said in a conversation, and what is said next on any worker."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from duologue.agent.core import events as ev
from duologue.agent.core.channels import Line
from duologue.agent.core.masking import Mask
from duologue.agent.core.messages import Reply
from duologue.agent.core.names import OPERATOR
from duologue.agent.engine.pauses import JOINED
from duologue.agent.server.turns import Turns
from duologue.agent.store.errors import StoreError

POLL_SECONDS = 0.15
_SENDERS_A_QUERY = 5000


@dataclass(eq=False)
class _Follower:
    version: int
    erased: bool
    stirred: asyncio.Event = field(default_factory=asyncio.Event)


class Transcripts:
    def __init__(self, turns: Turns) -> None:
        self._turns = turns
        self._followers: dict[str, set[_Follower]] = {}

    async def read(self, conversation: str, after: int, notices: bool = False) -> list[Line]:
        lines, _ = await self._turns.slowly(self._lines, conversation, after, False, notices)
        return lines

    async def follow(
        self, conversation: str, after: int | None, notices: bool = False
    ) -> AsyncIterator[list[Line]]:
        turns, live = self._turns, after is None
        version = (await turns.chore(turns.store.versions, [conversation])).get(conversation, 0)
        first = version if after is None else max(after, 0)
        follower = _Follower(min(first, version), erased=first > version)
        self._followers.setdefault(conversation, set()).add(follower)
        try:
            while not (turns.closing.is_set() or (notices and follower.erased)):
                follower.stirred.clear()
                with suppress(StoreError):
                    lines, follower.version = await turns.slowly(
                        self._lines, conversation, follower.version, live, notices
                    )
                    live = True
                    if lines:
                        yield lines
                await follower.stirred.wait()
        finally:
            self._followers[conversation].discard(follower)
            if not self._followers[conversation]:
                del self._followers[conversation]

    def changed(self, conversation: str) -> None:
        for follower in self._followers.get(conversation, ()):
            follower.stirred.set()

    async def watch(self) -> None:
        """Notices other workers' turns, with one query for all that are followed."""
        while await self._turns.pause(POLL_SECONDS):
            followed = list(self._followers)
            for start in range(0, len(followed), _SENDERS_A_QUERY):
                with suppress(StoreError):
                    await self._stir(followed[start : start + _SENDERS_A_QUERY])
        for conversation in self._followers:
            self.changed(conversation)

    async def _stir(self, conversations: Sequence[str]) -> None:
        versions = await self._turns.chore(self._turns.store.versions, conversations)
        for conversation in conversations:
            for follower in self._followers.get(conversation, ()):
                if versions.get(conversation, 0) != follower.version:
                    follower.stirred.set()
                    if conversation not in versions:
                        follower.version, follower.erased = 0, True

    def _lines(
        self, conversation: str, after: int, live: bool, notices: bool
    ) -> tuple[list[Line], int]:
        """The lines, and the version that they bring the reader to."""
        domain = self._turns.agent.pack.domain
        # A secret may have been told at any time before.
        first = 0 if any(slot.sensitive for slot in domain.slots.values()) else after
        events = self._turns.store.events_of(conversation, first)
        mask, new = Mask(domain, events), events[after - first :]
        shown = (e if live and isinstance(e, ev.BotUttered) else mask(e) for e in new)
        return lines_of(shown, after, notices), after + len(new)


def lines_of(events: Iterable[ev.Event], after: int = 0, notices: bool = False) -> list[Line]:
    lines = (_line(position, event) for position, event in enumerate(events, after + 1))
    return _titled([line for line in lines if line and (notices or line.speaker != "notice")])


def _line(position: int, event: ev.Event) -> Line | None:
    if isinstance(event, ev.BotUttered):
        by_operator = event.response == OPERATOR
        return Line(position, "operator" if by_operator else "agent", event.reply, event.timestamp)
    if isinstance(event, ev.UserUttered) and not event.metadata.get("is_external"):
        if event.typed != "":
            said = Reply(event.typed or event.text)
            return Line(position, "user", said, event.timestamp, event.message_id)
    if notice := _notice(event):
        return Line(position, "notice", Reply(custom=notice), event.timestamp)
    return None


def _notice(event: ev.Event) -> dict[str, object] | None:
    match event:
        case ev.Paused():
            return {"notice": "paused"}
        case ev.Noted(data) if data.get("event") == JOINED:
            return {"notice": "joined", "name": data.get("name")}
        case ev.Resumed() | ev.Restarted():
            return {"notice": "resumed"}
    return None


def _titled(lines: list[Line]) -> list[Line]:
    """Shows a pressed button by its title."""
    titles: dict[str | None, str] = {}
    for index, line in enumerate(lines):
        titles |= {str(b.get("payload")): str(b.get("title", "")) for b in line.content.buttons}
        if line.speaker == "user" and (title := titles.get(line.content.text)):
            lines[index] = Line(**{**vars(line), "content": Reply(title)})
    return lines
