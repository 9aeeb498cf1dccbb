"""The recommender apart from a pack, for `duologue evaluate topics`."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from duologue.policies.recommender import DEFAULT_METHOD, METHODS, Method, Recommender
from duologue.policies.recommender.logs import read_journeys
from duologue.policies.recommender.steps import Journey, points_of

__all__ = ["DEFAULT_METHOD", "METHODS", "guesses", "read_journeys", "trained"]


@dataclass(frozen=True)
class Guess:
    journey: int
    after: str
    expected: str
    topic: str | None


def trained(method: Method, journeys: Sequence[Journey], folder: Path) -> Recommender:
    folder.mkdir(parents=True)
    Recommender.train(method, journeys, folder)
    return Recommender.load(folder)


def guesses(recommender: Recommender, journeys: Sequence[Journey]) -> list[Guess]:
    """One for each topic that was taken up after another."""
    found = []
    for number, journey in enumerate(journeys):
        for point, step in zip(points_of(journey), journey, strict=True):
            earlier = [past.topic for past in point.past if past.accepted]
            if earlier and step.accepted:
                scores = recommender.scores(point)
                scores.pop(earlier[-1], None)
                best = max(scores, key=scores.__getitem__, default=None)
                found.append(Guess(number, " > ".join(earlier), step.topic, best))
    return found
