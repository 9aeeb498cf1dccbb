"""Splits a message that holds two requests."""

from dataclasses import dataclass, replace

from duologue.agent.core.events import UserUttered
from duologue.agent.core.messages import FALLBACK_INTENT, Vector
from duologue.agent.engine.focus import awaits_free_text
from duologue.agent.engine.forms.options import context_of
from duologue.agent.engine.turn import Turn

MAX_REQUESTS = 3


@dataclass(frozen=True)
class Request:
    message: UserUttered
    embedding: Vector | None = None
    for_later: str | None = None
    """A form to offer once the message's other form is done."""


def understood(turn: Turn, message: UserUttered) -> Request:
    requested = (turn.requested_slot,) if turn.requested_slot else ()
    parse, encoding = turn.setup.understand(message.text, turn.now, requested, context_of(turn))
    return Request(replace(message, parse=parse), encoding.sentence)


def requests_in(turn: Turn, whole: Request) -> list[Request]:
    """In the order to answer them: whatever ends in a question comes last."""
    clauses = whole.message.parse.clauses
    if not 2 <= len(clauses) <= MAX_REQUESTS or not turn.repairs("two_requests"):
        return [whole]
    if awaits_free_text(turn):
        return [whole]
    parts: list[Request] = []
    answers: list[Request] = []
    actions: list[set[str]] = []
    for clause in clauses:
        parts.append(part := understood(turn, replace(whole.message, text=clause)))
        actions.append(_actions_for(turn, part))
        if not actions[-1]:
            # One clause may answer the open question. Any other makes it a single message.
            if answers or turn.state.form is None or not part.message.parse.entities:
                return [whole]
            answers.append(part)
    every = [action for found in actions for action in found]
    if len(every) != len(set(every)):
        return [whole]
    forms = [min(found & turn.domain.forms.keys(), default=None) for found in actions]
    starts = [(part, form) for part, form in zip(parts, forms, strict=True) if form]
    plain = [p for p, found, form in zip(parts, actions, forms, strict=True) if found and not form]
    if any(part.message.parse.entities for part in plain) and starts:
        # "From A and then to B" is one request, however its halves sound alone.
        if not all(turn.setup.words.is_request(part.message.text) for part in plain):
            return [whole]
    later = [replace(part, for_later=form) for part, form in reversed(starts[1:])]
    return [*plain, *answers, *later, *(part for part, _ in starts[:1])]


def _actions_for(turn: Turn, part: Request) -> set[str]:
    parse = part.message.parse
    intent = parse.intent
    steers = any(cue.name != "help" for cue in parse.cues)
    if intent.name == FALLBACK_INTENT or intent.confidence < turn.sure_above or steers:
        return set()
    if parse.response_key:
        return {parse.response_key}
    return turn.setup.routes.openers.get(intent.name, set())
