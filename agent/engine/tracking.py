"""Turns a message into events on slots: filled, changed, refused or confirmed."""

from dataclasses import replace
from typing import Any

from duologue.agent.core import events as ev
from duologue.agent.core.domain import Form
from duologue.agent.core.mappings import (
    GUESSED,
    Answer,
    Focus,
    answers_in,
    applies,
    slots_taking,
    value_for,
)
from duologue.agent.core.names import VALIDATE_SLOT_MAPPINGS
from duologue.agent.engine.actions.custom import call
from duologue.agent.engine.focus import focus_of
from duologue.agent.engine.forms.options import chosen, match_in
from duologue.agent.engine.turn import Turn


def track(turn: Turn, message: ev.UserUttered) -> None:
    focus = focus_of(turn, message)
    settled = _answer_to_confirmation(turn, message, focus)
    answers = [] if settled else answers_for(turn, message, focus)
    _fill(turn, answers, _from_mapping_actions(turn, message, focus))


def track_for_new_form(turn: Turn, message: ev.UserUttered, name: str) -> None:
    """Takes from a form's opening message what its mappings allow only once it is active."""
    answers = _placed(turn, message, Focus(name, starting=True))
    new = [answer for answer in answers if answer.slot not in turn.given]
    if new:
        _fill(turn, new, [])


def answers_for(turn: Turn, message: ev.UserUttered, focus: Focus) -> list[Answer]:
    answers = _placed(turn, message, focus)
    form = turn.domain.forms.get(focus.form or "")
    if form is None:
        return answers
    if not turn.is_answer:
        return [a for a in answers if a.slot not in form.slots and not a.free_text]
    if any(answer.free_text and answer.slot == focus.slot for answer in answers):
        # A number or a name within a description is part of the description.
        protected = {n for n in form.slots if form.guided or turn.slots.get(n) is not None}
        return [a for a in answers if a.slot == focus.slot or a.slot not in protected]
    if (choice := chosen(turn)) and all(answer.slot != choice.slot for answer in answers):
        answers = [*answers, choice]
    answers = [_joined_with_list(turn, message, answer) for answer in answers]
    if form.guided and turn.state.form and not focus.correcting:
        answers = [_doubted_if_misplaced(turn, message, focus, answer) for answer in answers]
    taken = {answer.slot for answer in answers}
    changes = (*_named_change(turn, message, focus), *_refusals(turn, message, form))
    return [*answers, *(answer for answer in changes if answer.slot not in taken)]


def _placed(turn: Turn, message: ev.UserUttered, focus: Focus) -> list[Answer]:
    domain = turn.domain
    answers = answers_in(message, domain, focus)
    form = domain.forms.get(focus.form or "") or _only_search(turn, message)
    if form is None or not form.guided:
        return answers
    given = {answer.slot: answer for answer in answers}
    for entity in message.parse.entities:
        takers = slots_taking(entity, domain, form.slots)
        values = [given[name].value for name in takers if name in given]
        values += [turn.slots[name] for name in takers if name in turn.given]
        if entity.negated or len(takers) < 2:
            continue
        if any(value_for(domain.slots[name], entity) in values for name in takers):
            continue
        # It fits several slots and none took it: the first empty one does, to be confirmed.
        empty = [n for n in takers if n not in given and turn.slots.get(n) is None]
        for name in [n for n in empty if n in form.required_slots][:1]:
            value = value_for(domain.slots[name], entity)
            given[name] = Answer(name, value, min(entity.confidence, GUESSED))
    return list(given.values())


def _only_search(turn: Turn, message: ev.UserUttered) -> Form | None:
    """The form that a bare value would start."""
    forms = [form for form in turn.domain.forms.values() if form.triggers and form.resubmit]
    bare = message.parse.intent.name not in turn.setup.routes.openers
    return forms[0] if bare and len(forms) == 1 else None


def _doubted_if_misplaced(
    turn: Turn, message: ev.UserUttered, focus: Focus, answer: Answer
) -> Answer:
    """A value that would answer the open question, yet replaces an earlier answer unasked."""
    if answer.slot == focus.slot or turn.slots.get(answer.slot) in (None, answer.value):
        return answer
    asked = turn.domain.slots.get(focus.slot or "")
    kinds = {mapping.entity for mapping in asked.mappings} if asked else set()
    entities = [e for e in message.parse.entities if e.entity in kinds and not e.negated]
    if not any(slots_taking(entity, turn.domain, [answer.slot]) for entity in entities):
        return answer
    # Beside a value for the open question it is likelier meant, and the stack decides.
    at_most = GUESSED if len(entities) == 1 else turn.sure_above
    return replace(answer, confidence=min(answer.confidence, at_most))


def _joined_with_list(turn: Turn, message: ev.UserUttered, answer: Answer) -> Answer:
    held = turn.slots.get(answer.slot)
    if not isinstance(held, list) or not isinstance(answer.value, list):
        return answer
    if message.parse.cue("remove"):
        return replace(answer, value=[item for item in held if item not in answer.value] or None)
    refused = [entity.value for entity in message.parse.entities if entity.negated]
    if message.parse.cue("add") or refused:
        kept = [item for item in held if item not in refused and item not in answer.value]
        return replace(answer, value=[*kept, *answer.value])
    return answer


def _named_change(turn: Turn, message: ev.UserUttered, focus: Focus) -> list[Answer]:
    """ "Change the name to Bo" sets it; "change the name" empties it, to be asked again."""
    cue = message.parse.cue("correct")
    picked = turn.question is not None and turn.question.kind == "change"
    if not focus.correcting or focus.slot is None or not (picked or (cue and cue.slot)):
        return []
    if match_in(turn):
        return []  # The earlier answer stands until the new one is clear.
    mappings = turn.domain.slots[focus.slot].mappings
    free_text = any(mapping.type == "from_text" for mapping in mappings)
    return [Answer(focus.slot, cue.value if cue else None, 1.0 if free_text else GUESSED)]


def _refusals(turn: Turn, message: ev.UserUttered, form: Form) -> list[Answer]:
    """ "Not tea" takes back the tea."""
    left: dict[str, Any] = {}
    for entity in message.parse.entities:
        for name in slots_taking(entity, turn.domain, form.slots) if entity.negated else ():
            held = left.get(name, turn.slots.get(name))
            refused = value_for(turn.domain.slots[name], entity)
            if isinstance(held, list) and refused in held:
                left[name] = [item for item in held if item != refused] or None
            elif held == refused:
                left[name] = None
    return [Answer(name, value) for name, value in left.items()]


def _answer_to_confirmation(turn: Turn, message: ev.UserUttered, focus: Focus) -> bool:
    """Applies a yes or a no. True if the message says nothing more."""
    question, cue = turn.question, message.parse.cue("affirm", "deny")
    if question is None or question.kind not in ("confirm", "summary") or cue is None:
        return False
    changes = message.parse.entities or message.parse.cue("correct") or message.parse.match
    form = turn.domain.forms.get(turn.state.form_name or "")
    if form is None:
        return False
    slots = question.about if question.kind == "confirm" else form.slots
    if cue.name == "affirm" and not (changes and question.kind == "summary"):
        turn.add(*(ev.SlotConfirmed(name) for name in slots))
        turn.given.extend(slots)
    elif cue.name == "deny" and question.kind == "confirm" and focus.slot in (*slots, None):
        turn.add(*(ev.SlotSet(name, None) for name in slots))
        turn.given.extend(slots)
    return not changes


def _from_mapping_actions(turn: Turn, message: ev.UserUttered, focus: Focus) -> list[str]:
    actions = (
        mapping.action
        for name, slot in turn.domain.slots.items()
        for mapping in slot.mappings
        if mapping.action and applies(mapping, name, message, turn.domain, focus)
    )
    return list(dict.fromkeys(actions))


def _fill(turn: Turn, answers: list[Answer], mapping_actions: list[str]) -> None:
    events: list[ev.Event] = [
        ev.SlotSet(answer.slot, answer.value, answer.confidence, checked=False)
        for answer in answers
    ]
    for action in mapping_actions:
        events += _slots_and_replies(call(turn, action))
    if VALIDATE_SLOT_MAPPINGS in turn.domain.actions:
        candidates = {e.name: e for e in events if isinstance(e, ev.SlotSet)}
        verdicts = _slots_and_replies(call(turn, VALIDATE_SLOT_MAPPINGS, *candidates.values()))
        judged = {event.name for event in verdicts if isinstance(event, ev.SlotSet)}
        events = [e for e in events if not (isinstance(e, ev.SlotSet) and e.name in judged)]
        events += [
            replace(candidates[e.name], value=e.value)
            if isinstance(e, ev.SlotSet) and e.name in candidates
            else e
            for e in verdicts
        ]
    asked = turn.question.about if turn.question and turn.question.kind == "confirm" else ()
    turn.add(*events)
    for event in events:
        if isinstance(event, ev.SlotSet):
            turn.given.append(event.name)
            if event.name in asked and event.value == turn.before.slots.get(event.name):
                # Saying it again is as good as a yes.
                turn.add(ev.SlotConfirmed(event.name))


def _slots_and_replies(events: list[ev.Event]) -> list[ev.Event]:
    """As in Rasa, an action that fills slots may do nothing else."""
    return [
        replace(event, checked=False) if isinstance(event, ev.SlotSet) else event
        for event in events
        if isinstance(event, ev.SlotSet | ev.BotUttered)
    ]
