"""The pretrained model: the log-odds of each kind of emergency, by wording and by meaning.

`python -m benchmarks.emergency_weights` trains it. The two halves are trained apart, as they err
apart: wording is deaf to paraphrase, and meaning to how grave a thing is.
"""

from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from duologue.agent.core.messages import Encoding, Vector
from duologue.agent.core.words import key
from duologue.components.networks import open_session

WEIGHTS = Path(__file__).with_name("weights")
WORDING, MEANING = "wording.npz", "meaning.onnx"
PROBE = "Is this the encoder that the model was trained on?"
BUCKETS = 2**17
_LETTER_RUNS = (3, 4, 5)
_PADDING = 20
"""Counted with a text's runs when they are scaled, so that a lone word is not made loud."""
_WORDING_SHARE = 0.55
"""It caught the most of the held-out examples, for as many false alarms."""
_SAME_ENCODER = 0.98
"""A cosine. Exports of one encoder differ by their rounding."""

Encode = Callable[[str], Encoding]


def runs(text: str) -> tuple[NDArray[np.int64], float]:
    """A text's runs of letters and of words, hashed to buckets, and what each is worth."""
    plain = key(text)
    spaced, words = f" {plain} ", plain.split()
    found = {spaced[i : i + n] for n in _LETTER_RUNS for i in range(len(spaced) - n + 1)}
    found.update(f"={word}" for word in words)
    found.update(f"{one}={other}" for one, other in pairwise(["", *words, ""]))
    buckets = np.unique([crc32(run.encode()) % BUCKETS for run in found])
    return buckets, float((len(buckets) + _PADDING) ** -0.5)


def is_trained_on(encode: Encode) -> bool:
    with np.load(WEIGHTS / WORDING) as arrays:
        trained, given = arrays["probe"], encode(PROBE).sentence
    return trained.shape == given.shape and bool(trained @ given > _SAME_ENCODER)


class Model:
    def __init__(self, encode: Encode | None) -> None:
        """Without the encoder that it was trained on, it goes by wording alone."""
        with np.load(WEIGHTS / WORDING) as arrays:
            self._weights, self._bias = arrays["weights"].astype(np.float32), arrays["bias"]
            self._offset = float(arrays["offset"])
            self.vocabulary = {word: rank for rank, word in enumerate(arrays["words"].tolist())}
        self._network, self._encode = open_session(WEIGHTS / MEANING), encode

    def by_wording(self, text: str) -> Vector:
        buckets, worth = runs(text)
        odds: Vector = self._weights[buckets].sum(0) * worth + self._bias + self._offset
        return odds

    def odds(self, text: str) -> Vector:
        encoding = self._encode(text) if self._encode else None
        if encoding is None or not len(encoding.tokens):
            return self.by_wording(text)
        inputs = {"tokens": encoding.tokens[None], "sentence": encoding.sentence[None]}
        ((ordinary, *kinds),) = self._network.run(None, inputs)[0]
        meaning = np.array(kinds) - ordinary + self._offset
        odds: Vector = _WORDING_SHARE * self.by_wording(text) + (1 - _WORDING_SHARE) * meaning
        return odds
