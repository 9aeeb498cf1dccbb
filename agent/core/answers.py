"""A slot's value as the options that it stands for, and back."""

from dataclasses import dataclass
from typing import Any

from duologue.agent.core.domain import Domain, Slot
from duologue.agent.core.messages import NO, YES

WORDS, CONFIDENCE = "_words", "_confidence"
"""After a slot's name, the columns of a table of answers beside its own."""
BETWEEN_MESSAGES = " // "
BEFORE_ANSWER = " /// "
"""Among the words, it follows asides and answers that were changed."""


@dataclass(frozen=True)
class PastAnswer:
    slot: str
    options: tuple[str, ...]
    """Empty where none fitted."""
    words: str = ""


def question_for(slot: str, domain: Domain) -> str:
    responses = (f"utter_ask_{slot}", *(f"utter_ask_{form}_{slot}" for form in domain.forms))
    variations = [one for name in responses for one in domain.responses.get(name, ()) if one.text]
    plainest = min(variations, key=lambda one: len(one.condition), default=None)
    return (plainest and plainest.text) or domain.label_of(slot)


def options_of(slot: Slot) -> tuple[str, ...]:
    return (YES, NO) if slot.type == "bool" else slot.values


def options_in(slot: Slot, value: Any) -> tuple[str, ...]:
    if isinstance(value, bool):
        return (YES if value else NO,)
    items = value if isinstance(value, list) else [value]
    return tuple(item for item in items if item in slot.values)


def value_of(slot: Slot, options: tuple[str, ...]) -> Any:
    if not options:
        return slot.if_other
    if slot.type == "list":
        return list(options)
    return options[0] == YES if slot.type == "bool" else options[0]
