"""Doubts the values in a message that is mistyped or stuttered, as a speech recogniser would."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

from pydantic import Field

from duologue.agent.core.languages import language_code
from duologue.agent.core.messages import Entity, Parse, Utterance
from duologue.agent.core.plugins import Component, PluginSettings, Workbench

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")


class GarblingSettings(PluginSettings):
    at_most: float = Field(default=0.85, gt=0, le=1)
    """The most confidence that a value in a garbled message keeps."""


@dataclass(frozen=True)
class Garbling:
    at_most: float
    known_words: frozenset[str] | None
    """None where a word in several pieces is no sign of a typo: in any language but English."""

    Settings = GarblingSettings

    @classmethod
    def train(
        cls, settings: GarblingSettings, bench: Workbench, earlier: Sequence[Component]
    ) -> None:
        """The pack's own words are all it needs."""

    @classmethod
    def load(cls, settings: GarblingSettings, bench: Workbench) -> Self:
        text = " ".join(example.text for example in bench.pack.nlu.examples).casefold()
        english = language_code(bench.pack.config.language) == "en"
        return cls(settings.at_most, frozenset(_WORD.findall(text)) if english else None)

    def understand(self, utterance: Utterance, parse: Parse) -> Parse:
        if not parse.entities:
            return parse
        words = list(_WORD.finditer(utterance.text))
        stutters = any(one[0].casefold() == other[0].casefold() for one, other in pairwise(words))
        if not (stutters or self._has_typo(utterance, words, parse.entities)):
            return parse
        doubted = (replace(e, confidence=min(e.confidence, self.at_most)) for e in parse.entities)
        return replace(parse, entities=tuple(doubted))

    def _has_typo(
        self, utterance: Utterance, words: list[re.Match[str]], entities: Sequence[Entity]
    ) -> bool:
        """A word outside the values that neither the pack nor the encoder knows."""
        if self.known_words is None:
            return False
        pieces = set(utterance.encoding.offsets)
        read_to = max((end for _, end in pieces), default=0)
        return any(
            word[0].isalpha()
            and word.span() not in pieces
            and word[0].casefold() not in self.known_words
            and not _inside(word, entities)
            for word in words
            if word.end() <= read_to
        )


def _inside(word: re.Match[str], entities: Sequence[Entity]) -> bool:
    return any((e.start or 0) <= word.start() and word.end() <= (e.end or 0) for e in entities)
