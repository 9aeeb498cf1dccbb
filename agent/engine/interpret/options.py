"""What is made of the option matcher's evidence: an answer if it is sure, or else a question."""

from duologue.agent.core.answers import value_of
from duologue.agent.core.commands import Clarify, Fill
from duologue.agent.core.messages import Match
from duologue.agent.engine.interpret.view import View

OPTIONS = "options"
TRIES_BEFORE_OWN_WORDS = 3
"""After so many, with a refused guess counting as one, an unclear answer fits no option."""


def chosen(view: View) -> Fill | None:
    """A sure match, or a yes to the guess that was offered."""
    question, match, slots = view.question, view.match, view.domain.slots
    guess = question.guess or () if question else ()
    if question and guess and (cue := view.parse.cue("affirm", "add")):
        name = question.about[0]
        if match is None and cue.name == "affirm" and cue.whole:
            return Fill(name, value_of(slots[name], guess), reason="the guess was right")
        if match and match.sure and match.slot == name and slots[name].type == "list":
            both = tuple(o for o in slots[name].values if o in (*guess, *match.options))
            return _fill(name, value_of(slots[name], both), match.confidence)
    if match is None or not (match.sure or _keeps_to_own_words(view, match)):
        return None
    value = value_of(slots[match.slot], match.options if match.sure else ())
    confidence = 1 - match.confidence if match.options and not match.sure else match.confidence
    return None if value is None else _fill(match.slot, value, confidence)


def doubt(view: View) -> Clarify | None:
    """The question that an unclear answer calls for, or a no to the last guess."""
    question, match, cue = view.question, view.match, view.parse.cue("deny")
    if question and question.guess and cue and cue.whole and match is None:
        return Clarify((), question.about[0], reason="the guess was wrong")
    if match is None or not (match.options or view.domain.in_own_words(match.slot)):
        return None
    guess = () if view.domain.slots[match.slot].type == "bool" else match.options
    return Clarify(guess, match.slot, confidence=match.confidence, source=OPTIONS)


def _fill(slot: str, value: object, confidence: float) -> Fill:
    return Fill(slot, value, confidence=confidence, reason="it matches the answer", source=OPTIONS)


def _keeps_to_own_words(view: View, match: Match) -> bool:
    question = view.question
    shown_all = question is not None and question.guess == ()
    worn_out = view.state.misunderstandings + shown_all >= TRIES_BEFORE_OWN_WORDS
    is_open = question is not None and match.slot in question.about and not view.parse.cues
    return is_open and not view.is_request and (worn_out or (shown_all and not match.options))
