"""Prepares GaLT's lessons as the paper does, and fits its network to them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import Any

import numpy as np
from scipy.sparse import csr_array
from threadpoolctl import threadpool_limits

from duologue.agent.core.decisions import Lesson
from duologue.policies.galt import features
from duologue.policies.galt.graph import action_graph, nodes, priors_and_edges
from duologue.policies.galt.network import Bags, Batch, forward
from duologue.policies.galt.settings import GaltSettings
from duologue.policies.learned import SEED, Actions, Array, Arrays, softmax

_MAX_KEYS = 20_000
_LEARNING_RATE = 0.004
_RATE_FACTORS = {"reading": 4.0, "nodes": 4.0, "ages": 8.0}
"""Weights whose inputs are small, such as a unit-length sentence vector, learn faster."""
_TABLE_RATE = 0.04
_DECAY = 0.2
_DROPOUT = 0.35
_KEY_DROPOUT = {"utterance": 0.35, "topic": 0.35, "history": 0.1}
_EPOCHS = 5
_MIN_STEPS = 60
_MANY_LESSONS = 10_000
"""Enough to fit a network of twice the width."""
_WARM_UP = 0.05
"""The share of the steps in which the rate rises, while Adam's moments are still rough."""


def prepare(settings: GaltSettings, lessons: Sequence[Lesson]) -> list[Lesson]:
    """Drops fillers, and a dialogue's lessons from its first rare action on."""
    counts = Counter(lesson.action for lesson in lessons)
    cut_short: set[str] = set()
    kept = []
    for lesson in lessons:
        if lesson.action in settings.fillers:
            continue
        if counts[lesson.action] < settings.rare_below * len(lessons):
            cut_short.add(lesson.dialogue)
        if lesson.dialogue not in cut_short:
            situation = features.without(settings.fillers, lesson.situation)
            kept.append(replace(lesson, situation=situation))
    return kept


def fit_frozen(settings: GaltSettings, lessons: Sequence[Lesson]) -> Arrays:
    sentences = np.array([lesson.situation.embedding for lesson in lessons], dtype=np.float32)
    fitting = Fitting(settings, lessons, sentences.shape[1])
    size = int(np.clip(len(lessons) // 40, 32, 256))
    epochs = max(_EPOCHS, ceil(_MIN_STEPS / ceil(len(lessons) / size)))
    # The matrices are too small for more threads to help, and one gives the same model anywhere.
    with threadpool_limits(1):
        for rows, pace in fitting.batches(size, epochs):
            fitting.step(rows, sentences[rows], pace)
    return fitting.weights


class Fitting:
    """The network as it learns. The caller supplies sentence vectors, frozen or not."""

    def __init__(self, settings: GaltSettings, lessons: Sequence[Lesson], dimensions: int) -> None:
        situations = [lesson.situation for lesson in lessons]
        self.actions = Actions.taught_by(lessons)
        self._random = np.random.default_rng(SEED)
        self._labels = np.array([self.actions.index[lesson.action] for lesson in lessons])
        self._costs = np.array([lesson.weight for lesson in lessons], dtype=np.float32)
        self._costs /= self._costs.mean()
        graph = action_graph(lessons)
        known = nodes(graph)
        self._nodes = np.array([features.nodes_of(one, known) for one in situations])
        self._barred = np.ones((len(lessons), len(self.actions.names)), dtype=bool)
        for row, situation in enumerate(situations):
            self._barred[row, self.actions.admitted(situation)] = False
        self._barred[np.arange(len(lessons)), self._labels] = False

        self.weights: Arrays = {}
        self._amounts = {}
        width = 256 if len(lessons) > _MANY_LESSONS else 128
        for name, bag_of in features.BAGS.items():
            if name != "history" or settings.graph == "embedding":
                keys, self._amounts[name] = _tabulate(map(bag_of, situations))
                self.weights[f"{name}_keys"] = keys
                self.weights[name] = np.zeros((len(keys), width), dtype=np.float32)
        priors, edges = priors_and_edges(graph, self.actions)
        self.weights |= {
            "priors": priors,
            "reading": self._normal(0.3, dimensions, width),
            "language_bias": np.full(width, 0.3, dtype=np.float32),
            "graph_bias": np.full(width, 0.5, dtype=np.float32),
            "output": self._normal(0.03, width, len(self.actions.names)),
        }
        if settings.graph == "attention":
            self.weights |= {
                "edges": edges,
                "nodes": self._normal(0.15, len(edges), width),
                "ages": 1 + self._normal(0.5, features.WINDOW, width),
                "attention": self._normal(0.1, width, 2),
            }
        self._moments: dict[str, tuple[Array, Array]] = {}
        self._squares = {
            name: np.zeros(len(self.weights[name]), np.float32) for name in self._amounts
        }
        self._steps = 0

    def batches(self, size: int, epochs: int) -> Iterator[tuple[Array, float]]:
        """Which lessons to learn from next, and what share of the full learning rate to use."""
        per_epoch = ceil(len(self._labels) / size)
        for epoch in range(epochs):
            order = self._random.permutation(len(self._labels))
            for number, rows in enumerate(np.array_split(order, per_epoch)):
                done = (epoch * per_epoch + number + 0.5) / (epochs * per_epoch)
                yield rows, min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))

    def step(self, rows: Array, sentences: Array, pace: float) -> Array:
        """Learns from these lessons, and returns the loss's gradient for `sentences`."""
        bags = {name: self._bags(name, rows) for name in self._amounts}
        keep = self._mask(_DROPOUT, len(rows), len(self.weights["output"]))
        logits, backward = forward(self.weights, Batch(sentences, bags, self._nodes[rows]), keep)
        errors = softmax(np.where(self._barred[rows], -np.inf, logits))
        errors[np.arange(len(rows)), self._labels[rows]] -= 1
        gradients = backward(errors * self._costs[rows, None] / len(rows))
        self._steps += 1
        for name, gradient in gradients.items():
            if name in bags:
                self._adagrad(name, bags[name].rows, gradient, pace * _TABLE_RATE)
            elif name != "sentences":
                self._adamw(name, gradient, pace * _LEARNING_RATE * _RATE_FACTORS.get(name, 1))
        return gradients["sentences"]

    def _bags(self, name: str, rows: Array) -> Bags:
        chosen = self._amounts[name][rows]
        used, columns = np.unique(chosen.indices, return_inverse=True)
        amounts = chosen.data * self._mask(_KEY_DROPOUT[name], len(columns))
        return Bags(used, csr_array((amounts, columns, chosen.indptr), (len(rows), len(used))))

    def _adagrad(self, name: str, rows: Array, gradient: Array, rate: float) -> None:
        """With one accumulator a row, so that a step costs only what its words do."""
        squares = self._squares[name]
        squares[rows] += np.einsum("ij,ij->i", gradient, gradient) / gradient.shape[1]
        gradient *= (rate / np.sqrt(squares[rows] + 1e-7))[:, None]
        self.weights[name][rows] -= gradient

    def _adamw(self, name: str, gradient: Array, rate: float) -> None:
        if name not in self._moments:
            self._moments[name] = np.zeros_like(gradient), np.zeros_like(gradient)
        mean, square = self._moments[name]
        mean += 0.1 * (gradient - mean)
        square += 0.01 * (gradient**2 - square)
        unbiased = (1 - 0.99**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        self.weights[name] *= 1 - rate * _DECAY
        self.weights[name] -= rate * unbiased * mean / (np.sqrt(square) + 1e-8)

    def _mask(self, dropped: float, *shape: int) -> Array:
        return (self._random.random(shape, dtype=np.float32) >= dropped) / np.float32(1 - dropped)

    def _normal(self, spread: float, *shape: int) -> Array:
        return spread * self._random.standard_normal(shape, dtype=np.float32)


def _tabulate(bags: Iterator[Mapping[int, float]]) -> tuple[Array, Any]:
    """The commonest keys that occur more than once, and a sparse matrix of their amounts."""
    parts = [(np.fromiter(bag, np.int64), np.fromiter(bag.values(), np.float32)) for bag in bags]
    keys, amounts = map(np.concatenate, zip(*parts, strict=True))
    owners = np.repeat(np.arange(len(parts)), [len(part) for part, _ in parts])
    distinct, counts = np.unique(keys, return_counts=True)
    commonest = np.argsort(-counts, kind="stable")[:_MAX_KEYS]
    vocabulary = np.sort(distinct[commonest[counts[commonest] > 1]])
    columns, known = features.find(vocabulary, keys)
    shape = len(parts), len(vocabulary)
    return vocabulary, csr_array((amounts[known], (owners[known], columns)), shape)
