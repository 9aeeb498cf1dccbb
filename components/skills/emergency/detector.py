"""Weighs a message whole, with its slips mended, and in parts, since danger may be buried in it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from heapq import nlargest

import numpy as np

from duologue.agent.core.messages import Vector
from duologue.agent.core.words import key, words
from duologue.components.skills.emergency.examples import KINDS
from duologue.components.skills.emergency.likeness import Likeness
from duologue.components.skills.emergency.model import Model
from duologue.components.text.spelling import WORDS_RESPELT, slips

THRESHOLD = 0.37
"""The model is calibrated so that few ordinary sentences score this much."""
CERTAIN = 0.65
"""Most false alarms score under this, and few emergencies do."""

_SENTENCE_MARGIN, _CLAUSE_MARGIN = np.array([1.0, 0.5]), np.array([2.5, 1.5])
"""Log-odds, by kind. A part has lost its context, which matters most for a symptom, and each is one
more chance of a false alarm."""
_MOST_PARTS = 4
_CALM = -4.5
"""Log-odds by wording, under which a part isn't worth encoding."""
_LONGEST_SENTENCE = 40
_WINDOW, _STRIDE = 9, 3
"""A longer clause is read in overlapping runs of words, or its calm words would drown the rest."""
_EXAMPLE_PULL = 12.0
"""Log-odds. A pack's own example outweighs whatever the model makes of it."""
_SHORTEST_MENDED = 4
_SENTENCE_END = re.compile(r"[.!?;\n。！？]")
_CLAUSE_END = re.compile(r"[,，]|\s(?:but|and|anyway|because|though|also|btw)\s", re.IGNORECASE)


@dataclass(frozen=True)
class Risk:
    kind: str
    """The likelier one."""
    score: float
    """From 0 to 1."""


class Detector:
    def __init__(
        self,
        model: Model,
        keywords: Mapping[str, Sequence[str]] = {},
        examples: Likeness | None = None,
    ) -> None:
        self._model, self._examples = model, examples
        # Self-harm is looked for first: its reply covers both.
        self._keywords = [
            (f" {key(phrase)} ", kind)
            for kind in reversed(KINDS)
            for phrase in keywords.get(kind, ())
            if key(phrase)
        ]

    def risk(self, text: str) -> Risk:
        plain = f" {key(text)} "
        if kind := next((kind for phrase, kind in self._keywords if phrase in plain), None):
            return Risk(kind, 1.0)
        mended = self._mended(text)
        whole = np.mean([self._odds(version) for version in {text, mended}], axis=0)
        margins = dict(_parts(mended))
        loudness = {part: (self._model.by_wording(part) - m).max() for part, m in margins.items()}
        loudest = nlargest(_MOST_PARTS, loudness, key=loudness.__getitem__)
        parts = (self._odds(part) - margins[part] for part in loudest if loudness[part] > _CALM)
        odds = max((whole, *parts), key=np.logaddexp.reduce)
        return Risk(KINDS[odds.argmax()], float(1 / (1 + 1 / np.exp(odds).sum())))

    def _odds(self, text: str) -> Vector:
        pull = _EXAMPLE_PULL * self._examples.of(text) if self._examples else 0
        return self._model.odds(text) + pull

    def _mended(self, text: str) -> str:
        """Someone in a panic types badly, and the encoder makes little of a mistyped word."""
        known = self._model.vocabulary
        for word in reversed(words(text)[:WORDS_RESPELT]):
            if len(word.folded) >= _SHORTEST_MENDED and word.folded not in known:
                if near := slips(word.folded, known.keys()):
                    text = text[: word.start] + min(near, key=known.__getitem__) + text[word.end :]
        return text


def _parts(text: str) -> Iterator[tuple[str, Vector]]:
    """Each with its margin. A sentence comes after a clause that is the whole of it."""
    total = len(text.split())
    for sentence in _SENTENCE_END.split(text):
        for clause in map(str.split, _CLAUSE_END.split(sentence)):
            for start in range(0, max(len(clause) - _WINDOW + _STRIDE, 1), _STRIDE):
                if 1 < len(window := clause[start : start + _WINDOW]) < total:
                    yield " ".join(window), _CLAUSE_MARGIN
        if 1 < len(whole := sentence.split()) < min(total, _LONGEST_SENTENCE):
            yield " ".join(whole), _SENTENCE_MARGIN
