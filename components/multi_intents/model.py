"""Scores each intent by itself, with the intent classifier's features and kernel."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from duologue.agent.core.messages import Vector
from duologue.components.intents.features import Features
from duologue.components.intents.model import ExampleIndex

WORDING_WEIGHT = 0.6
"""On top of the classifier's own: each of several intents often hangs on a word or two."""


def kernel_of(index: ExampleIndex, messages: Sequence[Features]) -> Vector:
    likeness = index.likeness(messages)
    return likeness.kernel + WORDING_WEIGHT * likeness.wording


@dataclass(frozen=True)
class MultiModel:
    labels: Sequence[str]
    index: ExampleIndex
    coefficients: Vector
    calibration: Vector
    """The slope and the midpoint of the sigmoid that turns a score into a probability."""

    def judge(self, features: Features) -> dict[str, float]:
        slope, midpoint = self.calibration
        scores = kernel_of(self.index, [features])[0] @ self.coefficients
        probabilities = (1 + np.tanh(slope * (scores - midpoint) / 2)) / 2
        return dict(zip(self.labels, probabilities.tolist(), strict=True))

    def save(self, folder: Path) -> None:
        np.savez(
            folder / "model.npz",
            labels=np.array(self.labels),
            coefficients=self.coefficients,
            calibration=self.calibration,
            **vars(self.index),
        )

    @classmethod
    def load(cls, folder: Path) -> Self:
        with np.load(folder / "model.npz", allow_pickle=False) as file:
            arrays = dict(file)
        labels, *own = (arrays.pop(name) for name in ("labels", "coefficients", "calibration"))
        return cls(labels.tolist(), ExampleIndex(**arrays), *own)
