"""A stored conversation, cut at each message and with its secrets masked."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from duologue.agent.core import events as ev
from duologue.agent.core.masking import Mask
from duologue.agent.core.pack import Pack
from duologue.agent.core.state import State
from duologue.agent.core.timeline import Timeline
from duologue.agent.server.trouble import fell_back, needs_no_intent

FALLBACK, UNSURE = "fallback", "unsure"


@dataclass(frozen=True)
class PastTurn:
    position: int
    """Of its first event among the conversation's."""
    events: Sequence[ev.Event]
    before: State
    after: State
    masked: bool
    """Some of the message's words are hidden."""

    @property
    def message(self) -> ev.UserUttered | None:
        """None for what the agent said before anyone spoke."""
        return self.events[0] if isinstance(self.events[0], ev.UserUttered) else None


def turns_in(events: Sequence[ev.Event], pack: Pack) -> list[PastTurn]:
    """The states are as they were. Mask whatever is shown of them."""
    mask, timeline, turns = Mask(pack.domain, events), Timeline(), []
    for start, end in spans_of(events):
        before, timeline = timeline.state, timeline.after(events[start:end])
        shown = mask(tuple(events[start:end]))
        masked = getattr(shown[0], "text", "") != getattr(events[start], "text", "")
        turns.append(PastTurn(start, shown, before, timeline.state, masked))
    return turns


def spans_of(events: Sequence[ev.Event]) -> list[tuple[int, int]]:
    starts = [n for n, event in enumerate(events) if not n or isinstance(event, ev.UserUttered)]
    return list(pairwise([*starts, len(events)]))


def trouble_in(events: Sequence[ev.Event], pack: Pack) -> str | None:
    """Whether a turn got nowhere, or rested on a doubt. A form's answers need no intent."""
    settings, message = pack.config.engine, events[0]
    if not isinstance(message, ev.UserUttered):
        return None
    parse = message.parse
    actions = [event for event in events if isinstance(event, ev.ActionExecuted)]
    values = [e.confidence for e in events if isinstance(e, ev.SlotSet) and e.confidence]
    if fell_back(parse, events, pack):
        return FALLBACK
    scores = [*values, *(action.confidence or 1.0 for action in actions)]
    scores += [] if needs_no_intent(parse, events) else [parse.intent.confidence]
    return UNSURE if min(scores, default=1.0) < settings.sure_above else None
