"""Turns evidence into probabilities. Every logit is against that of "no option", which is 0."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from duologue.components.options.evidence import FEATURES, Evidence
from duologue.components.options.questions import Question

Array = NDArray[np.float64]

# By `evidence.FEATURES`. Logistic regressions on benchmarks/options_dev.yml, each answer with and
# without its options' aliases and meanings, and on the dev file of sgd_options.
_SINGLE = np.array([-1.2, 1.7, 0.4, 3.0, 4.9, -3.6, 1.0, -5.3])
_MULTIPLE = np.array([-3.9, 0.7, 0.28, 1.9, 12.0, -4.6, 5.2, -7.0])
# The log odds of yes against no, likewise from the dev files, circa's too.
_LEANING, _AGREEMENT, _NEGATION = 1.2, 0.42, -1.1
# An answer that has nothing to do with the question is neither.
_POLE, _RELEVANCE = -0.3, 6.0
_UNREAD_BESIDE_POLES = -4.0

_HEAD = "head.npz"
_BIAS, _AGREEMENT_SCALE = 3.0, 3.0


def untrained_logits(question: Question, evidence: Evidence) -> Array:
    logits: Array = evidence.options @ (_MULTIPLE if question.multiple else _SINGLE)
    if question.poles:
        logits[evidence.options[:, FEATURES.index("read")] == 0] = _UNREAD_BESIDE_POLES
        odds = _LEANING + _AGREEMENT * evidence.agreement + _NEGATION * evidence.negates
        either = _POLE + _RELEVANCE * evidence.relevance
        places = [question.options.index(pole) for pole in question.poles]
        logits[places] = either + odds / 2, either - odds / 2
    return logits


def probabilities(question: Question, logits: Array) -> Array:
    others = np.logaddexp(logits, 0) if question.multiple else np.logaddexp.reduce([0, *logits])
    shares: Array = np.exp(logits - others)
    return shares


@dataclass(frozen=True)
class Head:
    """A last layer learnt from labelled answers, with weights for each option that they have."""

    options: list[str]
    weights: Array
    centre: Array
    """The mean of the cross-encoder's upper layers over the yes/no answers."""

    def features(self, evidence: Evidence) -> Array:
        states = np.zeros_like(self.centre)
        if evidence.statement and self.centre.size:
            states = evidence.statement.states[-len(self.centre) :] - self.centre
            states /= np.linalg.norm(states, axis=1, keepdims=True) + 1e-9
        scalars = [_BIAS, evidence.agreement / _AGREEMENT_SCALE]
        return np.concatenate([scalars, evidence.answer, states.ravel()])

    def adjusted(self, question: Question, evidence: Evidence, logits: Array) -> Array:
        learnt = dict(zip(self.options, self.weights @ self.features(evidence), strict=True))
        return logits + np.array([learnt.get(option, 0) for option in question.options])

    def save(self, folder: Path) -> None:
        np.savez(folder / _HEAD, options=self.options, weights=self.weights, centre=self.centre)

    @classmethod
    def load(cls, folder: Path) -> Self | None:
        if not (folder / _HEAD).is_file():
            return None
        with np.load(folder / _HEAD, allow_pickle=False) as saved:
            return cls(saved["options"].tolist(), saved["weights"], saved["centre"])
