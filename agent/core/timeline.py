"""The fold with a short memory, so that an event can take earlier ones back."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import reduce

from duologue.agent.core import events as ev
from duologue.agent.core.names import LISTEN
from duologue.agent.core.state import State, apply

REVERSIBLE_EVENTS = 150
"""At least this many of the latest events can be taken back, and at most twice as many."""


@dataclass(frozen=True)
class Timeline:
    """`state` is always `earlier` with `since` folded in."""

    state: State = field(default_factory=State)
    earlier: State = field(default_factory=State)
    since: tuple[ev.Event, ...] = ()

    def after(self, events: Iterable[ev.Event]) -> "Timeline":
        return reduce(Timeline._after, events, self)

    def _after(self, event: ev.Event) -> "Timeline":
        match event:
            case ev.MessageReverted():
                return self._before(self._latest(ev.UserUttered))
            case ev.ActionReverted():
                position = self._latest(ev.ActionExecuted)
                if position is not None and getattr(self.since[position], "name", "") == LISTEN:
                    return self
                return self._before(position)
            case ev.Restarted() | ev.SessionStarted():
                state = apply(self.state, event)
                return Timeline(state, state)
        earlier, since = self.earlier, (*self.since, event)
        if len(since) > 2 * REVERSIBLE_EVENTS:
            earlier = reduce(apply, since[:-REVERSIBLE_EVENTS], earlier)
            since = since[-REVERSIBLE_EVENTS:]
        return Timeline(apply(self.state, event), earlier, since)

    def _latest(self, kind: type[ev.Event]) -> int | None:
        positions = range(len(self.since) - 1, -1, -1)
        return next((i for i in positions if isinstance(self.since[i], kind)), None)

    def _before(self, position: int | None) -> "Timeline":
        if position is None:
            return self
        since = self.since[:position]
        return Timeline(reduce(apply, since, self.earlier), self.earlier, since)


@dataclass(frozen=True)
class Conversation:
    sender: str
    timeline: Timeline = field(default_factory=Timeline)
    recent: tuple[ev.Event, ...] = ()
    """The latest events as they happened, those taken back included."""
    version: int = 0
    """How many events it has had."""

    def after(self, events: Iterable[ev.Event], keep: int) -> "Conversation":
        new = tuple(events)
        return Conversation(
            self.sender,
            self.timeline.after(new),
            (*self.recent, *new)[-keep:],
            self.version + len(new),
        )
