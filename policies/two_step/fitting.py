"""Fits the pooling weights and alpha on dialogues that the layers were not trained on."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize

from duologue.agent.core.decisions import Lesson, Proposal
from duologue.agent.core.plugins import Policy
from duologue.policies.learned import SEED, Array, softmax
from duologue.policies.two_step.rule import Opinions, among, ask

_FOLDS = 3
_ENOUGH_HELD_OUT = 1500
"""Lessons. More would hardly move three numbers, and each fold trains every layer."""
_PRIOR_LESSONS = 10.0
"""How firmly the weights stay where they start, so that a few stories can't swing them."""
_ALPHAS = np.linspace(0.1, 0.9, 17)
_STANDARD_ERRORS = 2.0
"""A gain that is this far above nothing is unlikely to be luck."""
_WEIGHT_BOUNDS = (0.01, 3.0)
"""No layer is shut out, and none made far surer than it is by itself."""


@dataclass(frozen=True)
class Trial:
    """A held-out lesson, and the layers that were trained without it."""

    lesson: Lesson
    first: Sequence[Sequence[Proposal]]
    second: Policy


def folds(lessons: Sequence[Lesson]) -> list[set[str]]:
    """The dialogues to hold out in each round: all in turn, or just enough of a large set."""
    sizes = Counter(lesson.dialogue for lesson in lessons)
    dialogues = sorted(sizes)
    if len(dialogues) < _FOLDS:
        return []
    random.Random(SEED).shuffle(dialogues)
    parts = max(_FOLDS, min(len(lessons) // _ENOUGH_HELD_OUT, len(dialogues)))
    rounds = _FOLDS if parts == _FOLDS else 1
    return [set(dialogues[start::parts]) for start in range(rounds)]


def fit(trials: Sequence[Trial], layers: Sequence[int], n_best: int) -> tuple[list[float], float]:
    """The weights and alpha for a first step made of these layers."""
    opinions = [Opinions.of([trial.first[layer] for layer in layers]) for trial in trials]
    weights = _weights([trial.lesson for trial in trials], opinions, len(layers))
    return weights.tolist(), _alpha(trials, [one.pool(weights) for one in opinions], n_best)


def _weights(lessons: Sequence[Lesson], opinions: Sequence[Opinions], layers: int) -> Array:
    """By maximum likelihood. Their sum is free, which calibrates the pooled probability."""
    prior: Array = np.array([2.0, *[1.0] * (layers - 1)]) / (layers + 1)
    usable = [
        (lesson, one)
        for lesson, one in zip(lessons, opinions, strict=True)
        if lesson.action in one.actions and all(one.by_layer)
    ]
    if not usable:
        return prior
    logs = np.zeros((len(usable), max(len(one.actions) for _, one in usable), layers))
    padding = np.full(logs.shape[:2], -np.inf)
    for row, (_, one) in enumerate(usable):
        logs[row, : len(one.actions)] = one.logs.T
        padding[row, : len(one.actions)] = 0
    right = np.arange(len(usable)), [one.actions.index(lesson.action) for lesson, one in usable]
    costs = np.array([lesson.weight for lesson, _ in usable])

    def loss(weights: Array) -> tuple[float, Array]:
        shares = softmax(logs @ weights + padding)
        slope = costs @ (np.einsum("nc,ncl->nl", shares, logs) - logs[right])
        drift = weights - prior
        value = _PRIOR_LESSONS * drift @ drift - costs @ np.log(shares[right])
        return value, slope + 2 * _PRIOR_LESSONS * drift

    fitted: Array = minimize(loss, prior, jac=True, bounds=[_WEIGHT_BOUNDS] * layers).x
    return fitted


def _alpha(trials: Sequence[Trial], rankings: Sequence[Sequence[Proposal]], n_best: int) -> float:
    """The alpha whose gain is surest; 0, and so no second step, unless some gain is clear."""
    scores, gains = [], []
    for trial, ranked in zip(trials, rankings, strict=True):
        if len(ranked) <= 1 or ranked[0].score >= _ALPHAS[-1]:
            continue
        lesson = trial.lesson
        if second := ask(trial.second, among(lesson.situation, ranked[:n_best])):
            change = (second[0].action == lesson.action) - (ranked[0].action == lesson.action)
            scores.append(ranked[0].score)
            gains.append(lesson.weight * change)
    applies = np.array(scores) < _ALPHAS[:, None]
    surely = applies @ np.array(gains) - _STANDARD_ERRORS * np.sqrt(applies @ np.square(gains))
    return round(float(_ALPHAS[surely.argmax()]), 2) if surely.max() > 0 else 0.0
