"""Turns evidence into probabilities. Every logit is against that of "no option", which is 0."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from duologue.components.options.evidence import Evidence
from duologue.components.options.questions import Labelled, Question

Array = NDArray[np.float64]

Weights = Mapping[str, Mapping[str, float]]

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WEIGHTS: Weights = json.loads(WEIGHTS_FILE.read_bytes())
"""Of the features in evidence.py and subjects.py. `benchmarks.options_weights` fits them."""
_UNREAD_BESIDE_POLES = -4.0
"""The logit of a third option that is too far from the answer to be worth reading."""

_HEAD = "head.npz"
_BIAS, _ENTAILED_SCALE = 3.0, 3.0
"""They bring the head's two scalars to the scale that its one decay suits."""


def groups_for(question: Question) -> tuple[str, ...]:
    """The groups of weights that score its options, or else its yes and no."""
    kind = "multiple" if question.multiple else "single"
    groups = ("yes_over_no", "yes_or_no") if question.poles else (kind,)
    return tuple(f"taught_{group}" if question.is_taught else group for group in groups)


def untrained_logits(question: Question, evidence: Evidence, weights: Weights = WEIGHTS) -> Array:
    def weighed(group: str, features: Mapping[str, Any]) -> Any:
        return sum(weight * features[name] for name, weight in weights[group].items())

    groups = groups_for(question)
    of_options = groups[0].replace("yes_over_no", "single")
    logits = np.array(weighed(of_options, evidence.options), float)
    if not question.multiple:
        logits -= np.log(len(logits))  # More options make it no likelier that one of them fits.
    if question.poles:
        if not question.is_taught:
            logits[evidence.options["read"] == 0] = _UNREAD_BESIDE_POLES
        odds, either = (weighed(group, evidence.poles) for group in groups)
        places = [question.options.index(pole) for pole in question.poles]
        logits[places] = either + odds / 2, either - odds / 2
    return logits


def loss(labelled: Labelled, logits: Array) -> tuple[float, Array]:
    """The cross-entropy, and its slope for each logit."""
    question = labelled.question
    gold = np.array([option in labelled.gold for option in question.options])
    wanted = gold if question.multiple else gold / max(gold.sum(), 1)
    cost = np.sum(_totals(question, logits)) - logits @ wanted
    return float(cost), probabilities(question, logits) - wanted


def probabilities(question: Question, logits: Array) -> Array:
    shares: Array = np.exp(logits - _totals(question, logits))
    return shares


def _totals(question: Question, logits: Array) -> Any:
    """A single choice is among all the options and none; in a multiple one, each stands alone."""
    return np.logaddexp(logits, 0) if question.multiple else np.logaddexp.reduce([0, *logits])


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
        scalars = [_BIAS, evidence.poles.get("entailed", 0) / _ENTAILED_SCALE]
        return np.concatenate([scalars, evidence.answer, states.ravel()])

    def adjusted(self, question: Question, evidence: Evidence, logits: Array) -> Array:
        learnt = dict(zip(self.options, self.weights @ self.features(evidence), strict=True))
        shifts: Array = np.array([learnt.get(option, 0) for option in question.options])
        return logits + shifts

    def save(self, folder: Path) -> None:
        np.savez(folder / _HEAD, options=self.options, weights=self.weights, centre=self.centre)

    @classmethod
    def load(cls, folder: Path) -> Self | None:
        if not (folder / _HEAD).is_file():
            return None
        with np.load(folder / _HEAD, allow_pickle=False) as saved:
            return cls(saved["options"].tolist(), saved["weights"], saved["centre"])
