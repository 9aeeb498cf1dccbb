"""What each built-in repair does. The open question, if any, is put again afterwards."""

from collections.abc import Callable

from duologue.agent.core import events as ev
from duologue.agent.core.decisions import Decision
from duologue.agent.core.domain import REQUESTED_SLOT
from duologue.agent.core.messages import FALLBACK_INTENT, Reply
from duologue.agent.core.names import DEFAULT_INTENTS, REPAIR
from duologue.agent.engine.acting import act
from duologue.agent.engine.actions.defaults import is_custom, run_action
from duologue.agent.engine.forms.form import clear_answers, put_aside
from duologue.agent.engine.forms.questions import form_label, give_examples, put
from duologue.agent.engine.payloads import payload_for
from duologue.agent.engine.responses import shown
from duologue.agent.engine.stack import ENGINE
from duologue.agent.engine.turn import Turn

SAMPLE_REQUESTS = 4


def repair(turn: Turn, name: str, reason: str, confidence: float = 1.0) -> None:
    """Runs the built-in repair, or the action that the pack has put in its place."""
    own = turn.domain.repair.get(name)
    decision = Decision(own or f"action_repair_{name}", REPAIR, confidence, reason)
    if not own:
        turn.record(decision)
        _HANDLERS[name](turn)
    elif own in turn.domain.forms:
        act(turn, decision)
    else:
        run_action(turn, own, decision)
        if turn.state.followup:
            act(turn)


def resume(turn: Turn, form: str) -> None:
    act(turn, Decision(form, ENGINE, 1.0, "the user wants to go on with it"))


def _leave_form(turn: Turn) -> None:
    turn.add(ev.FormSet(None), ev.SlotSet(REQUESTED_SLOT, None))


def _cancel(turn: Turn) -> None:
    name = turn.state.form_name or ""
    if name not in turn.domain.forms:
        finished = turn.domain.forms.get(turn.state.finished_form or "")
        booked = finished is not None and not finished.resubmit
        turn.say("utter_repair_too_late" if booked else "utter_repair_nothing_open")
        return
    _leave_form(turn)
    if turn.domain.is_interview(name):
        put_aside(turn, name)
        turn.say("utter_repair_saved")
        turn.asked = True
        return
    clear_answers(turn, name)
    turn.say("utter_repair_cancelled")


def _undo(turn: Turn) -> None:
    """Takes back the latest message that changed something, unless it was acted on."""
    messages, changed, acted = 0, False, False
    for event in reversed(turn.conversation.timeline.since):
        match event:
            case ev.UserUttered():
                messages += 1
                if changed:
                    break
            case ev.FormSet(completed=True):
                changed = acted = True
            case ev.FormSet() | ev.SlotConfirmed():
                changed = True
            case ev.SlotSet(name) if name != REQUESTED_SLOT:
                changed = True
            case ev.ActionExecuted(name) if changed and is_custom(turn, name):
                acted = True
    else:
        turn.say("utter_repair_nothing_to_undo")
        return
    finished = turn.domain.forms.get(turn.state.finished_form or "")
    if acted and not (finished and finished.resubmit):
        turn.say("utter_repair_too_late")
        return
    turn.add(*[ev.MessageReverted()] * messages)
    turn.say("utter_repair_undone")


def _skip(turn: Turn) -> None:
    name, form = turn.requested_slot or "", turn.state.form_name or ""
    if name not in turn.domain.slots or form not in turn.domain.forms:
        turn.say("utter_repair_done" if form else "utter_repair_nothing_open")
        return
    slot = turn.domain.slots[name]
    unknown = turn.parse.cue("dont_know") is not None and slot.if_unknown is not None
    value = slot.if_unknown if unknown else slot.if_skipped
    if value is None and name in turn.domain.forms[form].optional_slots:
        turn.add(ev.SlotSet(name, None))
    elif value is None:
        turn.misunderstood = True
        turn.say("utter_repair_needed", label=turn.domain.label_of(name))
        if turn.tries == 1:
            give_examples(turn, name)
        return
    else:
        turn.add(ev.SlotSet(name, value), ev.SlotConfirmed(name))
    turn.say("utter_repair_skipped")
    turn.given.append(name)
    resume(turn, form)


def _repeat(turn: Turn) -> None:
    if not turn.before.replies:
        turn.say("utter_repair_nothing_to_repeat")
    turn.add(*(ev.BotUttered(reply) for reply in turn.before.replies))
    turn.asked = "action_repair_hold_on" not in turn.before.history[-1:]


def _help(turn: Turn) -> None:
    if turn.state.form:
        turn.say("utter_repair_help_in_form", "utter_help")
        give_examples(turn, turn.requested_slot or "")
    elif not turn.say("utter_help"):
        routes, samples = turn.setup.routes, turn.setup.sample_requests
        intents = [i for i in routes.openers if i in samples and i not in DEFAULT_INTENTS]
        # What starts a form or is longer says more about the pack than a greeting does.
        intents.sort(
            key=lambda i: (routes.openers[i].isdisjoint(turn.domain.forms), -len(samples[i]))
        )
        examples = [f'"{samples[intent]}"' for intent in intents[:SAMPLE_REQUESTS]]
        turn.say("utter_repair_help" if examples else "utter_default", examples=shown(examples))


def _why(turn: Turn) -> None:
    name, form = turn.requested_slot or "", turn.state.form_name or ""
    if name not in turn.domain.slots or form not in turn.domain.forms:
        _help(turn)
    elif why := turn.domain.slots[name].why:
        turn.add(ev.BotUttered(Reply(why)))
    else:
        turn.say("utter_repair_why", label=turn.domain.label_of(name), form=form_label(turn, form))


def _hold_on(turn: Turn) -> None:
    turn.say("utter_repair_hold_on")
    turn.asked = True


def _start_over(turn: Turn) -> None:
    act(turn, Decision("action_restart", ENGINE, 1.0, "the user wants to start over"))


def _hand_off(turn: Turn) -> None:
    turn.say("utter_repair_no_person")


def _correct(turn: Turn) -> None:
    """The user wants to change something and hasn't said what."""
    if turn.state.form:
        put(turn, ev.Asked("change"))
    else:
        turn.say("utter_repair_too_late")


def _refrain(turn: Turn) -> None:
    starts = turn.setup.routes.openers.get(turn.parse.intent.name, set())
    if turn.state.form_name in starts and turn.parse.negated and not turn.parse.entities:
        _cancel(turn)
    else:
        turn.say("utter_repair_done" if turn.parse.entities else "utter_repair_wont")


def _clarify(turn: Turn) -> None:
    answered = turn.setup.routes.openers.keys() - {FALLBACK_INTENT}
    intents = [intent.name for intent in turn.parse.intents if intent.name in answered][:2]
    buttons = [{"title": turn.setup.label_of(i), "payload": payload_for(i)} for i in intents]
    turn.say("utter_repair_clarify", buttons=buttons)
    turn.add(ev.Asked("clarify", tuple(intents)))
    turn.asked = True


def _get_unstuck(turn: Turn) -> None:
    if name := turn.state.form_name:
        _leave_form(turn)
        put_aside(turn, name)
        turn.say("utter_repair_give_up")
    if turn.domain.repair.get("handoff"):
        repair(turn, "handoff", "nothing else has worked")
    else:
        _help(turn)
    turn.asked = True


_HANDLERS: dict[str, Callable[[Turn], None]] = {
    "cancel": _cancel,
    "undo": _undo,
    "skip": _skip,
    "dont_know": _skip,
    "repeat": _repeat,
    "help": _help,
    "why": _why,
    "hold_on": _hold_on,
    "start_over": _start_over,
    "handoff": _hand_off,
    "correct": _correct,
    "negation": _refrain,
    "clarify": _clarify,
    "stuck": _get_unstuck,
}
CUE_REPAIRS = tuple(
    name for name in _HANDLERS if name not in ("correct", "negation", "clarify", "stuck")
)
