"""A form as one action: start, validate, then ask or finish."""

from duologue.agent.core import events as ev
from duologue.agent.core.decisions import Decision
from duologue.agent.core.domain import REQUESTED_SLOT
from duologue.agent.core.names import LISTEN
from duologue.agent.engine.forms import interviews
from duologue.agent.engine.forms.moves import (
    SUBMIT,
    SUMMARY,
    admissible_moves,
    missing_slots,
    needed_slots,
)
from duologue.agent.engine.forms.questions import put
from duologue.agent.engine.forms.validation import Verdict, judge, settle
from duologue.agent.engine.stack import choose_move
from duologue.agent.engine.tracking import track_for_new_form
from duologue.agent.engine.turn import Turn


def run_form(turn: Turn, decision: Decision) -> None:
    name, active = decision.name, turn.state.form
    if active is None or active.name != name:
        _start(turn, decision)
        verdict = judge(turn, name)
    else:
        answering = turn.state.action == LISTEN and not active.rejected and not active.interrupted
        verdict = judge(turn, name) if turn.is_answer or not answering else Verdict()
        if answering and not _got_something(turn, name, verdict):
            turn.add(*verdict.events, ev.ActionRejected(name))
            return
        turn.record(decision)
    asked = turn.requested_slot
    settle(turn, name, verdict)
    if verdict.refused:
        turn.add(ev.ActionRejected(name))
    elif turn.state.form_name != name:
        turn.add(ev.SlotSet(REQUESTED_SLOT, None))
    elif turn.slots.get(turn.domain.forms[name].consent or "") is False:
        _withdraw(turn, name)
    elif verdict.offers_choice:
        put(turn, ev.Asked("ask", (verdict.invalid[0],), guess=()), aloud=False)
    else:
        turn.misunderstood = turn.misunderstood or asked in verdict.invalid
        _move(turn, name, verdict)


def clear_answers(turn: Turn, name: str) -> None:
    """Forgets the form's slots, but for those to remember and those that this message gave."""
    for slot in turn.domain.forms[name].slots:
        spec = turn.domain.slots.get(slot)
        if spec and not spec.remember and slot not in turn.given:
            if turn.slots[slot] != spec.initial_value:
                turn.add(ev.SlotSet(slot, spec.initial_value))


def put_aside(turn: Turn, name: str) -> None:
    others = (other for other in turn.state.waiting_forms if other != name)
    turn.add(ev.FormsWaiting((*others, name)))


def _start(turn: Turn, decision: Decision) -> None:
    name, state = decision.name, turn.state
    form = turn.domain.forms[name]
    interrupted = state.form_name or ""
    afresh = _starts_afresh(turn, name)
    turn.record(decision)
    if interrupted in turn.domain.forms and turn.repairs("switch"):
        if not turn.setup.routes.stories_switch(interrupted, name):
            put_aside(turn, interrupted)
    turn.add(ev.FormSet(name))
    if turn.requested_slot is not None:
        turn.add(ev.SlotSet(REQUESTED_SLOT, None))
    if afresh:
        clear_answers(turn, name)
    if state.message is not None:
        track_for_new_form(turn, state.message, name)
    # Whoever filled them, this form hasn't validated them.
    for slot, value in turn.slots.items():
        if slot in form.slots and value is not None and slot not in turn.state.unchecked:
            turn.add(ev.SlotSet(slot, value, turn.state.heard.get(slot), checked=False))


def _starts_afresh(turn: Turn, name: str) -> bool:
    form, state = turn.domain.forms[name], turn.state
    offered = turn.question is not None and turn.question.about == (name,)
    if turn.parse.intent.name not in form.triggers or name in state.waiting_forms or offered:
        return False
    if not form.resubmit or state.finished_form != name:
        return True
    # "What about tomorrow?" may well be heard as a new request, but it only amends the last.
    given = set(turn.given) & set(form.slots)
    amends = turn.parse.cue("correct") is not None or given.isdisjoint(form.required_slots)
    return not (given and amends)


def _got_something(turn: Turn, name: str, verdict: Verdict) -> bool:
    relevant = {*turn.domain.forms[name].slots, turn.requested_slot}
    return (
        bool(verdict.values)
        or not relevant.isdisjoint(turn.given)
        or any(isinstance(event, ev.SlotSet | ev.FormSet) for event in verdict.events)
    )


def _move(turn: Turn, name: str, verdict: Verdict) -> None:
    form = turn.domain.forms[name]
    missing = missing_slots(form, turn.slots)
    if verdict.requested is not None:
        missing = [str(verdict.requested.value)] if verdict.requested.value else []
    elif form.guided:
        # Whatever was just refused, or is to be changed, is asked for before anything else.
        emptied = [s for s in form.slots if s in turn.given and turn.slots.get(s) is None]
        wanted = [s for s in emptied if s in missing or s in verdict.invalid or _is_named(turn, s)]
        missing = wanted[:1] or missing
    moves = admissible_moves(turn, form, missing)
    kind, _, slot = choose_move(turn, moves[:1] if form.interview else moves).partition(":")
    if kind == SUBMIT:
        _finish(turn, name)
    elif kind == SUMMARY:
        put(turn, ev.Asked("summary"))
    else:
        if kind == "ask_again":
            turn.add(ev.SlotSet(slot, None))
        if form.interview:
            interviews.introduce(turn, name, slot)
        put(turn, ev.Asked("confirm" if kind == "confirm" else "ask", (slot,)))


def _withdraw(turn: Turn, name: str) -> None:
    turn.add(ev.FormSet(None), ev.SlotSet(REQUESTED_SLOT, None))
    turn.given.clear()
    clear_answers(turn, name)
    turn.say("utter_repair_declined", "utter_repair_done")
    turn.add(ev.FollowupRequested(LISTEN))


def _is_named(turn: Turn, slot: str) -> bool:
    return any(cue.slot == slot for cue in turn.parse.cues)


def _finish(turn: Turn, name: str) -> None:
    form = turn.domain.forms[name]
    # A correction may have made an earlier answer beside the point.
    for slot in set(form.ask_when) - set(needed_slots(form, turn.slots)):
        if turn.slots.get(slot) is not None:
            turn.add(ev.SlotSet(slot, None))
    turn.add(ev.SlotSet(REQUESTED_SLOT, None), ev.FormSet(None, completed=True))
    turn.completed = name
