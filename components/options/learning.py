"""Fits the matcher's head to labelled answers, as a correction to its untrained scores."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.optimize import minimize

from duologue.components.options.evidence import Evidence
from duologue.components.options.questions import Labelled
from duologue.components.options.scoring import Array, Head, loss, untrained_logits

_LAYERS = 3
_DECAY = 1.0
_STEPS = 80


def fit_head(labelled: Sequence[Labelled], heard: Sequence[Evidence]) -> Head:
    options = sorted({option for one in labelled for option in one.question.options})
    states = [one.statement.states[-_LAYERS:] for one in heard if one.statement]
    head = Head(options, np.empty(0), np.mean(states, axis=0) if states else np.empty(0))
    features = np.array([head.features(evidence) for evidence in heard])
    place = {option: at for at, option in enumerate(options)}
    cases = [
        (
            one,
            [place[option] for option in one.question.options],
            untrained_logits(one.question, evidence),
        )
        for one, evidence in zip(labelled, heard, strict=True)
    ]

    def total_loss(flat: Array) -> tuple[float, Array]:
        weights = flat.reshape(len(options), -1)
        learnt = features @ weights.T
        total, slopes = float(_DECAY * flat @ flat / 2), np.zeros_like(learnt)
        for row, (one, columns, untrained) in enumerate(cases):
            cost, slopes[row, columns] = loss(one, untrained + learnt[row, columns])
            total += cost
        return total, (slopes.T @ features + _DECAY * weights).ravel()

    start = np.zeros(len(options) * features.shape[1])
    fitted = minimize(total_loss, start, jac=True, method="L-BFGS-B", options={"maxiter": _STEPS})
    return replace(head, weights=fitted.x.reshape(len(options), -1))
