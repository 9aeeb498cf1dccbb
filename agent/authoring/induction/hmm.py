"""A hidden Markov model whose states are subtasks (after Barzilay and Lee 2004)."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Self

import numpy as np
from scipy.special import log_softmax
from sklearn.linear_model import LogisticRegression

from duologue.agent.authoring.induction.word_clusters import Array
from duologue.agent.core.paths import best_path

_BACKGROUND = 0.7
"""The share of a subtask's words that could have been said in any."""
_WORD_WEIGHT = 0.3
"""Beside the encoder. Words of one exchange are far from independent."""
_VECTOR_WEIGHT = 0.3
_SHRINKAGE = 0.5
_OPENING_WEIGHT = 2.0
_OPENS_ABOVE = 1.0
"""Log odds past which a turn's sound favours a change of subtask."""
_MOST_FAVOUR = 4.0
_ANSWERING = 4.0
"""Taken from the log odds of a turn that answers a question."""
_SELDOM_FIRST = 0.4
"""Of the rate at which all segments are their conversation's first."""
_FOLLOWS_ONE = 0.6
_UNSEEN = 1e-3
"""The count of a word that a state never had, so that none is impossible."""


@dataclass(frozen=True)
class Exchanges:
    """A row for each user turn with the replies to it, conversation after conversation."""

    counts: Any
    vectors: Array
    openings: Array
    """The embedding of the user's turn alone."""
    answers: Array
    """Whether that turn follows an agent's question for a value."""
    edges: Sequence[int]
    """Each conversation's first row, and then the number of rows."""

    def starts(self, states: Array) -> Array:
        """Whether each row starts a segment."""
        starts: Array = np.diff(states, prepend=-1) != 0
        starts[list(self.edges[:-1])] = True
        return starts


class Openings:
    """Tells how much a user's turn sounds like those that are known to open a subtask."""

    def __init__(self, data: Exchanges, opens: Array) -> None:
        self._weights, self._offset = np.zeros(data.openings.shape[1]), 0.0
        if not opens.all():
            model = LogisticRegression(C=3, max_iter=200, class_weight="balanced")
            model.fit(data.openings, opens)
            self._weights, self._offset = model.coef_[0], model.intercept_[0]

    def log_odds(self, data: Exchanges) -> Array:
        odds: Array = data.openings @ self._weights + self._offset - _ANSWERING * data.answers
        return odds


def without_sequels(data: Exchanges, states: Array, openings: Openings) -> Array:
    """A cluster that nobody asks for, such as the goodbyes, continues whatever came before it."""
    starts = data.starts(states)
    first = data.starts(np.zeros_like(states))
    odds = openings.log_odds(data)
    sequel = np.zeros(len(states), bool)
    for state in np.unique(states):
        rows = np.flatnonzero(starts & (states == state))
        seldom_first = first[rows].mean() < _SELDOM_FIRST * first.sum() / starts.sum()
        before = np.bincount(states[rows[~first[rows]] - 1], minlength=1)
        if seldom_first and (np.median(odds[rows]) < 0 or before.max() > _FOLLOWS_ONE * len(rows)):
            sequel |= states == state
    rows = np.arange(len(states))
    kept: Array = states[np.maximum.accumulate(np.where(sequel & ~first, 0, rows))]
    return kept


@dataclass(frozen=True)
class Hmm:
    """With the encoder, a state also emits embeddings, and changes where a turn sounds like an
    opening. That keeps "yes, thanks" in the subtask that it closes."""

    words: Array
    moves: Array
    gaussians: tuple[Array, Array] | None
    openings: Openings | None

    @classmethod
    def estimate(cls, data: Exchanges, states: Array, openings: Openings | None) -> Self:
        """Without `openings` the encoder is left out."""
        states = np.unique(states, return_inverse=True)[1]
        members = np.eye(states.max() + 1, dtype=np.float32)[states]
        counts = (data.counts.T @ members).T + _UNSEEN
        own = counts / counts.sum(1, keepdims=True)
        words = np.log((1 - _BACKGROUND) * own + _BACKGROUND * counts.sum(0) / counts.sum())
        follows = np.setdiff1d(np.arange(len(states)), data.edges)
        moves = 1 + members[follows - 1].T @ members[follows]
        moves = np.log(moves / moves.sum(1, keepdims=True))
        if openings is None:
            return cls(words, moves, None, None)
        means = members.T @ data.vectors / members.sum(0)[:, None]
        spread = np.cov((data.vectors - means[states]).T, bias=True)
        level = max(np.trace(spread) / len(spread), 1e-6)
        spread = (1 - _SHRINKAGE) * spread + _SHRINKAGE * level * np.eye(len(spread))
        weights = np.linalg.solve(spread, means.T)
        return cls(words, moves, (weights, -(means * weights.T).sum(1) / 2), openings)

    def decode(self, data: Exchanges) -> Array:
        """The likeliest state of each row."""
        emitted = data.counts @ self.words.T
        changes = np.zeros(len(emitted))
        if self.gaussians and self.openings:
            weights, offsets = self.gaussians
            emitted = _WORD_WEIGHT * emitted + _VECTOR_WEIGHT * (data.vectors @ weights + offsets)
            changes = _OPENING_WEIGHT * (self.openings.log_odds(data) - _OPENS_ABOVE)
        emitted = log_softmax(emitted, axis=1)
        changes, other = changes.clip(max=_MOST_FAVOUR)[:, None, None], 1 - np.eye(len(self.moves))
        paths = [
            best_path(emitted[a:b], self.moves + changes[a + 1 : b] * other)
            for a, b in pairwise(data.edges)
        ]
        return np.concatenate(paths)
