"""Cross-encoder similarity, which reads both utterances together."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from duologue.agent.core.decisions import Situation
from duologue.policies.estimator.similarity import BiEncoder
from duologue.policies.learned import Array, Arrays

_PAIRS = 10
_CHARACTERS = 200
_TEXTS = "utterances.json"


class CrossEncoder(BiEncoder):
    """Each pair costs a pass through a transformer, so the bi-encoder picks a few to read."""

    bandwidth = 0.15

    def __init__(self, arrays: Arrays, folder: Path) -> None:
        from duologue.components.encoder import SentenceEncoder

        super().__init__(arrays, folder)
        self._separator, self._texts = json.loads((folder / _TEXTS).read_text(encoding="utf-8"))
        self._encoder = SentenceEncoder.load(SentenceEncoder.Settings(), folder)

    @staticmethod
    def prepare(model: str, known: Sequence[Situation], folder: Path) -> None:
        from duologue.policies.estimator.cross_export import exported

        files, separator = exported(model)
        for name, content in files.items():
            (folder / name).write_bytes(content)
        texts = [situation.text[:_CHARACTERS] for situation in known]
        (folder / _TEXTS).write_text(json.dumps([separator, texts]), encoding="utf-8")

    def compare(self, situation: Situation, spans: Sequence[slice]) -> Array:
        cosines = super().compare(situation, spans)
        rows = np.concatenate([np.arange(span.start, span.stop) for span in spans])
        alike = np.full(len(rows), -np.inf)
        for pair in np.argsort(-cosines, kind="stable")[:_PAIRS]:
            text = situation.text[:_CHARACTERS] + self._separator + self._texts[rows[pair]]
            logit, one = self._encoder.encode(text).sentence
            alike[pair] = (1 + np.tanh(logit / one / 2)) / 2
        return alike
