"""The models that turn a window of features into the probability of each next step."""

import json
from collections.abc import Sequence
from pathlib import Path
from threading import Lock
from typing import Protocol

import numpy as np

from duologue.agent.core.messages import Vector
from duologue.components.networks import Scorer
from duologue.policies.learned import softmax
from duologue.policies.recommender.neighbours import as_vector
from duologue.policies.recommender.steps import Features

CRF_FILE, NAMES_FILE, GRAPH_FILE = "topics.crfsuite", "names.json", "network.onnx"


def as_row(features: Features, columns: dict[str, int], words: int) -> Vector:
    """The features' values. Then, for the CNN, so many words in their order, each as its column."""
    said = [columns[name] for name in features if name.startswith("word:") and name in columns]
    padded = [*said, *[len(columns)] * words][:words]
    return np.concatenate([as_vector(features, columns), padded], dtype=np.float32)


class Model(Protocol):
    def predict(self, window: Sequence[Features]) -> dict[str, float]:
        """By `Step.label`, for the window's last place."""


class Crf:
    def __init__(self, folder: Path) -> None:
        import pycrfsuite

        self._data = (folder / CRF_FILE).read_bytes()
        self._tagger = pycrfsuite.Tagger()
        self._tagger.open_inmemory(self._data)
        self._lock = Lock()

    def predict(self, window: Sequence[Features]) -> dict[str, float]:
        with self._lock:
            self._tagger.set(list(window))
            last = len(window) - 1
            return {label: self._tagger.marginal(label, last) for label in self._tagger.labels()}


class Network:
    """A softmax layer on the last place's features, and on a GRU over all of them if it has one."""

    def __init__(self, folder: Path) -> None:
        self._labels, self._columns, self._words = json.loads((folder / NAMES_FILE).read_bytes())
        self._logits = Scorer(folder / GRAPH_FILE)

    def predict(self, window: Sequence[Features]) -> dict[str, float]:
        rows = np.stack([as_row(features, self._columns, self._words) for features in window])
        return dict(zip(self._labels, softmax(self._logits(rows)[-1]).tolist(), strict=True))
