"""Cross-encoder similarity, which reads both utterances together."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from duologue.agent.core.decisions import Situation
from duologue.agent.core.errors import DuologueError
from duologue.policies.estimator.similarity import BiEncoder
from duologue.policies.learned import Array, Arrays

_PAIRS = 10
_CHARACTERS = 200
_TEXTS = "utterances.json"


class CrossEncoder(BiEncoder):
    """Each pair costs a pass through a transformer, so the bi-encoder picks a few to read."""

    bandwidth = 0.15

    def __init__(self, arrays: Arrays, folder: Path) -> None:
        from duologue.components.encoder.pairs import PairEncoder

        super().__init__(arrays, folder)
        self._texts = json.loads((folder / _TEXTS).read_text(encoding="utf-8"))
        self._encoder = PairEncoder.load(folder)

    @staticmethod
    def prepare(model: str, known: Sequence[Situation], folder: Path) -> None:
        from duologue.components.encoder.pairs import PairEncoder

        PairEncoder.prepare(model, folder, lambda _: None)
        if len(PairEncoder.labels(folder)) != 1:
            raise DuologueError(
                f"{model!r} doesn't give a pair of texts one score. Choose a cross-encoder that "
                "was trained on sentence similarity."
            )
        texts = [situation.text[:_CHARACTERS] for situation in known]
        (folder / _TEXTS).write_text(json.dumps(texts), encoding="utf-8")

    def compare(self, situation: Situation, spans: Sequence[slice]) -> Array:
        cosines = super().compare(situation, spans)
        rows = np.concatenate([np.arange(span.start, span.stop) for span in spans])
        alike = np.full(len(rows), -np.inf)
        for pair in np.argsort(-cosines, kind="stable")[:_PAIRS]:
            reading = self._encoder.read(situation.text[:_CHARACTERS], self._texts[rows[pair]])
            alike[pair] = (1 + np.tanh(reading.logits[0] / 2)) / 2
        return alike
