"""Works out what a message is about: the open question, an earlier answer, or something else."""

import re

from duologue.agent.core.domain import Domain, Form
from duologue.agent.core.events import UserUttered
from duologue.agent.core.mappings import Focus, slots_taking, value_for
from duologue.agent.core.messages import FALLBACK_INTENT
from duologue.agent.engine.turn import Turn

SURE_OF_A_NEW_REQUEST = 0.8


def form_in_view(turn: Turn) -> str | None:
    """The active form, or the one just finished if a new value can run it again."""
    finished = turn.domain.forms.get(turn.state.finished_form or "")
    return turn.state.form_name or (
        turn.state.finished_form if finished and finished.resubmit else None
    )


def awaits_free_text(turn: Turn) -> bool:
    """In an interview, even a question with options is answered in a person's own words."""
    slot = turn.domain.slots.get(turn.requested_slot or "")
    if slot is None or turn.question is None or turn.question.kind != "ask":
        return False
    free = any(mapping.type == "from_text" for mapping in slot.mappings)
    return free or turn.domain.is_interview(turn.state.form_name)


def is_payload(message: UserUttered) -> bool:
    return message.text.startswith("/") and len(message.parse.intents) == 1


def is_aside(turn: Turn, message: UserUttered) -> bool:
    """Whether the message asks for something else, though the form could take it as an answer."""
    name = form_in_view(turn)
    parse, intent = message.parse, message.parse.intent
    if name is None or name not in turn.domain.forms:
        return False
    form = turn.domain.forms[name]
    openers = turn.setup.routes.openers.get(intent.name, set())
    elsewhere = bool(openers) and name not in openers and intent.name != FALLBACK_INTENT
    elsewhere = elsewhere and not _is_mapped(intent.name, form, turn.domain)
    requesting = turn.setup.words.is_request(message.text)
    if awaits_free_text(turn) or (parse.match and form.interview):
        plainly = is_payload(message) or (
            intent.confidence >= SURE_OF_A_NEW_REQUEST
            and (requesting or _is_example(turn, message))
        )
        named = parse.match is not None and parse.match.confidence == 1
        return elsewhere and plainly and not named and not parse.cue("affirm", "deny")
    if not form.guided or is_payload(message) or words_beside_values(message) < 2:
        return False
    if parse.cue("correct", "add", "remove", "affirm", "deny") and not elsewhere:
        return False
    unrelated = parse.out_of_scope and requesting and words_beside_values(message) > 2
    return unrelated or (elsewhere and intent.confidence >= turn.sure_above)


def focus_of(turn: Turn, message: UserUttered) -> Focus:
    parse = message.parse
    name = form_in_view(turn)
    sure = parse.intent.confidence >= turn.sure_above
    if name is None or name not in turn.domain.forms:
        return Focus(turn.state.form_name, sure_of_intent=sure)
    kind = turn.question.kind if turn.question else None
    if parse.match and parse.match.slot != turn.requested_slot and turn.is_answer:
        return Focus(name, parse.match.slot, correcting=True)
    if turn.repairs("correct") and turn.is_answer:
        cue = parse.cue("correct", "add", "remove")
        signalled = cue is not None and (cue.whole or not awaits_free_text(turn))
        named = cue.slot if cue and signalled else None
        if kind == "change":
            named = named or _slot_named_in(message.text, turn.domain, turn.domain.forms[name])
        if named in turn.domain.forms[name].slots:
            return Focus(name, named, correcting=True)
        denies = parse.cue("deny") is not None and not awaits_free_text(turn)
        if kind == "confirm" and not parse.cue("affirm"):
            return Focus(name, _target(turn, message, turn.requested_slot), correcting=True)
        if signalled or denies or kind in ("summary", "change"):
            corrected = _corrected_slot(turn, message, turn.domain.forms[name])
            if corrected or kind in ("summary", "change"):
                return Focus(name, _target(turn, message, corrected), correcting=True)
    asked = turn.requested_slot if kind != "confirm" else None
    return Focus(turn.state.form_name or name, asked, sure_of_intent=sure)


def _target(turn: Turn, message: UserUttered, slot: str | None) -> str | None:
    """No slot is singled out where the words give the value a role of its own."""
    own_role = any(e.role and not e.negated for e in message.parse.entities)
    takers = [
        name
        for entity in message.parse.entities
        for name in slots_taking(entity, turn.domain, list(turn.domain.slots))
    ]
    return None if own_role and slot not in takers and words_beside_values(message) else slot


def _corrected_slot(turn: Turn, message: UserUttered, form: Form) -> str | None:
    """The slot that holds the refused value, or else the latest that the new one fits."""
    filled = [n for n, value in turn.state.slots.items() if n in form.slots and value is not None]
    entities = message.parse.entities
    for entity in [entity for entity in entities if entity.negated] or entities:
        for name in reversed(slots_taking(entity, turn.domain, filled)):
            held = turn.state.slots[name]
            refused = value_for(turn.domain.slots[name], entity)
            if not entity.negated or refused == held or isinstance(held, list):
                return name
    return None


def _slot_named_in(text: str, domain: Domain, form: Form) -> str | None:
    for name in form.slots:
        words = (domain.label_of(name), *domain.slots[name].aliases)
        if any(re.search(rf"\b{re.escape(word)}\b", text, re.IGNORECASE) for word in words):
            return name
    return None


def _is_mapped(intent: str, form: Form, domain: Domain) -> bool:
    return any(
        intent in mapping.intent and mapping.type != "from_trigger_intent"
        for name in form.slots
        if name in domain.slots
        for mapping in domain.slots[name].mappings
    )


def _is_example(turn: Turn, message: UserUttered) -> bool:
    """A single word is too likely a name; a whole example of the pack's is hardly an answer."""
    text = message.text.strip().rstrip(".!").casefold()
    return " " in text and text in turn.setup.examples


def words_beside_values(message: UserUttered) -> int:
    spans = [range(e.start or 0, e.end or 0) for e in message.parse.entities]
    words = re.finditer(r"\w[\w']*", message.text[:300])
    return sum(not any(word.start() in span for span in spans) for word in words)
