"""Takes messages back, but never what has been done about them."""

from collections.abc import Iterator

from duologue.agent.core import events as ev
from duologue.agent.core.domain import REQUESTED_SLOT
from duologue.agent.core.state import State
from duologue.agent.engine.turn import Turn


def undo(turn: Turn) -> None:
    """Takes back the latest message that changed an answer or the task."""
    now = _answers(turn, turn.state)
    for count, earlier in enumerate(_earlier_states(turn), 1):
        if _answers(turn, earlier) != now or _was_acted_on(turn, count, earlier):
            _take_back(turn, count, earlier)
            return
    turn.say("utter_repair_nothing_to_undo")


def go_back(turn: Turn) -> None:
    """As in Rasa, takes back this message and the one before, whatever that was."""
    for count, earlier in enumerate(_earlier_states(turn), 1):
        if count > 1:
            _take_back(turn, count, earlier, "utter_back")
            return
    turn.say("utter_repair_nothing_to_undo")
    turn.add(ev.MessageReverted())


def _take_back(turn: Turn, count: int, earlier: State, *responses: str) -> None:
    if _was_acted_on(turn, count, earlier):
        turn.say("utter_repair_too_late")
        turn.add(ev.MessageReverted())
    else:
        turn.add(*[ev.MessageReverted()] * count)
        turn.say(*responses, "utter_repair_undone")


def _earlier_states(turn: Turn) -> Iterator[State]:
    """Before the latest message, before the one before that, and so on."""
    timeline = turn.conversation.timeline
    while any(isinstance(event, ev.UserUttered) for event in timeline.since):
        timeline = timeline.after([ev.MessageReverted()])
        yield timeline.state


def _answers(turn: Turn, state: State) -> tuple[object, ...]:
    values = turn.domain.with_initial_values(state.slots)
    asked = {slot for form in turn.domain.forms.values() for slot in form.slots}
    own = {n: v for n, v in values.items() if n in asked or turn.domain.can_be_said(n)}
    return state.form_name, state.confirmed, {n: v for n, v in own.items() if v is not None}


def _was_acted_on(turn: Turn, count: int, earlier: State) -> bool:
    """A form was submitted, or an action set a slot such as a count of attempts."""
    domain, state = turn.domain, turn.state
    in_hand = domain.forms.get(state.form_name or state.finished_form or "")
    if in_hand and in_hand.resubmit:
        return False
    by_an_action = False
    for event in reversed(turn.conversation.timeline.since):
        count -= isinstance(event, ev.UserUttered)
        if count == 0:
            break
        if isinstance(event, ev.FormSet) and event.completed:
            return True
        if isinstance(event, ev.SlotSet) and event.name != REQUESTED_SLOT:
            changed = state.slots.get(event.name) != earlier.slots.get(event.name)
            by_an_action |= changed and event.confidence is None
            if changed and _is_the_packs_record(turn, event.name):
                return True
        elif isinstance(event, ev.ActionExecuted):
            own = event.name in domain.actions and event.name not in domain.forms
            if by_an_action and own and not any(event.name in s.actions for s in turn.setup.skills):
                return True
            by_an_action = False
    return False


def _is_the_packs_record(turn: Turn, slot: str) -> bool:
    """Not an answer, and not one of the slots that a skill adds for its own memory."""
    domain = turn.domain
    asked = f"ask:{slot}" in turn.state.history
    return ("slots", slot) in turn.setup.pack.places and not (asked or domain.can_be_said(slot))
