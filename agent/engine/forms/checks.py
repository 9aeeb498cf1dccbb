"""The checks that a slot's own keys ask for: its format, bounds and listed values."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any

from text_to_num import text2num

from duologue.agent.core.domain import Slot
from duologue.agent.core.languages import language_code
from duologue.agent.core.words import key

_EMAIL = re.compile(r"[^@\s]+@[^@\s.]+(\.[^@\s.]+)+")
_CALENDAR: dict[str | None, type[date | time]] = {"date": date, "time": time, "datetime": datetime}


@dataclass(frozen=True)
class Fault:
    response: str


def checked(slot: Slot, value: Any, strict: bool, language: str) -> Any:
    """The value in the slot's own terms, or a `Fault`."""
    if value in slot.non_answers:
        return value
    if slot.type == "list" and isinstance(value, list):
        items = [_checked_item(slot, item, strict, language) for item in value]
        return next((item for item in items if isinstance(item, Fault)), items)
    return _checked_item(slot, value, strict, language)


def _checked_item(slot: Slot, value: Any, strict: bool, language: str) -> Any:
    bounded = slot.min is not None or slot.max is not None
    if slot.format in ("integer", "number") or bounded or (strict and slot.type == "float"):
        return _checked_number(slot, value, language)
    if strict and slot.type == "bool" and not isinstance(value, bool):
        return {"true": True, "false": False}.get(str(value).lower(), Fault("utter_repair_invalid"))
    if slot.format in _CALENDAR:
        try:
            _CALENDAR[slot.format].fromisoformat(value)
        except (TypeError, ValueError):
            return Fault("utter_repair_invalid")
    if slot.format == "email" and not _EMAIL.fullmatch(str(value)):
        return Fault("utter_repair_invalid")
    if slot.values:
        listed = (known for known in slot.values if known.casefold() == str(value).casefold())
        # Rasa lets a categorical slot hold other values.
        # Where values come from an action, words that only one of them has will do: "the 3pm".
        named = _named_by(str(value), slot.values) if slot.choices else None
        return next(listed, named) or (Fault("utter_repair_not_listed") if strict else value)
    return value


def _named_by(text: str, choices: Sequence[str]) -> str | None:
    said = set(key(text).split())
    shared = [len(said.intersection(key(choice).split())) for choice in choices]
    return (
        choices[shared.index(max(shared))]
        if shared.count(max(shared)) == 1 <= max(shared)
        else None
    )


def _checked_number(slot: Slot, value: Any, language: str) -> Any:
    number = _number(value, language)
    if number is None or (slot.format == "integer" and not number.is_integer()):
        return Fault("utter_repair_invalid")
    if slot.min is not None and number < slot.min:
        return Fault("utter_repair_too_low")
    if slot.max is not None and number > slot.max:
        return Fault("utter_repair_too_high")
    return int(number) if number.is_integer() else number


def _number(value: Any, language: str) -> float | None:
    with suppress(ValueError):
        return number if math.isfinite(number := float(str(value))) else None
    with suppress(ValueError):
        return float(text2num(str(value), language_code(language)))
    return None
