"""A second opinion on each token's tag, from the shared encoder's token vectors."""

import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from duologue.agent.core.messages import Encoding, Vector
from duologue.agent.core.words import Token
from duologue.components.entities.tagger.features import Features, covered

LAYERS = 3
_HASHED = 128
_VECTOR_LENGTH = 20
"""Brings a coordinate of a token's vector to about unit size."""


def inputs(tokens: Sequence[Token], encoding: Encoding, features: Features) -> Vector:
    """Each token's vector, and what the encoder can't know: case, the question, the lookups."""
    width = encoding.tokens.shape[1]
    rows = np.zeros((len(tokens), width + _HASHED), np.float32)
    for vector, (start, end) in zip(encoding.tokens, encoding.offsets, strict=True):
        if end > start:
            positions = covered(tokens, start, end)
            rows[positions.start : positions.stop, :width] += vector
    rows *= _VECTOR_LENGTH / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-6)
    for row, item in zip(rows, features, strict=True):
        for name in item:
            if name.startswith(("shape=", "asked=", "B-", "I-", "in:", "goes_on:")):
                row[width + zlib.crc32(name.encode()) % _HASHED] = 3
    return rows


class Network:
    """Each layer sees a token, its two neighbours and a summary of the whole message."""

    def __init__(self, path: Path) -> None:
        with np.load(path, allow_pickle=False) as arrays:
            self._weights = dict(arrays)
        self.tags: list[str] = self._weights.pop("tags").tolist()
        self._steps = np.array(
            [[0 if _may_follow(a, b) else -1e4 for b in self.tags] for a in ("O", *self.tags)]
        )

    def _layer(self, name: str, rows: Vector) -> Vector:
        result: Vector = rows @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]
        return result

    def combine(self, rows: Vector, marginals: Vector) -> list[tuple[str, float]]:
        """The best tags by the geometric mean of this opinion and the CRF's, with confidences."""
        hidden = np.maximum(self._layer("first", rows), 0)
        for n in range(LAYERS):
            padded = np.pad(hidden, ((1, 1), (0, 0)))
            near = self._layer(f"near{n}", np.hstack([padded[:-2], hidden, padded[2:]]))
            hidden = hidden + np.maximum(near + self._layer(f"whole{n}", hidden.max(axis=0)), 0)
        scores = (self._layer("last", hidden) + np.log(marginals + 1e-6)) / 2
        scores -= np.logaddexp.reduce(scores, axis=1, keepdims=True)
        best, came_from = self._steps[0] + scores[0], []
        for row in scores[1:]:
            paths = best[:, None] + self._steps[1:]
            came_from.append(paths.argmax(axis=0))
            best = paths.max(axis=0) + row
        path = [int(best.argmax())]
        for earlier in reversed(came_from):
            path.append(int(earlier[path[-1]]))
        return [(self.tags[n], float(np.exp(scores[at, n]))) for at, n in enumerate(path[::-1])]


def _may_follow(before: str, tag: str) -> bool:
    return not tag.startswith("I-") or before[2:] == tag[2:]
