"""The checks that a slot's own keys ask for: its format, bounds and listed values."""

import math
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any

import regex
from text_to_num import text2num

from duologue.agent.core.conditions import SECONDS_A_MATCH
from duologue.agent.core.domain import Slot
from duologue.agent.core.languages import language_code
from duologue.agent.core.locales import currency_of
from duologue.agent.core.words import named_by

_TEXTS: dict[str | None, str] = {
    "email": r"^[^@\s]+@[^@\s.]+(\.[^@\s.]+)+$",
    "url": r"^\S+\.\S+$",
    "phone": r"^\+?[\d ().-]{6,24}( ext\. \d+)?$",
    "digits": r"^\d+$",
    "name": r"^\p{L}[\p{L}\p{M} .,'’-]{0,99}$",
    "address": r"^(?=.*\p{L})\S+[\s,].{1,300}$",
    # British, Canadian, Irish and Dutch ones, then those of digits alone.
    "postcode": r"\b(?:[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}|[a-z]\d[a-z] ?\d[a-z]\d"
    r"|[a-z]\d[\dw] ?[a-z\d]{4}"
    r"|\d{4} ?[a-z]{2}$|\d{2,5}[- ]\d{2,4}|\d{4,6})\b",
}
_CALENDAR: dict[str | None, type[date | time]] = {"date": date, "time": time, "datetime": datetime}


@dataclass(frozen=True)
class Fault:
    response: str


INVALID = Fault("utter_repair_invalid")


def checked(slot: Slot, value: Any, strict: bool, language: str, today: date) -> Any:
    """The value in the slot's own terms, or a `Fault`."""
    if value in slot.non_answers:
        return value
    if slot.type == "list" and isinstance(value, list):
        items = [_checked_item(slot, item, strict, language, today) for item in value]
        return next((item for item in items if isinstance(item, Fault)), items)
    return _checked_item(slot, value, strict, language, today)


def _checked_item(slot: Slot, value: Any, strict: bool, language: str, today: date) -> Any:
    if slot.format == "money":
        given = value if isinstance(value, dict) else {"value": value}
        amount = _checked_number(slot, given.get("value"), language)
        currency = given.get("currency") or currency_of(language)
        return amount if isinstance(amount, Fault) else {"value": amount, "currency": currency}
    if slot.format == "date_range":
        is_range = isinstance(value, dict) and value.keys() == {"from", "to"}
        return _in_tense(slot, value, value["from"], today) if is_range else INVALID
    if slot.format in _TEXTS or slot.pattern:
        value = _shaped(slot, str(value))
        if isinstance(value, Fault):
            return value
    bounded = slot.min is not None or slot.max is not None
    if (
        slot.format in ("integer", "number", "duration")
        or bounded
        or (strict and slot.type == "float")
    ):
        number = _checked_number(slot, value, language)
        return str(number) if slot.notation and not isinstance(number, Fault) else number
    if strict and slot.type == "bool" and not isinstance(value, bool):
        return {"true": True, "false": False}.get(str(value).lower(), INVALID)
    if slot.format in _CALENDAR:
        try:
            _CALENDAR[slot.format].fromisoformat(value)
        except (TypeError, ValueError):
            return INVALID
        return value if slot.format == "time" else _in_tense(slot, value, value[:10], today)
    if slot.values:
        listed = (known for known in slot.values if known.casefold() == str(value).casefold())
        # Rasa lets a categorical slot hold other values.
        # Where values come from an action, words that only one of them has will do: "3pm".
        named = named_by(str(value), slot.values) if slot.choices else None
        return next(listed, named) or (Fault("utter_repair_not_listed") if strict else value)
    return next(
        (text for text in slot.tested_for if text.casefold() == str(value).casefold()), value
    )


def _shaped(slot: Slot, text: str) -> str | Fault:
    """The part of the answer that has the slot's shape, in its usual letter case."""
    for pattern in filter(None, (_TEXTS.get(slot.format), slot.pattern)):
        whole = rf"(?<![\p{{L}}\d])(?:{pattern})(?![\p{{L}}\d])"
        try:
            found = regex.search(whole, text.strip(), regex.I, timeout=SECONDS_A_MATCH)
        except TimeoutError:
            found = None
        if found is None:
            return INVALID
        text = found[0]
    if slot.format == "name":
        return text.rstrip(".,").title() if text.islower() else text.rstrip(",")
    needs_capitals = slot.pattern and not regex.fullmatch(slot.pattern, text)
    return text.upper() if slot.format == "postcode" or needs_capitals else text


def _in_tense(slot: Slot, value: Any, day: str, today: date) -> Any:
    if slot.tense == "past" and day > str(today):
        return Fault("utter_repair_not_past")
    return (
        Fault("utter_repair_not_future") if slot.tense == "future" and day < str(today) else value
    )


def _checked_number(slot: Slot, value: Any, language: str) -> Any:
    number = _number(value, language)
    if number is None or (slot.format == "integer" and not number.is_integer()):
        return INVALID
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
