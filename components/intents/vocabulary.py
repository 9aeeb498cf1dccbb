"""Models of the words themselves, for data so large that most examples can't be stored.

They remember the rare words, such as names, that the stored sample lacks.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from duologue.agent.core.messages import Vector
from duologue.components.intents.features import Features, unit

RIDGE_SHARE, BAYES_SHARE = 0.2, 0.3
"""Of a message's scores: ridge regression on n-grams, and naive Bayes on words."""
SMOOTHING = 0.1
TEMPERATURE = 4
"""Naive Bayes is far too sure of itself."""


@dataclass(frozen=True)
class Vocabulary:
    known_grams: NDArray[np.uint32]
    rarity: Vector
    gram_scores: Vector
    """By gram and label, with the intercepts last."""
    known_words: NDArray[np.uint32]
    word_logs: Vector
    """Log probabilities by word and label, with the priors last."""

    @classmethod
    def fit(cls, examples: Sequence[Features], targets: Vector) -> Self:
        from scipy.sparse import csr_matrix
        from sklearn.linear_model import Ridge

        every = np.concatenate([example.grams for example in examples])
        grams, counts = np.unique(every, return_counts=True)
        rarity = (1 + np.log((1 + len(examples)) / (1 + counts))).astype(np.float32)
        columns, values = zip(*(_row(grams, rarity, each) for each in examples), strict=True)
        starts = np.cumsum([0, *map(len, columns)])
        rows = csr_matrix((np.concatenate(values), np.concatenate(columns), starts))
        ridge = Ridge(solver="sparse_cg", tol=1e-2).fit(rows, targets)
        scores = np.vstack([ridge.coef_.T, ridge.intercept_]).astype(np.float32)
        return cls(grams, rarity, scores, *_naive_bayes(examples, targets))

    def mixed_with(self, scores: Vector, message: Features) -> Vector:
        columns, values = _row(self.known_grams, self.rarity, message)
        ridge = values @ self.gram_scores[columns] + self.gram_scores[-1]
        places, known = _find(self.known_words, message.word_hashes)
        logs = self.word_logs[places[known]].sum(axis=0) + self.word_logs[-1]
        odds = np.exp((logs - logs.max()) / TEMPERATURE)
        own = RIDGE_SHARE * ridge + BAYES_SHARE * odds / odds.sum()
        mixed: Vector = (1 - RIDGE_SHARE - BAYES_SHARE) * scores + own
        return mixed


def _naive_bayes(
    examples: Sequence[Features], targets: Vector
) -> tuple[NDArray[np.uint32], Vector]:
    hashes = [example.word_hashes for example in examples]
    words, which = np.unique(np.concatenate(hashes), return_inverse=True)
    counts = np.full((len(words), targets.shape[1]), SMOOTHING, np.float32)
    np.add.at(counts, (which, np.repeat(targets.argmax(axis=1), [*map(len, hashes)])), 1)
    return words, np.log(np.vstack([counts / counts.sum(axis=0), targets.mean(axis=0)]))


def _find(
    known: NDArray[np.uint32], hashes: NDArray[np.uint32]
) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    places = np.searchsorted(known, hashes).clip(max=len(known) - 1)
    return places, known[places] == hashes


def _row(
    grams: NDArray[np.uint32], rarity: Vector, message: Features
) -> tuple[NDArray[np.intp], Vector]:
    places, known = _find(grams, message.grams)
    return places[known], unit(message.gram_weights[known] * rarity[places[known]])
