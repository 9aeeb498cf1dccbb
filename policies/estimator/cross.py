"""Cross-encoder similarity, which reads both utterances together."""

import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import numpy as np

from duologue.agent.core.decisions import Situation
from duologue.policies.estimator.similarity import BiEncoder
from duologue.policies.learned import Array, Arrays

_PAIRS = 9
_CHARACTERS = 200
_TEXTS = "utterances.json"


class CrossEncoder(BiEncoder):
    """Each pair costs a pass through a transformer, so the bi-encoder picks a few to read."""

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
        actions = np.repeat(np.arange(len(spans)), [span.stop - span.start for span in spans])
        nearest = np.argsort(-cosines)
        # Each action's nearest utterance is read before any action's second nearest.
        turn = np.empty(len(rows))
        for action in range(len(spans)):
            own = actions[nearest] == action
            turn[own] = np.arange(own.sum())
        gaps: dict[int, list[float]] = defaultdict(list)
        for pair in nearest[np.argsort(turn, kind="stable")[:_PAIRS]]:
            text = situation.text[:_CHARACTERS] + self._separator + self._texts[rows[pair]]
            logit, one = self._encoder.encode(text).sentence
            gaps[actions[pair]].append((1 + np.tanh(logit / one / 2)) / 2 - cosines[pair])
        # What the cross-encoder makes of an action's nearest utterances goes for its others too.
        shifts = {action: fmean(own) for action, own in gaps.items()}
        lowest = min(shifts.values())
        shift_of = np.array([shifts.get(action, lowest) for action in range(len(spans))])
        alike: Array = np.minimum(cosines + shift_of[actions], 1)
        return alike
