"""Starts and ends flows. The stack is that of the forms put aside."""

from dataclasses import replace
from typing import Any

from duologue.agent.core import events as ev
from duologue.agent.core.commands import Clarify, Start, Unheard, first
from duologue.agent.core.flows import (
    CANCELLING,
    CANNOT_HANDLE,
    COMPLETED,
    CONTINUING,
    CORRECTING,
    Place,
)
from duologue.agent.core.writing import shown
from duologue.agent.engine.applying import leave_form
from duologue.agent.engine.flows.corrections import corrections_in
from duologue.agent.engine.turn import Turn

ROUTED_TO_FLOWS = "route_session_to_calm"
"""In a project where Rasa Pro runs flows beside rules, this slot says which have the session."""


def begin(turn: Turn, name: str) -> None:
    """From the first step, unless the flow was put aside. It is already the active form."""
    flow, start = turn.domain.flows[name], first(Start, turn.reading)
    afresh = start is not None and start.flow == name and start.afresh and not turn.ran_before(name)
    if name in turn.state.places and not afresh:
        return
    if ROUTED_TO_FLOWS in turn.domain.slots:
        turn.add(ev.SlotSet(ROUTED_TO_FLOWS, True))
    if afresh and not flow.is_pattern:
        # What was overheard earlier is no answer, unless a flow that waits shares the slot.
        shared = (turn.domain.forms[other].slots for other in turn.state.waiting_forms)
        kept = turn.given.union(*shared)
        _reset(
            turn, [slot for slot in flow.resets if slot in turn.state.heard and slot not in kept]
        )
    if name == CANNOT_HANDLE:
        turn.got_nowhere()
    context = _context_of(turn, name) if flow.is_pattern else {}
    turn.add(ev.FlowMoved(name, Place(flow.first, context=context)))
    note(turn, "flow_started", flow.id)


def finish(turn: Turn, name: str, link: str | None) -> None:
    flow = turn.domain.flows[name]
    turn.add(ev.SlotSet("requested_slot", None), ev.FormSet(None, completed=not flow.is_pattern))
    note(turn, "flow_completed", flow.id)
    drop(turn, name)
    waiting = turn.state.waiting_forms[-1] if turn.state.waiting_forms else None
    if link:
        turn.add(ev.FlowMoved(link, None), ev.FollowupRequested(link))
    elif waiting in turn.domain.flows and flow.offers_more:
        turn.add(ev.FollowupRequested(CONTINUING))
    elif waiting and (waiting in turn.domain.flows or not flow.offers_more):
        if turn.ran(waiting) or waiting in turn.state.places or waiting == turn.before.form_name:
            turn.add(ev.FollowupRequested(waiting))
    elif (flow.offers_more or name == CANCELLING) and not waiting and name != COMPLETED:
        turn.add(ev.FollowupRequested(COMPLETED))


def drop(turn: Turn, name: str) -> None:
    _reset(turn, list(turn.domain.flows[name].resets))
    turn.add(ev.FlowMoved(name, None))


def cancel_interrupted(turn: Turn) -> None:
    """`action_cancel_flow`: ends the flow that a pattern has put aside."""
    waiting = turn.state.waiting_forms
    if waiting and waiting[-1] in turn.domain.flows:
        turn.add(ev.FormsWaiting(waiting[:-1]))
        note(turn, "flow_cancelled", turn.domain.flows[waiting[-1]].id)
        drop(turn, waiting[-1])


def suspend(turn: Turn) -> str | None:
    """Leaves the active flow just before the action that failed, to be run again only if asked."""
    name = turn.state.form_name or ""
    place = turn.state.places.get(name)
    if place is None or turn.domain.flows[name].steps[place.step].kind == "collect":
        return None
    leave_form(turn)
    is_pattern = turn.domain.flows[name].is_pattern
    turn.add(ev.FlowMoved(name, None if is_pattern else replace(place, begun=False)))
    return None if is_pattern else name


def note(turn: Turn, event: str, flow: str) -> None:
    turn.add(ev.Noted({"event": event, "flow_id": flow}))


def _reset(turn: Turn, slots: list[str]) -> None:
    turn.add(*(ev.SlotSet(slot, turn.domain.slots[slot].initial_value) for slot in slots))


def _context_of(turn: Turn, pattern: str) -> dict[str, Any]:
    waiting, label_of = turn.state.waiting_forms, turn.outline.label_of
    interrupted = (turn.domain.forms[waiting[-1]].label or waiting[-1]) if waiting else ""
    if pattern == CORRECTING:
        changes = corrections_in(turn)
        said = (
            f"{turn.domain.label_of(slot)}: {turn.written(slot, value)}"
            for slot, value in changes.items()
        )
        return {
            "corrected_slots": changes,
            "is_reset_only": all(value is None for value in changes.values()),
            "corrections": "; ".join(said),
        }
    if pattern in (CANCELLING, CONTINUING):
        return {"canceled_name" if pattern == CANCELLING else "previous_flow_name": interrupted}
    if doubt := first(Clarify, turn.reading):
        names = [label_of(intent) for intent in doubt.options]
        return {"names": names, "clarification_options": shown(names)}
    unheard = first(Unheard, turn.reading)
    return {"reason": "cannot_handle_not_supported" if unheard and unheard.unrelated else None}
