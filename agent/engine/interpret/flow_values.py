"""Puts the words that were heard for a flow's slots into the terms that the flow expects."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime

from duologue.agent.core.commands import Fill
from duologue.agent.core.domain import Slot
from duologue.agent.core.mappings import value_for
from duologue.agent.core.words import named_by
from duologue.agent.engine.interpret.view import View
from duologue.agent.engine.payloads import BUTTON, PAYLOAD, pairs_in


def in_flows_terms(view: View, fill: Fill) -> Fill:
    slot = view.domain.slots.get(fill.slot)
    if slot is None or fill.source in (BUTTON, PAYLOAD) or not isinstance(fill.value, str):
        return fill
    if slot.notation and slot.notation != "digits":
        return replace(fill, value=_date_as(slot.notation, fill.value, view) or fill.value)
    in_a_flow = view.state.form_name in view.domain.flows
    if in_a_flow and fill.slot == view.requested_slot and not (slot.values or slot.choices):
        return replace(fill, value=_button_named(view, fill) or fill.value)
    return fill


def _date_as(notation: str, said: str, view: View) -> str | None:
    """What is typed in the notation's order is read so, whatever the locale's order is."""
    form = notation.replace("YYYY", "%Y").replace("MM", "%m").replace("DD", "%d")
    with suppress(ValueError):
        typed = datetime.strptime(re.sub("[-/.]", " ", said), re.sub("[-/.]", " ", form))  # noqa: DTZ007
        return typed.strftime(form)
    times = [e for e in view.parse.entities if e.entity == "time" and not e.negated]
    day = value_for(Slot(format="date"), times[0]) if len(times) == 1 else None
    return date.fromisoformat(day).strftime(form) if day and times[0].details else None


def _button_named(view: View, fill: Fill) -> str | None:
    """ "Savings", where an action has offered "Savings (Balance: 40)" for an account's number."""
    offered = {}
    for button in (button for reply in view.state.replies for button in reply.buttons):
        payload = str(button.get("payload", ""))
        value = pairs_in(payload).get(fill.slot) if payload.startswith("/") else payload
        offered |= {str(button.get("title", "")): value} if value else {}
    if fill.value in offered.values():
        return None
    said = fill.value.casefold().split()
    whole = [title for title in offered if all(word in title.casefold() for word in said)]
    return offered.get(named_by(fill.value, whole) or "")
