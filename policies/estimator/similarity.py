"""Measures of how alike an utterance and the known ones are."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

import numpy as np

from duologue.agent.core.decisions import Situation
from duologue.agent.core.plugins import Workbench
from duologue.components.encoder import SentenceEncoder
from duologue.policies.estimator.settings import EstimatorSettings
from duologue.policies.learned import Array, Arrays, terms


class Ragged:
    """Some spans of the known utterances, in arrays where each has a run of one or more items."""

    def __init__(self, starts: Array, spans: Sequence[slice]) -> None:
        self._runs = [slice(starts[span.start], starts[span.stop]) for span in spans]
        self.sizes = np.concatenate([np.diff(starts[s.start : s.stop + 1]) for s in spans])
        self._firsts = self.sizes.cumsum() - self.sizes

    def take(self, items: Array) -> Array:
        return np.concatenate([items[run] for run in self._runs])

    def sums(self, taken: Array) -> Array:
        return np.add.reduceat(taken, self._firsts, axis=-1)


class Similarity(ABC):
    bandwidth: ClassVar[float] = 0.07
    """An utterance that is this much less alike has 1/e of the say."""

    def __init__(self, arrays: Arrays, bench: Workbench) -> None:
        self.arrays = arrays

    @classmethod
    @abstractmethod
    def index(
        cls, known: Sequence[Situation], settings: EstimatorSettings, bench: Workbench
    ) -> Arrays: ...

    @abstractmethod
    def compare(self, situation: Situation, spans: Sequence[slice]) -> Array:
        """The similarity to each known utterance in these spans, at most 1."""


class BiEncoder(Similarity):
    """The cosine of the shared encoder's vectors."""

    @classmethod
    def index(
        cls, known: Sequence[Situation], settings: EstimatorSettings, bench: Workbench
    ) -> Arrays:
        return {"vectors": np.array([situation.embedding for situation in known], np.float32)}

    def compare(self, situation: Situation, spans: Sequence[slice]) -> Array:
        vectors = self.arrays["vectors"]
        return np.concatenate([vectors[span] @ situation.embedding for span in spans])


class OwnEncoder(BiEncoder):
    """The same with another encoder, which costs a second encoding."""

    def __init__(self, arrays: Arrays, bench: Workbench) -> None:
        super().__init__(arrays, bench)
        self._encoder = SentenceEncoder.load(SentenceEncoder.Settings(), bench.folder)

    @classmethod
    def index(
        cls, known: Sequence[Situation], settings: EstimatorSettings, bench: Workbench
    ) -> Arrays:
        chosen = SentenceEncoder.Settings(model=settings.encoder)
        SentenceEncoder.prepare(chosen, bench.pack.config.language, bench.folder, bench.progress)
        encoder = SentenceEncoder.load(chosen, bench.folder)
        vectors = {text: encoder.encode(text).sentence for text in {one.text for one in known}}
        return {"vectors": np.array([vectors[one.text] for one in known], np.float32)}

    def compare(self, situation: Situation, spans: Sequence[slice]) -> Array:
        embedding = self._encoder.encode(situation.text).sentence
        return super().compare(replace(situation, embedding=embedding), spans)


class _Words(Similarity):
    """An inverted index: `words` is sorted, and `holders` says which utterance has each."""

    @classmethod
    def index(
        cls, known: Sequence[Situation], settings: EstimatorSettings, bench: Workbench
    ) -> Arrays:
        pairs = [(word, row) for row, one in enumerate(known) for word in terms(one.text)]
        words, holders = np.array(sorted(pairs), dtype=np.int64).reshape(-1, 2).T
        _, which, counts = np.unique(words, return_inverse=True, return_counts=True)
        sizes = np.bincount(holders, cls.weigh(counts, len(known))[which], len(known))
        return {"words": words, "holders": holders, "sizes": sizes}

    def compare(self, situation: Situation, spans: Sequence[slice]) -> Array:
        words, holders, sizes = (self.arrays[name] for name in ("words", "holders", "sizes"))
        said = terms(situation.text)
        firsts, ends = np.searchsorted(words, said), np.searchsorted(words, said, side="right")
        weights = self.weigh(ends - firsts, len(sizes))
        shared = np.zeros(len(sizes))
        for first, end, weight in zip(firsts, ends, weights, strict=True):
            shared[holders[first:end]] += weight
        alike = shared / np.maximum(self.whole(shared, weights.sum(), sizes), 1)
        return np.concatenate([alike[span] for span in spans])

    @staticmethod
    @abstractmethod
    def weigh(counts: Array, utterances: int) -> Array:
        """What sharing each word is worth, given how many utterances have it."""

    @staticmethod
    @abstractmethod
    def whole(shared: Array, size: float, sizes: Array) -> Array:
        """What the shared words are a share of."""


class Jaccard(_Words):
    @staticmethod
    def weigh(counts: Array, utterances: int) -> Array:
        return np.ones(len(counts))

    @staticmethod
    def whole(shared: Array, size: float, sizes: Array) -> Array:
        union: Array = size + sizes - shared
        return union


class TfIdf(_Words):
    """The cosine of TF-IDF vectors in which a word counts once."""

    @staticmethod
    def weigh(counts: Array, utterances: int) -> Array:
        squared_idf: Array = np.square(np.log((1 + utterances) / (1 + counts)) + 1)
        return squared_idf

    @staticmethod
    def whole(shared: Array, size: float, sizes: Array) -> Array:
        lengths: Array = np.sqrt(size * sizes)
        return lengths
