"""The models that turn a window of features into the probability of each next step."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Lock
from typing import Protocol

import numpy as np

from duologue.agent.core.messages import Vector
from duologue.policies.recommender.neighbours import as_vector
from duologue.policies.recommender.steps import Features

CRF_FILE, NAMES_FILE, WEIGHTS_FILE = "topics.crfsuite", "names.json", "weights.npz"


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


@dataclass(frozen=True)
class Network:
    """A softmax layer on the last place's features, and on a GRU over all of them if it has one."""

    labels: Sequence[str]
    columns: dict[str, int]
    weights: dict[str, Vector]

    @classmethod
    def load(cls, folder: Path) -> "Network":
        names = json.loads((folder / NAMES_FILE).read_text(encoding="utf-8"))
        with np.load(folder / WEIGHTS_FILE, allow_pickle=False) as weights:
            return cls(names["labels"], names["columns"], dict(weights))

    def save(self, folder: Path) -> None:
        names = json.dumps({"labels": self.labels, "columns": self.columns})
        (folder / NAMES_FILE).write_text(names, encoding="utf-8")
        np.savez(folder / WEIGHTS_FILE, allow_pickle=False, **self.weights)

    def predict(self, window: Sequence[Features]) -> dict[str, float]:
        inputs = [as_vector(features, self.columns) for features in window]
        logits = self.weights["direct.weight"] @ inputs[-1] + self.weights["direct.bias"]
        if "out.weight" in self.weights:
            logits += self.weights["out.weight"] @ self._recur(inputs)
        odds = np.exp(logits - logits.max())
        return dict(zip(self.labels, (odds / odds.sum()).tolist(), strict=True))

    def _recur(self, inputs: Sequence[Vector]) -> Vector:
        w = self.weights
        state: Vector = np.zeros(w["out.weight"].shape[1], np.float32)
        for vector in inputs:
            seen = np.split(w["gru.weight_ih_l0"] @ vector + w["gru.bias_ih_l0"], 3)
            held = np.split(w["gru.weight_hh_l0"] @ state + w["gru.bias_hh_l0"], 3)
            reset, keep = (0.5 + np.tanh((seen[i] + held[i]) / 2) / 2 for i in (0, 1))
            state = (1 - keep) * np.tanh(seen[2] + reset * held[2]) + keep * state
        return state
