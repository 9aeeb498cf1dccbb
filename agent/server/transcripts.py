"""What has been said in a conversation, and what is said next on any worker."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from duologue.agent.core import events as ev
from duologue.agent.core.channels import Line
from duologue.agent.core.masking import Mask
from duologue.agent.core.messages import Reply
from duologue.agent.core.names import OPERATOR
from duologue.agent.server.turns import Turns
from duologue.agent.store.errors import StoreError

"""Stands for the response's name in what an operator says."""
POLL_SECONDS = 0.15
_SENDERS_A_QUERY = 5000


@dataclass(eq=False)
class _Follower:
    version: int
    stirred: asyncio.Event = field(default_factory=asyncio.Event)


class Transcripts:
    def __init__(self, turns: Turns) -> None:
        self._turns = turns
        self._followers: dict[str, set[_Follower]] = {}

    async def read(self, conversation: str, after: int) -> list[Line]:
        lines, _ = await self._turns.slowly(self._lines, conversation, after, False)
        return lines

    async def follow(self, conversation: str, after: int | None) -> AsyncIterator[list[Line]]:
        turns, live = self._turns, after is None
        version = (await turns.chore(turns.store.versions, [conversation])).get(conversation, 0)
        follower = _Follower(version if after is None else min(max(after, 0), version))
        self._followers.setdefault(conversation, set()).add(follower)
        try:
            while not turns.closing.is_set():
                follower.stirred.clear()
                with suppress(StoreError):
                    lines, follower.version = await turns.slowly(
                        self._lines, conversation, follower.version, live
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
                if conversation not in versions:
                    follower.version = 0
                elif versions[conversation] != follower.version:
                    follower.stirred.set()

    def _lines(self, conversation: str, after: int, live: bool) -> tuple[list[Line], int]:
        """The lines, and the version that they bring the reader to."""
        domain = self._turns.agent.pack.domain
        # A secret may have been told at any time before.
        first = 0 if any(slot.sensitive for slot in domain.slots.values()) else after
        events = self._turns.store.events_of(conversation, first)
        mask, new = Mask(domain, events), events[after - first :]
        shown = (e if live and isinstance(e, ev.BotUttered) else mask(e) for e in new)
        lines = (_line(position, event) for position, event in enumerate(shown, after + 1))
        return _titled([line for line in lines if line]), after + len(new)


def _line(position: int, event: ev.Event) -> Line | None:
    if isinstance(event, ev.BotUttered):
        by_operator = event.response == OPERATOR
        return Line(position, "operator" if by_operator else "agent", event.reply, event.timestamp)
    if isinstance(event, ev.UserUttered) and not event.metadata.get("is_external"):
        if event.typed != "":
            said = Reply(event.typed or event.text)
            return Line(position, "user", said, event.timestamp, event.message_id)
    return None


def _titled(lines: list[Line]) -> list[Line]:
    """Shows a pressed button by its title."""
    titles: dict[str | None, str] = {}
    for index, line in enumerate(lines):
        titles |= {str(b.get("payload")): str(b.get("title", "")) for b in line.content.buttons}
        if line.speaker == "user" and (title := titles.get(line.content.text)):
            lines[index] = Line(**{**vars(line), "content": Reply(title)})
    return lines
