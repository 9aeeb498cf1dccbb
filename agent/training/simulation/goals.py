"""What a simulated user wants, found by playing a conversation in which nothing is misheard."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from random import Random
from typing import Any

from duologue.agent.core.conditions import compared_with
from duologue.agent.core.flows import Flow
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
    tries = _tries(setup, form, book, now, random)
    return next((goal for goal in tries if isinstance(goal, Goal)), None)


def slot_in_the_way(setup: Setup, form: str, book: Phrasebook, now: datetime) -> str | None:
    """The question at which users who are understood perfectly most often get stuck."""
    tries = _tries(setup, form, book, now, Random(0))
    stuck = Counter(slot for slot in tries if isinstance(slot, str))
    return stuck.most_common(1)[0][0] if stuck else None


def _tries(
    setup: Setup, form: str, book: Phrasebook, now: datetime, random: Random
) -> Iterator[Goal | str | None]:
    for _ in range(_DRAWS):
        if opening := book.opening(form, random):
            yield _played(setup, form, opening, book, now, random)


def _played(
    setup: Setup, form: str, opening: Phrase, book: Phrasebook, now: datetime, random: Random
) -> Goal | str | None:
    """The goal, or else the slot that no answer would fill."""
    domain = setup.pack.domain
    known = random.choice(domain.simulated_users) if domain.simulated_users else {}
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
            return Goal(form, opening, answers, {slot: turn.submitted.get(slot) for slot in slots})
        if turn.state.form_name != form or question is None:
            return None
        slot = question.about[0] if question.about else None
        if replace(question, timestamp=0) in asked:
            return slot
        asked.add(replace(question, timestamp=0))
        if question.kind != "ask" or slot is None:
            said = Phrase("/affirm", Parse(cues=(Cue("affirm"),)))
            continue
        if slot in known:
            said = book.saying(slot, known[slot])
        elif slot in domain.slots and (choices := turn.slots.get(domain.slots[slot].choices or "")):
            said = Phrase(str(random.choice(choices)))
        elif (near := _near_branches(domain.flows.get(form), slot)) and random.getrandbits(1):
            said = book.saying(slot, random.choice(near))
        else:
            said = _unused_value(book, slot, answers, random)
        if said is None:
            return slot
        answers[slot] = said
    return None


def _near_branches(flow: Flow | None, slot: str) -> list[str]:
    """Answers on each side of the flow's conditions, which chance might never give."""
    branches = [branch for step in flow.steps.values() for branch in step.next] if flow else []
    limits = [each for b in branches if b.condition for each in compared_with(slot, b.condition)]
    numbers = [limit + by for limit in limits if isinstance(limit, float) for by in (-1, 0, 1)]
    return [limit for limit in limits if isinstance(limit, str)] + [f"{n:.15g}" for n in numbers]


def _unused_value(
    book: Phrasebook, slot: str, answers: Mapping[str, Phrase], random: Random
) -> Phrase | None:
    """Nobody travels from a place to the same place."""
    used = {answer.text for answer in answers.values()}
    draws = [book.value(slot, random) for _ in range(3)]
    return next((draw for draw in draws if draw and draw.text not in used), draws[0])
