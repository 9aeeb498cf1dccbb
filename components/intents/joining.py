"""Reads each token through a second encoder too. Two err apart, so they beat either alone."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from duologue.agent.core.messages import Encoding, Vector
from duologue.agent.core.plugins import Workbench
from duologue.components.encoder.sentence import SentenceEncoder
from duologue.components.encoder.unrelated import UNRELATED_TEXTS
from duologue.components.intents.features import unit

_FOLDER, _ORIGINS = "second", "origins.npz"


class SecondEncoder:
    @classmethod
    def write(cls, model: str, bench: Workbench) -> None:
        (folder := bench.folder / _FOLDER).mkdir()
        SentenceEncoder.prepare(SentenceEncoder.Settings(model=model), "", folder, bench.progress)
        np.savez(folder / _ORIGINS, _origin(bench.encode), _origin(_encoder_in(folder)))

    def __init__(self, bench: Workbench) -> None:
        self._encode = _encoder_in(bench.folder / _FOLDER)
        with np.load(bench.folder / _FOLDER / _ORIGINS, allow_pickle=False) as saved:
            self._origins = list(saved.values())

    def joined(self, text: str, first: Encoding) -> Encoding:
        """Each of the first's tokens gains the second's that overlap it."""
        second = self._encode(text)
        own, others = (np.array(each.offsets).reshape(-1, 2) for each in (first, second))
        overlaps = (own[:, :1] < others[:, 1]) & (own[:, 1:] > others[:, 0])
        one, other = (
            unit(each.tokens) - origin
            for each, origin in zip((first, second), self._origins, strict=True)
        )
        return replace(first, tokens=np.hstack([unit(one), unit(overlaps @ other)]))


def _encoder_in(folder: Path) -> Callable[[str], Encoding]:
    return SentenceEncoder.load(SentenceEncoder.Settings(), folder).encode


def _origin(encode: Callable[[str], Encoding]) -> Vector:
    """An encoder that puts all tokens close together would otherwise count for little."""
    mean: Vector = np.concatenate([unit(encode(text).tokens) for text in UNRELATED_TEXTS]).mean(0)
    return mean
