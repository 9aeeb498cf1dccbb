"""Which topic comes next: the methods of Conversational Topic Suggestion."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Literal, Self, TypeAlias, get_args

from duologue.policies.recommender.models import Crf, Model, Network
from duologue.policies.recommender.neighbours import Neighbours
from duologue.policies.recommender.steps import (
    WINDOW,
    Features,
    Journey,
    Point,
    features_of,
    points_of,
)

Method: TypeAlias = Literal[
    "popularity",
    "cf",
    "contextual_cf",
    "crf",
    "cnn",
    "rnn",
    "crf_cf",
    "cnn_cf",
    "rnn_cf",
    "crf_rnn",
]
METHODS: tuple[Method, ...] = get_args(Method)
DEFAULT_METHOD: Method = "crf_rnn"


@dataclass(frozen=True)
class Recommender:
    method: Method
    counts: dict[str, int]
    """Of each `Step.label` in the logs."""
    changes: dict[str, int]
    """The same without first steps: what people start with isn't what they move on to."""
    neighbours: Neighbours | None
    models: Sequence[Model]
    """Their probabilities are averaged."""

    @staticmethod
    def train(method: Method, journeys: Sequence[Journey], folder: Path) -> None:
        journeys = [journey for journey in journeys if journey]
        counts = Counter(step.label for journey in journeys for step in journey)
        method = method if len(counts) > 1 else "popularity"
        changes = Counter(step.label for journey in journeys for step in journey[1:])
        facts = json.dumps({"method": method, "counts": counts, "changes": changes})
        (folder / "recommender.json").write_text(facts, encoding="utf-8")
        if method == "popularity":
            return
        from duologue.policies.recommender import fitting

        neighbours = Neighbours.of(journeys) if method.endswith("cf") else None
        if neighbours:
            neighbours.save(folder)
        rows = [_inputs(method, points_of(j), neighbours, own) for own, j in enumerate(journeys)]
        fits = {"crf": fitting.fit_crf, "cnn": fitting.fit_cnn, "rnn": fitting.fit_recurrent}
        labels = [[step.label for step in journey] for journey in journeys]
        for kind in _kinds(method):
            fits.get(kind, fitting.fit_softmax)(rows, labels, folder)

    @classmethod
    def load(cls, folder: Path) -> Self:
        facts = json.loads((folder / "recommender.json").read_text(encoding="utf-8"))
        method = facts["method"]
        models: list[Model] = [
            Crf(folder) if k == "crf" else Network(folder) for k in _kinds(method)
        ]
        neighbours = Neighbours.load(folder) if method.endswith("cf") else None
        return cls(method, facts["counts"], facts["changes"], neighbours, models)

    @property
    def steps(self) -> int:
        return sum(self.counts.values())

    def scores(self, point: Point) -> dict[str, float]:
        """For each topic in the logs: how likely it is to come next, less the risk of refusal."""
        if self.models:
            window = _inputs(self.method, point.window(), self.neighbours)
            each = [model.predict(window) for model in self.models]
            odds = {label: fmean(one[label] for one in each) for label in each[0]}
        else:
            counts = self.changes if point.past and self.changes else self.counts
            odds = {label: count / sum(counts.values()) for label, count in counts.items()}
        scores = {}
        for topic in sorted({label[1:] for label in odds}):
            yes, no = odds.get(f"+{topic}", 0.0), odds.get(f"-{topic}", 0.0)
            scores[topic] = yes * yes / (yes + no) if yes else 0.0
        return scores


def _kinds(method: Method) -> list[str]:
    return [] if method == "popularity" else method.removesuffix("_cf").split("_")


def _inputs(
    method: Method, points: Sequence[Point], neighbours: Neighbours | None, own: int = -1
) -> list[Features]:
    votes = [neighbours.scores(point, own) if neighbours else {} for point in points]
    shared = [{f"cf:{topic}": score for topic, score in vote.items() if score} for vote in votes]
    if method == "cf":
        return shared
    if method == "contextual_cf":
        return [
            {
                f"{back}:{name}": score
                for back in range(min(place + 1, WINDOW))
                for name, score in shared[place - back].items()
            }
            for place in range(len(points))
        ]
    return [features_of(point) | votes for point, votes in zip(points, shared, strict=True)]
