"""A larger encoder than the pack's, for the few messages on which that one is in doubt."""

import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from filelock import FileLock
from platformdirs import user_cache_path

from duologue.agent.core.messages import Vector
from duologue.components.encoder.graph import GRAPH
from duologue.components.encoder.sentence import SentenceEncoder

ENGLISH_MODEL = "sentence-transformers/all-mpnet-base-v2"
_WEIGHT, _SHARPNESS = 3, 2
_VECTORS = "examples.npy"


class SecondOpinion:
    @staticmethod
    def train(
        model: str, groups: Sequence[Sequence[str]], folder: Path, progress: Callable[[str], None]
    ) -> Vector:
        """Stores the examples' embeddings, and returns their likeness to each other."""
        folder.mkdir(exist_ok=True)
        SentenceEncoder.prepare(SentenceEncoder.Settings(model=model), "", folder, progress)
        vectors = np.concatenate([_embedded(texts, folder) for texts in groups if texts])
        np.save(folder / _VECTORS, vectors)
        return _kernel(vectors @ vectors.T)

    def __init__(self, folder: Path) -> None:
        self._encoder = SentenceEncoder.load(SentenceEncoder.Settings(), folder)
        self._vectors = np.load(folder / _VECTORS, allow_pickle=False)

    def likeness(self, text: str) -> Vector:
        return _kernel(self._vectors @ self._encoder.encode(text).sentence)


def _kernel(cosines: Vector) -> Vector:
    likeness: Vector = _WEIGHT * np.exp(_SHARPNESS * (cosines - 1))
    return likeness


def _embedded(texts: Sequence[str], folder: Path) -> Vector:
    """Kept in the user's cache: every change to a pack's pages would embed them all again."""
    graph = (folder / GRAPH).stat()
    name = hashlib.sha256(repr((graph.st_size, graph.st_mtime_ns, texts)).encode()).hexdigest()
    path = user_cache_path("duologue") / "encoders" / f"embedded-{name[:16]}.npy"
    with FileLock(f"{path}.lock"):
        if not path.is_file():
            encode = SentenceEncoder.load(SentenceEncoder.Settings(), folder).encode
            draft = path.with_suffix(".draft.npy")
            np.save(draft, [encode(text).sentence for text in texts])
            draft.replace(path)
    vectors: Vector = np.load(path, allow_pickle=False)
    return vectors
