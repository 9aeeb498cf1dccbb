"""Runs the reader's network, and settles which words are which slot's."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import TypeAlias

import numpy as np
import onnxruntime

from duologue.agent.core.languages import language_code
from duologue.agent.core.messages import Encoding, Vector
from duologue.agent.core.plugins import Workbench
from duologue.components.encoder.graph import THREADS
from duologue.components.networks import open_session
from duologue.components.reader.inputs import ACTS, FLAGS, LANGUAGES, WIDTH, Scene, arrays_for

WEIGHTS = {
    WIDTH: Path(__file__).with_name("reader.onnx"),
    3 * WIDTH: Path(__file__).with_name("multilingual.onnx"),
}
"""By the width of the encoder's states that they take."""
_CONCEIVABLE = 1e-3
_WITH_ITS_STOP = re.compile(r"(?<=\d)[.,:)]+$")
_opened = cache(open_session)

Span: TypeAlias = tuple[int, int]


@dataclass(frozen=True)
class Spans:
    """The probability of each run of tokens, by its first and its last."""

    odds: Vector
    offsets: Sequence[Span]

    def likeliest(self, count: int) -> list[tuple[Span, float]]:
        """In no order."""
        best = np.argpartition(-self.odds, min(count, self.odds.size) - 1, axis=None)[:count]
        places = (divmod(int(at), len(self.odds)) for at in best)
        return [
            ((self.offsets[a][0], self.offsets[b][1]), float(self.odds[a, b])) for a, b in places
        ]

    def exactly(self, span: Span) -> float:
        own = self._tokens_in(span)
        return float(self.odds[own[0], own[-1]]) if own else 0.0

    def touching(self, span: Span) -> float:
        """The probability that the value has some of these words."""
        own = self._tokens_in(span)
        return float(self.odds[: own[-1] + 1, own[0] :].sum()) if own else 0.0

    def given(self, silence: float) -> "Spans":
        """With the chance that the slot has no value here weighed down to this share of itself."""
        some = float(self.odds.sum())
        return Spans(self.odds / np.float32(some + (1 - some) * silence), self.offsets)

    def beyond(self, span: Span) -> "Spans":
        """Given that the value has all of these words, and more."""
        odds, own = np.zeros_like(self.odds), self._tokens_in(span)
        if own:
            odds[: own[0] + 1, own[-1] :] = self.odds[: own[0] + 1, own[-1] :]
            odds[own[0], own[-1]] = 0
        left = float(odds.sum())
        if left <= _CONCEIVABLE and 0 < len(own) < len(odds):
            odds[0, -1], left = 1, 2  # The whole message, as an even chance.
        return Spans(odds / np.float32(left), self.offsets) if left > _CONCEIVABLE else self

    def not_ending(self, words: Collection[Span], share: float) -> "Spans":
        """With this share of each span that ends in one of these words given to a shorter one."""
        odds = self.odds.copy()
        for own in filter(None, map(self._tokens_in, words)):
            # A whole message is left as it is.
            firsts = slice(int(own[-1] == len(self.offsets) - 1), own[0])
            odds[firsts, own[0] - 1] += share * odds[firsts, own[-1]]
            odds[firsts, own[-1]] *= 1 - share
        return Spans(odds, self.offsets)

    def leaning(self, span: Span, share: float) -> "Spans":
        """With this share of the say given to someone who holds that these words are the value."""
        odds = self.odds * np.float32(1 - share)
        if own := self._tokens_in(span):
            odds[own[0], own[-1]] += share
        return Spans(odds, self.offsets)

    def avoiding(self, span: Span, share: float) -> "Spans":
        """The same, for someone who holds that they are another slot's."""
        odds = self.odds.copy()
        if own := self._tokens_in(span):
            odds[: own[-1] + 1, own[0] :] *= 1 - share
        return Spans(odds, self.offsets)

    def _tokens_in(self, span: Span) -> list[int]:
        return [at for at, (a, b) in enumerate(self.offsets) if a < span[1] and b > span[0]]


@dataclass(frozen=True)
class SlotHearing:
    value: Spans
    refused: Spans
    flags: Mapping[str, float]
    """These and the value's spans add up to 1."""


@dataclass(frozen=True)
class Hearing:
    slots: Sequence[SlotHearing]
    acts: Mapping[str, float]
    refusals: Sequence[Span]
    """Words that rule out a request."""


def network_for(bench: Workbench) -> onnxruntime.InferenceSession | None:
    """None in a language that it doesn't know, or with another encoder."""
    states = bench.encode("").middle
    width = 0 if states is None else states.shape[1]
    known = LANGUAGES[:1] if width == WIDTH else LANGUAGES
    suits = width in WEIGHTS and language_code(bench.pack.config.language) in known
    return _opened(WEIGHTS[width], THREADS) if suits else None


def hear(
    network: onnxruntime.InferenceSession, text: str, encoding: Encoding, scene: Scene
) -> Hearing:
    inputs = {key: array[None] for key, array in arrays_for(text, encoding, scene).items()}
    starts, ends, flags, acts, refusals = (each[0] for each in network.run(None, inputs))
    # The multilingual tokenizer has pieces such as "12.".
    offsets = [(a, a + len(_WITH_ITS_STOP.sub("", text[a:b]))) for a, b in encoding.offsets]
    # A value that runs as far as the encoder reads goes on to the end of the message.
    if encoding.offsets[-1][1] < len(text.rstrip()):
        offsets[-1] = offsets[-1][0], len(text.rstrip())
    own = slice(1, len(offsets) + 1)
    logits = starts[:, :, own, None] + ends[:, :, None, own]
    logits = np.where(np.tri(len(offsets), k=-1, dtype=bool), -np.inf, logits)
    values, flags = _softmax(logits[0], flags)
    refused, _ = _softmax(logits[1], np.zeros((len(flags), 1), np.float32))
    slots = [
        SlotHearing(Spans(new, offsets), Spans(old, offsets), dict(zip(FLAGS, said, strict=True)))
        for new, old, said in zip(values, refused, flags.tolist(), strict=True)
    ]
    runs = groupby(zip(offsets, refusals[own] > 0, strict=True), key=lambda token: token[1])
    ruled_out = [[span for span, _ in run] for is_refusal, run in runs if is_refusal]
    return Hearing(
        slots,
        dict(zip(ACTS, ((1 + np.tanh(acts / 2)) / 2).tolist(), strict=True)),
        [(run[0][0], run[-1][1]) for run in ruled_out],
    )


def _softmax(spans: Vector, flags: Vector) -> tuple[Vector, Vector]:
    """For each slot, over its spans and its flags together."""
    top = np.maximum(spans.max(axis=(1, 2)), flags.max(axis=1))[:, None]
    spans, flags = np.exp(spans - top[:, None]), np.exp(flags - top)
    total = (spans.sum(axis=(1, 2)) + flags.sum(axis=1))[:, None]
    return spans / total[:, None], flags / total
