"""A linear model on n-grams, for data so large that most examples can't be stored.

It remembers the rare words, such as names, that the stored sample lacks.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from duologue.agent.core.messages import Vector
from duologue.components.intents.features import Features, unit

SHARE = 0.375
"""Of a message's scores."""


@dataclass(frozen=True)
class Vocabulary:
    known_grams: NDArray[np.uint32]
    rarity: Vector
    gram_scores: Vector
    """By gram and label, with the intercepts last."""

    @classmethod
    def fit(cls, examples: Sequence[Features], targets: Vector) -> Self:
        from scipy.sparse import csr_matrix
        from sklearn.linear_model import Ridge

        every = np.concatenate([example.grams for example in examples])
        grams, counts = np.unique(every, return_counts=True)
        rarity = (1 + np.log((1 + len(examples)) / (1 + counts))).astype(np.float32)
        untrained = cls(grams, rarity, np.empty(0, np.float32))
        columns, values = zip(*map(untrained._row, examples), strict=True)
        starts = np.cumsum([0, *map(len, columns)])
        rows = csr_matrix((np.concatenate(values), np.concatenate(columns), starts))
        ridge = Ridge(solver="sparse_cg", tol=1e-2).fit(rows, targets)
        return cls(grams, rarity, np.vstack([ridge.coef_.T, ridge.intercept_]).astype(np.float32))

    def mixed_with(self, scores: Vector, message: Features) -> Vector:
        columns, values = self._row(message)
        own = values @ self.gram_scores[columns] + self.gram_scores[-1]
        mixed: Vector = (1 - SHARE) * scores + SHARE * own
        return mixed

    def _row(self, message: Features) -> tuple[NDArray[np.intp], Vector]:
        places = np.searchsorted(self.known_grams, message.grams).clip(max=len(self.rarity) - 1)
        known = self.known_grams[places] == message.grams
        return places[known], unit(message.gram_weights[known] * self.rarity[places[known]])
