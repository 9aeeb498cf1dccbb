"""Fits GaLT's networks, and exports them. Imported only when training."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np
import torch
from scipy.sparse import csr_array
from torch.nn.functional import cross_entropy
from torch.optim.adamw import adamw

from duologue.agent.core.decisions import Lesson
from duologue.agent.core.plugins import Workbench
from duologue.components.networks import export, repeatably
from duologue.policies.galt import features
from duologue.policies.galt.graph import nodes, priors_and_edges
from duologue.policies.galt.network import Network
from duologue.policies.galt.settings import GaltSettings
from duologue.policies.learned import SEED, Actions, Array

_MAX_KEYS = 60_000
_WIDTH = 128
_LEARNING_RATE, _TABLE_RATE, _DECAY = 0.004, 0.04, 0.2
_WORD_DROPOUT, _KEY_DROPOUT = 0.5, 0.1
"""Words are many and rare, and so much easier to learn by heart than actions and shapes."""
_LATER_WEIGHT = 0.5
"""Of the action after the next. Guessing it too makes the network track what is still to do."""
_BATCH_SIZES, _BATCHES = (32, 256), 16
_MIN_STEPS = 60
_WARM_UP = 0.05
"""The share of the steps in which the rate rises, while Adam's moments are still rough."""
_NO_LABEL = -100
"""What `cross_entropy` ignores."""


def fit(
    settings: GaltSettings,
    bench: Workbench,
    lessons: Sequence[Lesson],
    graph: Any,
    sentences: Array | None = None,
) -> "Fitting":
    """On frozen sentence vectors: by default, the shared encoder's."""
    if sentences is None:
        sentences = np.array([lesson.situation.embedding for lesson in lessons], np.float32)
    size = int(np.clip(len(lessons) // _BATCHES, *_BATCH_SIZES))
    epochs = max(settings.epochs, ceil(_MIN_STEPS / ceil(len(lessons) / size)))
    with repeatably():
        fitting = Fitting(settings, bench, lessons, graph, sentences.shape[1])
        for rows, pace in fitting.batches(size, epochs):
            fitting.step(rows, torch.from_numpy(sentences[rows]), pace)
    return fitting


class Fitting:
    """The networks as they learn. The caller supplies sentence vectors, frozen or not."""

    def __init__(
        self,
        settings: GaltSettings,
        bench: Workbench,
        lessons: Sequence[Lesson],
        graph: Any,
        dimensions: int,
    ) -> None:
        situations = [lesson.situation for lesson in lessons]
        actions, known = Actions.taught_by(lessons), nodes(graph)
        self._random = np.random.default_rng(SEED)
        self._labels = torch.tensor([actions.index[lesson.action] for lesson in lessons])
        follows = [b.situation.history[-1:] == (a.action,) for a, b in pairwise(lessons)]
        self._later = self._labels.roll(-1).where(torch.tensor([*follows, False]), _NO_LABEL)
        self._costs = torch.tensor([lesson.weight for lesson in lessons], dtype=torch.float32)
        self._costs /= self._costs.mean()
        self._nodes = np.array([features.nodes_of(one, known) for one in situations])
        self._barred = np.full((len(lessons), len(actions.names)), -np.inf, np.float32)
        for row, lesson in enumerate(lessons):
            self._barred[row, actions.admitted(lesson.situation)] = 0
            self._barred[row, actions.index[lesson.action]] = 0

        self._gists = np.empty((len(lessons), 0), np.float32)
        if settings.recall:
            vectors = {one.text: one.embedding for one in situations}
            embed = cache(lambda t: vectors[t] if t in vectors else bench.encode(t).sentence)
            self._gists = np.array([features.gist_of(one, embed) for one in situations])
        embedded = settings.graph == "embedding"
        self.keys, self._amounts = _tabulate([features.keys_of(s, embedded) for s in situations])
        is_word = ~np.isin(self.keys >> features.KIND_SHIFT, [features.SHAPE, features.HISTORY])
        self._kept = 1 - np.where(is_word, _WORD_DROPOUT, _KEY_DROPOUT).astype(np.float32)

        priors, edges = priors_and_edges(graph, actions)
        self._sizes = dimensions, self._gists.shape[1]
        self._networks = torch.nn.ModuleList(
            Network(self._sizes, _WIDTH, len(self.keys), priors, None if embedded else edges)
            for _ in range(settings.networks)
        )
        self._weights = list(self._networks.parameters())
        self._moments = [[torch.zeros_like(one) for one in self._weights] for _ in range(2)]
        self._steps = [torch.zeros(()) for _ in self._weights]
        self._squares = np.zeros((settings.networks, len(self.keys)), np.float32)

    def batches(self, size: int, epochs: int) -> Iterator[tuple[Array, float]]:
        """Which lessons to learn from next, and what share of the full learning rate to use."""
        per_epoch = ceil(len(self._labels) / size)
        for epoch in range(epochs):
            order = self._random.permutation(len(self._labels))
            for number, rows in enumerate(np.array_split(order, per_epoch)):
                done = (epoch * per_epoch + number + 0.5) / (epochs * per_epoch)
                yield rows, min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))

    def step(self, rows: Array, sentences: torch.Tensor, pace: float) -> None:
        """Learns from these lessons. With one network, the gradient may go on to an encoder."""
        gists, places, barred = (
            torch.from_numpy(array[rows]) for array in (self._gists, self._nodes, self._barred)
        )
        for network, squares in zip(self._networks, self._squares, strict=True):
            amounts = self._thinned(rows)
            sums = torch.from_numpy(amounts @ network.table.numpy()).requires_grad_()
            following, later = network(sentences, gists, sums.view(len(rows), 2, -1), places)
            losses = cross_entropy(following + barred, self._labels[rows], reduction="none")
            losses += _LATER_WEIGHT * cross_entropy(later, self._later[rows], reduction="none")
            (losses * self._costs[rows]).mean().backward()
            _adagrad(network.table, squares, amounts.T.tocsr(), sums.grad, pace * _TABLE_RATE)
        # The optimisers' classes import torch's compiler, which takes longer than a pack's fitting.
        with torch.no_grad():
            gradients = [one.grad for one in self._weights]
            adamw(
                *(self._weights, gradients, *self._moments, [], self._steps),
                **{"lr": pace * _LEARNING_RATE, "weight_decay": _DECAY, "eps": 1e-8},
                **{"beta1": 0.9, "beta2": 0.99, "fused": True, "amsgrad": False, "maximize": False},
            )
        self._networks.zero_grad()

    def export(self, path: Path) -> None:
        """For one situation: its keys' rows in the table, and each side's amounts of them."""

        def logits(sentence: Any, gist: Any, rows: Any, amounts: Any, places: Any) -> Any:
            each = [
                network(sentence, gist, amounts @ network.table[rows], places)[0]
                for network in self._networks
            ]
            return torch.stack(each).mean(0)

        example = (
            *(torch.zeros(1, size) for size in self._sizes),
            *(torch.zeros(1, dtype=torch.int64), torch.zeros(1, 2, 1)),
            torch.from_numpy(self._nodes[:1]),
        )
        names = ("sentence", "gist", "rows", "amounts", "nodes", "logits")
        varying = {"rows": {0: "keys"}, "amounts": {2: "keys"}}
        export(self._networks, logits, example, path, names, varying)

    def _thinned(self, rows: Array) -> Any:
        amounts = self._amounts[(2 * rows[:, None] + (0, 1)).ravel()]
        kept = self._kept[amounts.indices]
        amounts.data *= (self._random.random(len(kept), np.float32) < kept) / kept
        amounts.eliminate_zeros()
        return amounts


def _adagrad(table: Any, squares: Array, by_key: Any, of_sums: Any, rate: float) -> None:
    """With one accumulator a row, so that a step costs only what its keys do."""
    used = np.flatnonzero(np.diff(by_key.indptr))
    gradient = by_key[used] @ of_sums.numpy()
    squares[used] += np.einsum("ij,ij->i", gradient, gradient) / gradient.shape[1]
    gradient *= (rate / np.sqrt(squares[used] + 1e-7))[:, None]
    table.index_add_(0, torch.from_numpy(used), torch.from_numpy(gradient), alpha=-1)


def _tabulate(bags: Sequence[tuple[Array, Array]]) -> tuple[Array, Any]:
    """The commonest keys that recur, and their amounts, in a row for each lesson and side."""
    keys, amounts = map(np.concatenate, zip(*bags, strict=True))
    rows = 2 * np.repeat(np.arange(len(bags)), [len(own) for own, _ in bags])
    rows += features.sides_of(keys)
    distinct, counts = np.unique(keys, return_counts=True)
    commonest = np.argsort(-counts, kind="stable")[:_MAX_KEYS]
    vocabulary = np.sort(distinct[commonest[counts[commonest] >= min(2, counts.max())]])
    columns, known = features.find(vocabulary, keys)
    shape = 2 * len(bags), len(vocabulary)
    return vocabulary, csr_array((amounts[known], (rows[known], columns)), shape)
