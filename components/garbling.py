"""Doubts the values in a message that is mistyped or stuttered, as a speech recogniser would."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

from pydantic import Field

from duologue.agent.core.languages import language_code
from duologue.agent.core.messages import Entity, Parse, Utterance
from duologue.agent.core.plugins import Component, PluginSettings, Workbench
from duologue.agent.core.words import Token, key, words
from duologue.components.text.spelling import WORDS_RESPELT, is_real


class GarblingSettings(PluginSettings):
    at_most: float = Field(default=0.85, gt=0, le=1)
    """The most confidence that a value in a garbled message keeps."""


@dataclass(frozen=True)
class Garbling:
    at_most: float
    known_words: frozenset[str] | None
    """None where an unknown word is no sign of a typo: in any language but English."""

    Settings = GarblingSettings

    @classmethod
    def train(
        cls, settings: GarblingSettings, bench: Workbench, earlier: Sequence[Component]
    ) -> None:
        """The pack's own words are all it needs."""

    @classmethod
    def load(cls, settings: GarblingSettings, bench: Workbench) -> Self:
        text = " ".join(example.text for example in bench.pack.nlu.examples)
        english = language_code(bench.pack.config.language) == "en"
        return cls(settings.at_most, frozenset(key(text).split()) if english else None)

    def understand(self, utterance: Utterance, parse: Parse) -> Parse:
        if not parse.entities:
            return parse
        typed = words(utterance.text)
        stutters = any(one.folded == other.folded for one, other in pairwise(typed))
        if not (stutters or self._has_typo(typed, parse.entities)):
            return parse
        doubted = (replace(e, confidence=min(e.confidence, self.at_most)) for e in parse.entities)
        return parse.but(entities=tuple(doubted))

    def _has_typo(self, typed: Sequence[Token], entities: Sequence[Entity]) -> bool:
        """A word outside the values that neither the pack nor the speller knows."""
        if self.known_words is None:
            return False
        return any(
            word.folded.isalpha()
            and word.end - word.start == len(word.folded)  # No contraction.
            and not (word.folded in self.known_words or is_real(word.folded))
            and not _inside(word, entities)
            for word in typed[:WORDS_RESPELT]
        )


def _inside(word: Token, entities: Sequence[Entity]) -> bool:
    return any((e.start or 0) <= word.start and word.end <= (e.end or 0) for e in entities)
