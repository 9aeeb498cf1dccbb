"""A conversation as the recommender sees it: topics taken up or turned down, one after another."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

WINDOW = 5
"""The steps that contextual methods look at, the one to be predicted included."""

WORDS = 2.0
"""What a message's words weigh together, however many they are."""
SUBJECT = 3.0
RETURN = 2.0
"""Of the features that tell which topics there are to go back to."""


@dataclass(frozen=True)
class Step:
    topic: str
    accepted: bool = True
    cues: tuple[str, ...] = ()
    """What was known just before: `time:evening`, `profile:name`, `word:tired`."""

    @property
    def label(self) -> str:
        return f"{'+' if self.accepted else '-'}{self.topic}"


Journey: TypeAlias = Sequence[Step]
Features: TypeAlias = dict[str, float]


@dataclass(frozen=True)
class Point:
    """All that may be known when a topic is chosen. It holds nothing of the future."""

    past: Journey
    cues: tuple[str, ...] = ()

    def window(self) -> list["Point"]:
        first = max(len(self.past) - WINDOW + 1, 0)
        return [*points_of(self.past)[first:], self]


def points_of(journey: Journey) -> list[Point]:
    return [Point(journey[:position], step.cues) for position, step in enumerate(journey)]


def profile_of(point: Point) -> Features:
    """The user as collaborative filtering compares them."""
    past = point.past
    profile = {f"topic:{step.topic}": 1.0 if step.accepted else -1.0 for step in past}
    profile |= {cue: 1.0 for cue in point.cues if cue.startswith(("time:", "profile:"))}
    rate = sum(step.accepted for step in past) / len(past) if past else 0.5
    return profile | {"accepts": rate, "rejects": 1 - rate}


def features_of(point: Point) -> Features:
    accepted = [step.topic for step in point.past if step.accepted]
    rejected = [step.topic for step in point.past if not step.accepted]
    *_, third, second, last = ["", "", "", *accepted]
    names = [
        "bias",
        *(f"again:{topic}" for topic, times in Counter(accepted).items() if times > 1),
        *(f"rejected:{topic}" for topic in rejected),
        *(f"last_rejected:{topic}" for topic in rejected[-1:]),
        f"last:{last}",
        f"third:{third}",
        f"pair:{second}>{last}",
        f"first:{accepted[0] if accepted else ''}>{last}",
        f"place:{min(len(point.past), 8)}>{last}",
    ]
    words = sum(cue.startswith("word:") for cue in point.cues)
    by_kind = {"word": WORDS / max(words, 1) ** 0.5, "subject": SUBJECT}
    weights = {cue: by_kind.get(cue.partition(":")[0], 1.0) for cue in point.cues}
    earlier = [f"second:{second}", *(f"accepted:{topic}" for topic in accepted)]
    return dict.fromkeys(names, 1.0) | dict.fromkeys(earlier, RETURN) | weights
