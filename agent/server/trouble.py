"""Whether a past turn was understood, from its message's parse and its events."""

from collections.abc import Sequence

from duologue.agent.core import events as ev
from duologue.agent.core.messages import FALLBACK_INTENT, Parse
from duologue.agent.core.names import DEFAULT_FALLBACK
from duologue.agent.core.pack import Pack


def fell_back(parse: Parse, events: Sequence[ev.Event], pack: Pack) -> bool:
    fallbacks = (pack.config.engine.fallback_action, DEFAULT_FALLBACK)
    return (
        any(isinstance(event, ev.Misunderstood) and event.times for event in events)
        or any(isinstance(event, ev.ActionExecuted) and event.name in fallbacks for event in events)
        or (parse.intent.name == FALLBACK_INTENT and not needs_no_intent(parse, events))
    )


def needs_no_intent(parse: Parse, events: Sequence[ev.Event]) -> bool:
    """As a form's answers don't."""
    filled = any(isinstance(event, ev.SlotSet) and event.confidence for event in events)
    return bool(filled or parse.cues or parse.match)
