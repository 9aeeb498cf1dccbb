"""What the engine does with the option matcher's reading: record it if sure, or else ask."""

from typing import Any

from duologue.agent.core import events as ev
from duologue.agent.core.answers import options_in, options_of, value_of
from duologue.agent.core.mappings import Answer
from duologue.agent.core.messages import Context, Match
from duologue.agent.engine.responses import shown
from duologue.agent.engine.turn import Turn

WORTH_OFFERING = 0.05
RUNNERS_UP = 2
TRIES_BEFORE_OWN_WORDS = 3
"""After so many, with a refused guess counting as one, an unclear answer fits no option."""


def context_of(turn: Turn) -> Context:
    form, slots = turn.domain.forms.get(turn.state.form_name or ""), turn.domain.slots
    if form is None:
        return Context()
    chosen = [
        (name, options_in(slots[name], value))
        for name, value in turn.state.slots.items()
        if name in form.slots and name in slots
    ]
    turns: list[str] = []
    said = ""
    for event in turn.conversation.timeline.since if form.context_turns else ():
        if isinstance(event, ev.BotUttered):
            said = event.reply.text or ""
        elif isinstance(event, ev.UserUttered):
            turns.append(f"{said} {event.text}")
    return Context(tuple(pair for pair in chosen if pair[1]), tuple(turns[-form.context_turns :]))


def match_in(turn: Turn) -> Match | None:
    """The message's match, unless it is a request that the pack answers."""
    match, form = turn.parse.match, turn.domain.forms.get(turn.state.form_name or "")
    if match is None or form is None or match.slot not in form.slots or not turn.is_answer:
        return None
    cue = turn.parse.cue("affirm", "deny")
    about_the_guess = turn.question and turn.question.guess and cue and cue.whole
    return None if about_the_guess or turn.parse.intent.name in form.ignored_intents else match


def chosen(turn: Turn) -> Answer | None:
    """A sure match, or a yes to the guess that was offered."""
    question, match = turn.question, match_in(turn)
    guess = question.guess or () if question else ()
    if question and guess and (cue := turn.parse.cue("affirm", "add")):
        slot = turn.domain.slots[question.about[0]]
        if match is None and cue.name == "affirm" and cue.whole:
            return Answer(question.about[0], value_of(slot, guess))
        if match and match.sure and match.slot in question.about and slot.type == "list":
            both = tuple(o for o in slot.values if o in (*guess, *match.options))
            return Answer(match.slot, value_of(slot, both), match.confidence)
    if match is None or not (match.sure or _keeps_to_own_words(turn, match)):
        return None
    value = value_of(turn.domain.slots[match.slot], match.options if match.sure else ())
    confidence = 1 - match.confidence if match.options and not match.sure else match.confidence
    return None if value is None else Answer(match.slot, value, confidence)


def follow_up(turn: Turn) -> ev.Asked | None:
    """The question that an unclear answer calls for, or a no to the last guess."""
    question, match, cue = turn.question, match_in(turn), turn.parse.cue("deny")
    if question and question.guess and cue and cue.whole and match is None:
        return ev.Asked("ask", question.about, ())
    if match is None:
        return None
    is_bool = turn.domain.slots[match.slot].type == "bool"
    if not match.options and not turn.domain.in_interview(match.slot):
        return None
    return ev.Asked("ask", (match.slot,), () if is_bool else match.options)


def offer(turn: Turn, name: str, guess: tuple[str, ...]) -> None:
    if guess:
        scores = turn.parse.match.scores if turn.parse.match else {}
        likely = [o for o, score in scores.items() if score >= WORTH_OFFERING and (o,) != guess]
        others = [_button(option) for option in likely[:RUNNERS_UP]]
        rest = {"title": turn.phrase("utter_repair_something_else", "👎"), "payload": "/deny"}
        buttons = [{"title": shown(guess), "payload": "/affirm"}, *others, rest]
        # An answer that stands is about to be replaced, so the question is named.
        changing = ["utter_repair_guess_change"] if turn.slots.get(name) is not None else []
        values = {"label": turn.domain.label_of(name), "value": shown(guess)}
        turn.say(*changing, "utter_repair_guess", buttons=buttons, **values)
        return
    slot, buttons = turn.domain.slots[name], buttons_for(turn, name)
    if slot.if_other is not None:
        buttons.append(_button(turn.phrase("utter_repair_none_of_these", "∅")))
    response = "utter_repair_yes_or_no" if slot.type == "bool" else "utter_repair_closest"
    turn.say(response, buttons=buttons)


def buttons_for(turn: Turn, name: str) -> list[dict[str, Any]]:
    slot = turn.domain.slots[name]
    if slot.type != "bool":
        return [_button(option) for option in options_of(slot)]
    return [
        {"title": turn.phrase("utter_repair_yes", "👍").title(), "payload": "/affirm"},
        {"title": turn.phrase("utter_repair_no", "👎").title(), "payload": "/deny"},
    ]


def _button(option: str) -> dict[str, Any]:
    return {"title": option, "payload": option}


def _keeps_to_own_words(turn: Turn, match: Match) -> bool:
    message, question = turn.state.message, turn.question
    asks = message is not None and turn.setup.words.is_request(message.text)
    shown_all = question is not None and question.guess == ()
    worn_out = turn.before.misunderstandings + shown_all >= TRIES_BEFORE_OWN_WORDS
    is_open = question is not None and match.slot in question.about and not turn.parse.cues
    return is_open and not asks and (worn_out or (shown_all and not match.options))
