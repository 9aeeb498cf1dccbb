"""Accuracy, F1, calibration and paired intervals."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from duologue.agent.authoring.evaluation.results import Outcome

_BINS = 10
_RESAMPLES = 2000
_INTERVAL = (0.025, 0.975)
"""The usual 95%."""


@dataclass(frozen=True)
class Tally:
    right: int
    expected: int
    predicted: int

    @property
    def f1(self) -> float:
        return 2 * self.right / max(self.expected + self.predicted, 1)


@dataclass(frozen=True)
class Bin:
    count: int
    confidence: float
    accuracy: float


def accuracy(outcomes: Sequence[Outcome]) -> float:
    return sum(outcome.right for outcome in outcomes) / max(len(outcomes), 1)


def by_label(outcomes: Sequence[Outcome]) -> dict[str, Tally]:
    right = Counter(outcome.expected for outcome in outcomes if outcome.right)
    expected = Counter(outcome.expected for outcome in outcomes)
    predicted = Counter(outcome.predicted for outcome in outcomes)
    return {
        label: Tally(right[label], expected[label], predicted[label])
        for label in expected | predicted
        if label is not None
    }


def label_figures(outcomes: Sequence[Outcome]) -> dict[str, float]:
    """For one label a row."""
    tallies = by_label(outcomes).values()
    return {
        "accuracy": accuracy(outcomes),
        "weighted_f1": sum(tally.f1 * tally.expected for tally in tallies) / max(len(outcomes), 1),
        "macro_f1": sum(tally.f1 for tally in tallies) / max(len(tallies), 1),
    }


def set_figures(outcomes: Sequence[Outcome]) -> dict[str, float]:
    """For any number of labels a row, micro-averaged."""
    right = sum(outcome.right for outcome in outcomes)
    expected = sum(outcome.expected is not None for outcome in outcomes)
    predicted = sum(outcome.predicted is not None for outcome in outcomes)
    return {
        "f1": Tally(right, expected, predicted).f1,
        "precision": right / max(predicted, 1),
        "recall": right / max(expected, 1),
    }


def reliability(outcomes: Sequence[Outcome]) -> list[Bin]:
    bins = defaultdict(list)
    for outcome in outcomes:
        if (confidence := outcome.confidence) is not None:
            bins[min(int(confidence * _BINS), _BINS - 1)].append((confidence, outcome.right))
    return [Bin(len(bins[i]), *map(fmean, zip(*bins[i], strict=True))) for i in sorted(bins)]


def calibration_error(outcomes: Sequence[Outcome]) -> float:
    bins = reliability(outcomes)
    gaps = sum(one.count * abs(one.confidence - one.accuracy) for one in bins)
    return gaps / max(sum(one.count for one in bins), 1)


def paired_difference(
    one: Sequence[Outcome], other: Sequence[Outcome], dialogues: Sequence[str]
) -> tuple[float, float, float]:
    """The gain in accuracy and its 95% interval. Whole dialogues are resampled, not turns."""
    _, which, turns = np.unique(dialogues, return_inverse=True, return_counts=True)
    gains = np.bincount(which, [a.right - b.right for a, b in zip(one, other, strict=True)])
    random = np.random.default_rng(0)
    draws = (random.integers(len(turns), size=len(turns)) for _ in range(_RESAMPLES))
    low, high = np.quantile([gains[d].sum() / turns[d].sum() for d in draws], _INTERVAL)
    return float(gains.sum() / turns.sum()), float(low), float(high)
