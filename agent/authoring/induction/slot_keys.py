"""A found slot's keys in the domain: its type, and what fills it."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from duologue.agent.authoring.induction.draft import Draft
from duologue.agent.authoring.induction.slots import TEXT, YES_OR_NO, Slot

CODE = "reference_code"
CODE_PATTERN = r"\b(?:[A-Za-z]{1,4}-?\d{3,}|\d{5,})\b"
_FORMATS = ("date", "time", "datetime", "email")
_IDENTIFIER = re.compile(r"(?<!phone)(?:^|_)(?:id|code|reference|(?<=_)number)$")
_LISTED = 0.9
"""If fewer answers than this hold a value that recurs, the list is far from whole."""
_ENOUGH_ANSWERS = 20
"""Fewer can't show that a list of values is whole."""


def slot_keys(slot: Slot, draft: Draft, asides: Sequence[str]) -> dict[str, Any]:
    """`asides` are intents that mustn't be taken for an answer."""
    kind = draft.reader.built_in(slot.kind.concept)
    as_typed = {"type": "from_text", **({"not_intent": tuple(asides)} if asides else {})}
    if slot.kind == YES_OR_NO:
        return {"type": "bool"}
    if kind in _FORMATS:
        return {"type": "text", "format": kind}
    if kind in ("card", "secret"):
        cards = [_entity("credit-card-number")] * (kind == "card")
        return {"type": "text", "sensitive": True, "mappings": [*cards, as_typed]}
    if (kind or slot.kind == TEXT) and _IDENTIFIER.search(slot.name):
        return {"type": "text", "mappings": [_entity(CODE), as_typed]}
    if kind == "phone":
        return {"type": "text", "mappings": [_entity("phone-number"), as_typed]}
    if kind == "number":
        whole = not any("." in line.value(mention) for _, line, mention in slot.values)
        return {"type": "float", "format": "integer" if whole else "number"}
    if kind == "amount":
        return {"type": "float", "mappings": [_entity("amount-of-money"), _entity("number")]}
    if kind or slot.kind == TEXT:
        return {"type": "text", "mappings": [as_typed]}

    concept = draft.concepts[slot.kind.concept]
    mappings = [{**_entity(concept.name), "role": slot.kind.role}] * bool(slot.kind.role)
    mappings.append(_entity(concept.name))
    values = Counter(line.value(mention) for _, line, mention in slot.values)
    listed = {line for _, line, mention in slot.values if values[line.value(mention)] > 1}
    covered = sum(question.answer in listed for question in slot.questions)
    personal = "name" in slot.name.split("_")
    if personal or len(slot.questions) < _ENOUGH_ANSWERS or covered < _LISTED * len(slot.questions):
        mappings.append(as_typed)
    usual = tuple(value for value, _ in concept.values.most_common() if value.lower() in values)
    shown = {"examples": usual[:3]} if usual and not personal else {}
    return {"type": "text", **shown, "mappings": mappings}


def _entity(name: str) -> dict[str, Any]:
    return {"type": "from_entity", "entity": name}
