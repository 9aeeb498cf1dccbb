"""Cross-encoder similarity, which reads both utterances together."""

import json
from collections.abc import Sequence
from itertools import islice

import numpy as np

from duologue.agent.core.decisions import Situation
from duologue.agent.core.errors import DuologueError
from duologue.agent.core.plugins import Workbench
from duologue.policies.estimator.settings import EstimatorSettings
from duologue.policies.estimator.similarity import BiEncoder
from duologue.policies.learned import Array, Arrays

_PAIRS = 10
_CHARACTERS = 200
_TEXTS = "utterances.json"


class CrossEncoder(BiEncoder):
    """Each pair costs a pass through a transformer, so the bi-encoder picks a few to read."""

    bandwidth = 0.15

    def __init__(self, arrays: Arrays, bench: Workbench) -> None:
        from duologue.components.encoder.pairs import PairEncoder

        super().__init__(arrays, bench)
        self._texts = json.loads((bench.folder / _TEXTS).read_text(encoding="utf-8"))
        self._encoder = PairEncoder.load(bench.folder)

    @classmethod
    def index(
        cls, known: Sequence[Situation], settings: EstimatorSettings, bench: Workbench
    ) -> Arrays:
        from duologue.components.encoder.pairs import PairEncoder

        model, folder = settings.cross_encoder, bench.folder
        PairEncoder.prepare(model, folder, bench.progress)
        if len(PairEncoder.labels(folder)) != 1:
            raise DuologueError(
                f"{model!r} doesn't give a pair of texts one score. Choose a cross-encoder that "
                "was trained on sentence similarity."
            )
        texts = [situation.text[:_CHARACTERS] for situation in known]
        (folder / _TEXTS).write_text(json.dumps(texts), encoding="utf-8")
        return super().index(known, settings, bench)

    def compare(self, situation: Situation, spans: Sequence[slice]) -> Array:
        cosines = super().compare(situation, spans)
        rows = np.concatenate([np.arange(span.start, span.stop) for span in spans])
        nearest = dict.fromkeys(self._texts[row] for row in rows[np.argsort(-cosines)].tolist())
        alike = {}
        for text in islice(nearest, _PAIRS):
            reading = self._encoder.read(situation.text[:_CHARACTERS], text)
            alike[text] = (1 + np.tanh(reading.logits[0] / 2)) / 2
        return np.array([alike.get(self._texts[row], -np.inf) for row in rows.tolist()])
