"""A second opinion on each token's tag, from the shared encoder's token vectors."""

import json
import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from duologue.agent.core.messages import Encoding, Vector
from duologue.agent.core.paths import best_path
from duologue.agent.core.words import Token
from duologue.components.entities.tagger.features import Features, covered
from duologue.components.networks import Scorer
from duologue.components.reader.hints import HINT

GRAPH, TAGS = "network.onnx", "network.json"
_HASHED = 128
_VECTOR_LENGTH = 20
"""Brings a coordinate of a token's vector to about unit size."""


def inputs(tokens: Sequence[Token], encoding: Encoding, features: Features, hinted: bool) -> Vector:
    """Each token's vector, and what the encoder can't know: case, the question, the lookups."""
    vectors = encoding.middle[1:-1] if hinted and encoding.middle is not None else encoding.tokens
    width = vectors.shape[1]
    rows = np.zeros((len(tokens), width + _HASHED), np.float32)
    for vector, (start, end) in zip(vectors, encoding.offsets, strict=True):
        if end > start:
            positions = covered(tokens, start, end)
            rows[positions.start : positions.stop, :width] += vector
    rows *= _VECTOR_LENGTH / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-6)
    for row, item in zip(rows, features, strict=True):
        for name in item:
            if name.startswith(("shape=", "asked=", "B-", "I-", "in:", "goes_on:", HINT)):
                row[width + zlib.crc32(name.encode()) % _HASHED] = 3 * item[name]
    return rows


class Network:
    def __init__(self, folder: Path) -> None:
        self._scores = Scorer(folder / GRAPH)
        self.tags: list[str] = json.loads((folder / TAGS).read_bytes())
        self._steps = np.array(
            [[0 if _may_follow(a, b) else -1e4 for b in self.tags] for a in ("O", *self.tags)]
        )

    def combine(self, rows: Vector, marginals: Vector) -> list[tuple[str, float]]:
        """The best tags by the geometric mean of this opinion and the CRF's, with confidences."""
        scores = (self._scores(rows) + np.log(marginals + 1e-6)) / 2
        scores -= np.logaddexp.reduce(scores, axis=1, keepdims=True)
        path = best_path(np.vstack([scores[0] + self._steps[0], scores[1:]]), self._steps[1:])
        return [(self.tags[n], float(np.exp(scores[at, n]))) for at, n in enumerate(path)]


def _may_follow(before: str, tag: str) -> bool:
    return not tag.startswith("I-") or before[2:] == tag[2:]
