"""Cuts conversations into segments, and groups the segments into subtasks."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.cluster import BisectingKMeans
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.preprocessing import normalize

from duologue.agent.authoring.induction import tiling
from duologue.agent.authoring.induction.corpus import Conversation, Line
from duologue.agent.authoring.induction.hmm import Exchanges, Hmm
from duologue.agent.authoring.induction.methods import Methods
from duologue.agent.authoring.induction.word_clusters import Array

_VOCABULARY = 5000
_DIMENSIONS = 100
_MOST_SUBTASKS = 40
_SEGMENTS_EACH = 12
"""There are at most as many subtasks as would have this many segments each."""
_ROUNDS = 3
_ALIKE = 0.8
_LEAST_SHARE = 0.004


@dataclass(frozen=True)
class Segment:
    start: int
    end: int
    subtask: int


class Subtasks:
    """Learned from some conversations' text, and then applied to those or to others."""

    def __init__(self, conversations: Sequence[Conversation], methods: Methods) -> None:
        self._methods = methods
        self._encoder = methods.segmenter == "encoder"
        self._words = CountVectorizer(analyzer=self._terms, max_features=_VOCABULARY, binary=True)
        self._words.fit(lines for c in conversations for lines in _exchanges(c))
        data = self._data(conversations)
        self._rarity = TfidfTransformer(sublinear_tf=True).fit(data.counts)
        self._centre = data.vectors.mean(0)
        starts = self._tiles(data)
        weighted = self._rarity.transform(_sums(starts) @ data.counts)
        self._axes = np.eye(weighted.shape[1]) if weighted.shape[1] <= _DIMENSIONS else (
            TruncatedSVD(_DIMENSIONS, random_state=0).fit(weighted).components_.T
        )  # fmt: skip
        states = self._clustered(data, starts)
        if methods.segmenter != "tiling":
            states = self._learn_hmm(data, states)
        starts = starts if methods.segmenter == "tiling" else data.starts(states)
        self._centroids = _centroids(self._points(data, starts), states[starts])

    def segments(self, conversations: Sequence[Conversation]) -> list[list[Segment]]:
        data = self._data(conversations)
        if self._methods.segmenter == "tiling":
            starts = self._tiles(data)
            states = (self._points(data, starts) @ self._centroids.T).argmax(1)[starts.cumsum() - 1]
        else:
            states = self._hmm.decode(data)
            starts = data.starts(states)
        found = []
        for lines, (first, last) in zip(conversations, pairwise(data.edges), strict=True):
            opening = starts[first:last]
            turns = [*np.array(_exchange_starts(lines))[opening].tolist(), len(lines)]
            kinds = states[first:last][opening].tolist()
            found.append([Segment(*s, k) for s, k in zip(pairwise(turns), kinds, strict=True)])
        return found

    def _learn_hmm(self, data: Exchanges, states: Array) -> Array:
        """States come from TextTiling's segments, and then from the model's own."""
        opens = data.starts(np.zeros_like(states))
        for done in range(1, _ROUNDS + 1):
            self._hmm = Hmm.estimate(data, states, opens if self._encoder else None)
            opens = data.starts(self._hmm.decode(data))
            states = self._clustered(data, opens)
        self._hmm = Hmm.estimate(data, states, data.starts(states) if self._encoder else None)
        return self._hmm.decode(data)

    def _terms(self, lines: Sequence[Line]) -> list[str]:
        """The Label or Label+Word representation."""
        terms = ["<exchange>"]
        for line in lines:
            for piece in line.pieces():
                if isinstance(piece, str):
                    terms += [piece] if piece.isalpha() else []
                elif self._methods.representation == "label":
                    terms.append(f"[{piece.concept}]")
                else:
                    words = line.words[piece.first : piece.last]
                    terms += [f"[{piece.concept}]:{word}" for word in words]
        return terms

    def _data(self, conversations: Sequence[Conversation]) -> Exchanges:
        exchanges = [lines for c in conversations for lines in _exchanges(c)]
        edges = [0, *accumulate(len(_exchange_starts(c)) for c in conversations)]
        spoken = [[line for line in lines if line.words] or lines for lines in exchanges]
        return Exchanges(
            self._words.transform(exchanges).astype(np.float32),
            normalize(np.array([sum(line.vector for line in lines) for lines in spoken])),
            np.array([next((n for n in e if n.speaker == "user"), e[0]).vector for e in spoken]),
            edges,
        )

    def _tiles(self, data: Exchanges) -> Array:
        starts = np.zeros(data.edges[-1], bool)
        for first, last in pairwise(data.edges):
            rows = tiling.without_regular_words(data.counts[first:last])
            starts[[first + row for row in (0, *tiling.boundaries(rows))]] = True
        return starts

    def _points(self, data: Exchanges, starts: Array) -> Array:
        """A unit vector for each segment."""
        sums = _sums(starts)
        blocks = [self._rarity.transform(sums @ data.counts) @ self._axes]
        blocks += [sums @ data.vectors] if self._encoder else []
        points: Array = normalize(np.hstack([normalize(block) for block in blocks]))
        return points

    def _clustered(self, data: Exchanges, starts: Array) -> Array:
        """Each exchange's subtask, by bisecting k-means of the segments."""
        points = self._points(data, starts)
        distinct = len(np.unique(points.round(4), axis=0))
        count = max(1, min(_MOST_SUBTASKS, distinct, len(points) // _SEGMENTS_EACH))
        groups = BisectingKMeans(count, n_init=3, random_state=0).fit_predict(points)
        groups = (points @ _centroids(points, groups).T).argmax(1)
        groups = _merged(points, groups)
        return groups[starts.cumsum() - 1]


def _merged(points: Array, groups: Array) -> Array:
    """Nobody knows the number of subtasks, so too many are made and those alike are joined."""
    while True:
        groups = np.unique(groups, return_inverse=True)[1]
        centroids = _centroids(points, groups)
        likeness = centroids @ centroids.T - 2 * np.eye(len(centroids))
        one, other = divmod(int(likeness.argmax()), len(likeness))
        if likeness[one, other] < _ALIKE:
            return groups
        groups[groups == other] = one


def _centroids(points: Array, groups: Array) -> Array:
    centroids: Array = normalize([points[groups == group].sum(0) for group in np.unique(groups)])
    return centroids


def _sums(starts: Array) -> Any:
    """The matrix that adds up each segment's rows."""
    rows = np.arange(len(starts))
    return sparse.csr_matrix((np.ones(len(rows), np.float32), (starts.cumsum() - 1, rows)))


def _exchange_starts(lines: Conversation) -> list[int]:
    """Only a user starts a subtask. Whatever precedes the first one's turn belongs with it."""
    return [0, *[n for n, line in enumerate(lines) if line.speaker == "user"][1:]]


def _exchanges(lines: Conversation) -> list[Conversation]:
    return [lines[a:b] for a, b in pairwise([*_exchange_starts(lines), len(lines)])]
