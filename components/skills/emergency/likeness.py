"""How like some examples a message is, by the pack's own encoder. It is 0 far from them all."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from duologue.agent.core.messages import Vector
from duologue.components.encoder.unrelated import UNRELATED_TEXTS
from duologue.components.skills.emergency.examples import Example
from duologue.components.skills.emergency.model import Encode

_UNRELATED = 0.3
"""At this cosine or less, an example says nothing of a message."""
_RIDGE = 0.05


class Likeness:
    @staticmethod
    def train(
        path: Path, examples: Sequence[Example], kinds: Sequence[str], encode: Encode
    ) -> None:
        """Kernel ridge regression. An example is 1 for its kind, or with none, -1 for all."""
        origin = np.mean([encode(text).sentence for text in UNRELATED_TEXTS], axis=0)
        encoded = np.array([encode(example.text).sentence for example in examples])
        vectors = _about(origin, encoded.reshape(len(examples), len(origin)))
        truth = [[e.kind == k if e.kind in kinds else -1 for k in kinds] for e in examples]
        kernel = _kernel(vectors @ vectors.T) + _RIDGE * np.eye(len(examples))
        weights = np.linalg.solve(kernel, np.reshape(truth, (len(examples), len(kinds))))
        np.savez(path, origin=origin, vectors=vectors, weights=weights)

    def __init__(self, path: Path, encode: Encode) -> None:
        with np.load(path) as arrays:
            self._arrays, self._encode = dict(arrays), encode

    def of(self, text: str) -> Vector:
        origin, vectors, weights = (self._arrays[name] for name in ("origin", "vectors", "weights"))
        vector = _about(origin, self._encode(text).sentence) if len(vectors) else origin
        likeness: Vector = _kernel(vectors @ vector) @ weights
        return likeness


def _about(origin: Vector, vectors: Vector) -> Vector:
    """Some encoders put all texts close together, so directions are taken from their middle."""
    moved: Vector = (vectors - origin) / np.linalg.norm(vectors - origin, axis=-1, keepdims=True)
    return moved


def _kernel(cosines: Vector) -> Vector:
    closeness: Vector = np.maximum(0, (cosines - _UNRELATED) / (1 - _UNRELATED)) ** 2
    return closeness
