"""Word Mover's Distance: how far one utterance's words must travel to become another's."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from duologue.agent.core.decisions import Situation
from duologue.agent.core.plugins import Workbench
from duologue.agent.core.words import terms
from duologue.policies.estimator.settings import EstimatorSettings
from duologue.policies.estimator.similarity import Ragged, Similarity
from duologue.policies.learned import Array, Arrays

_MAX_WORDS = 24
_VECTORS_KEPT = 4096
_BLUR, _ROUNDS = 0.1, 30
"""Sinkhorn's method moves the words to all known utterances at once. With these it comes within
about 0.05 of the exact distance."""
_UNRELATED = 2**0.5
"""The distance between unit vectors that have nothing in common."""


class WordMovers(Similarity):
    """A word's vector is the shared encoder's for that word alone, so it has no context."""

    def __init__(self, arrays: Arrays, bench: Workbench) -> None:
        super().__init__(arrays, bench)
        self._embed = lru_cache(_VECTORS_KEPT)(lambda word: bench.encode(word).sentence)

    @classmethod
    def index(
        cls, known: Sequence[Situation], settings: EstimatorSettings, bench: Workbench
    ) -> Arrays:
        rows: dict[str, int] = {}
        said = [[rows.setdefault(word, len(rows)) for word in _words(one.text)] for one in known]
        return {
            "vectors": np.array([bench.encode(word).sentence for word in rows], np.float32),
            "words": np.array([row for words in said for row in words], np.int32),
            "word_starts": np.cumsum([0, *map(len, said)]),
        }

    def compare(self, situation: Situation, spans: Sequence[slice]) -> Array:
        said = np.array([self._embed(word) for word in _words(situation.text)])
        known = Ragged(self.arrays["word_starts"], spans)
        apart = np.sqrt((2 - 2 * said @ self.arrays["vectors"].T).clip(0))
        costs = apart[:, known.take(self.arrays["words"])]
        ease, sizes = np.exp(-costs / _BLUR), known.sizes
        sent, shares = np.ones_like(costs), np.repeat(1 / sizes, sizes).astype(np.float32)
        for _ in range(_ROUNDS):
            flows = ease * (shares / (ease * sent).sum(0))
            sent = np.repeat(1 / len(said) / known.sums(flows), sizes, axis=1)
        return 1 - known.sums((sent * flows * costs).sum(0)) / _UNRELATED


def _words(text: str) -> list[str]:
    return terms(text)[:_MAX_WORDS] or [text]
