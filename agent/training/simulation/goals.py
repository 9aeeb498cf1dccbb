"""What a simulated user wants, found by playing a conversation in which nothing is misheard."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from random import Random
from typing import Any

from duologue.agent.core.mappings import slots_taking
from duologue.agent.core.messages import Cue, Encoding, Parse
from duologue.agent.core.timeline import Conversation
from duologue.agent.engine.engine import Message, respond
from duologue.agent.engine.setup import Setup
from duologue.agent.engine.turn import Turn
from duologue.agent.training.simulation.phrasebook import Phrase, Phrasebook

_DRAWS = 10


@dataclass(frozen=True)
class Goal:
    form: str
    opening: Phrase
    answers: Mapping[str, Phrase]
    """For each slot, the bare words that give its value."""
    values: Mapping[str, Any]
    """What should reach the form's action."""


def draw_goal(
    setup: Setup, form: str, book: Phrasebook, now: datetime, random: Random
) -> Goal | None:
    """None if no draw completes the form, as when a validator refuses every value.

    `setup` has rules and stories alone, so that the goal doesn't depend on what was learned.
    """
    for _ in range(_DRAWS):
        opening = book.opening(form, random)
        if opening and (goal := _played(setup, form, opening, book, now, random)):
            return goal
    return None


def _played(
    setup: Setup, form: str, opening: Phrase, book: Phrasebook, now: datetime, random: Random
) -> Goal | None:
    domain = setup.pack.domain
    slots = domain.forms[form].slots
    said: Phrase | None = opening
    encoding = setup.encode("")

    def understand(*_: Any) -> tuple[Parse, Encoding]:
        return said.meaning if said else Parse(), encoding

    perfect = setup.but(understand=understand)
    answers = {
        slot: opening.part(entity)
        for entity in opening.meaning.entities
        for slot in slots_taking(entity, domain, slots)
    }
    conversation, asked = Conversation("goal"), set()
    while said:
        turn = Turn(perfect, conversation, now, random)
        respond(turn, Message(said.text))
        conversation, question = turn.conversation, turn.state.question
        if turn.completed == form:
            return Goal(form, opening, answers, {slot: turn.slots.get(slot) for slot in slots})
        if (
            turn.state.form_name != form
            or question is None
            or replace(question, timestamp=0) in asked
        ):
            return None
        asked.add(replace(question, timestamp=0))
        if question.kind != "ask":
            said = Phrase("/affirm", Parse(cues=(Cue("affirm"),)))
        elif said := _unused_value(book, question.about[0], answers, random):
            answers[question.about[0]] = said
    return None


def _unused_value(
    book: Phrasebook, slot: str, answers: Mapping[str, Phrase], random: Random
) -> Phrase | None:
    """Nobody travels from a place to the same place."""
    used = {answer.text for answer in answers.values()}
    draws = [book.value(slot, random) for _ in range(3)]
    return next((draw for draw in draws if draw and draw.text not in used), draws[0])
