"""Dialogues with a topic on their turns, one JSON object a line, as journeys."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from duologue.agent.core.records import json_lines
from duologue.agent.core.words import terms
from duologue.policies.recommender.steps import Journey, Step

_SHAPE = 'Each line is one dialogue, in UTF-8: {"turns": [{"text": ..., "topic": ...}]}.'
_SUBJECTS_READ = 30

_TURNS_READ, WORDS_READ = 2, 60


class _Turn(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, defer_build=True)

    speaker: str = "user"
    text: str = ""
    topic: str | None = None
    subject: str | None = None
    """What exactly it is about, such as one film."""
    accepted: bool | None = None
    """Given where the turn records an offer's outcome. False makes `topic` the one turned down."""
    cues: tuple[str, ...] = ()


class _Dialogue(BaseModel):
    model_config = ConfigDict(defer_build=True)

    turns: tuple[_Turn, ...]


def read_journeys(path: Path) -> list[Journey]:
    dialogues = json_lines(path, _Dialogue, _SHAPE, may_be_empty=True)
    return [_journey(dialogue.turns) for _, dialogue in dialogues]


def word_cues(text: str) -> tuple[str, ...]:
    words = terms(text)[-WORDS_READ:]
    return tuple(f"word:{word}" for word in dict.fromkeys(words))


def _journey(turns: Sequence[_Turn]) -> Journey:
    """A step's cues come from earlier turns alone, or were recorded before it was taken."""
    steps: list[Step] = []
    current, began = None, 0
    for place, turn in enumerate(turns):
        if not turn.topic or (turn.topic == current and turn.accepted is None):
            continue
        cues = turn.cues
        if place and turns[place - 1].text:
            cues += (f"after:{turns[place - 1].speaker}>{current}",)
            cues += (f"lasted:{min(place - began, 8)}>{current}",)
            cues += word_cues(" ".join(t.text for t in turns[max(place - _TURNS_READ, 0) : place]))
        earlier = turns[max(place - _SUBJECTS_READ, 0) : place]
        cues += tuple(dict.fromkeys(f"subject:{t.subject}" for t in earlier if t.subject))
        steps.append(Step(turn.topic, turn.accepted is not False, cues))
        if turn.accepted is not False:
            current, began = turn.topic, place
    return steps
