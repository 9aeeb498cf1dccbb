"""Reads a message as a question: its mended words, its rarest ones, and the parts that ask."""

import re
from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from duologue.agent.core.languages import language_data
from duologue.agent.core.messages import Encoding, Vector
from duologue.agent.core.words import Token, key, words
from duologue.components.skills.parts import pattern_in
from duologue.components.skills.search.respelling import mended
from duologue.components.skills.search.terms import Terms
from duologue.components.text.spelling import Speller

KEY_WORDS, RARE_WORDS = 8, 5
_TWO_TOPICS = ([1, 2], [1, 3], [2, 2], [1, 4], [2, 3])
"""The terms on each side of an "and" that joins two topics, and not the details of a story."""
_READ_CHARACTERS = 1500
"""The encoder reads no further either."""
_SENTENCE_END = r"(?<=[?!\n])|(?<=\.)(?!\d)|(?<=\d\))"


@dataclass(frozen=True)
class Question:
    text: str
    """With its spelling mended."""
    respelt: Mapping[str, str]
    telling: Sequence[Token]
    """Its words but for stop words, as stems."""
    terms: frozenset[str]
    rare: Mapping[str, float]
    """Words that may be names, each with its cosine with the whole."""
    asks: Sequence[str]
    """The parts that ask for something, or else the whole."""
    vector: Vector
    gist: Vector
    """The embedding of the words that fewest pages have, which a long story doesn't dilute."""


class QuestionReader:
    def __init__(
        self,
        folder: Path,
        encode: Callable[[str], Encoding],
        embed: Callable[[str], Vector],
        language: str,
        rarity: Callable[[str], float | None],
    ) -> None:
        """`rarity` is of a word among the pages, from 0 to 1, and None if no page has it."""
        data = language_data(language, "search.yml")
        self._encode, self._embed = encode, embed
        self._rarity, self._terms = rarity, Terms(language)
        self._speller = Speller(folder)
        self._asking = pattern_in(data, "asking")
        self._topics = {
            topic: pattern_in(data["topics"], topic) for topic in data.get("topics", ())
        }
        self._and = re.compile(pattern_in(data, "and").pattern, re.I)
        self._part_end = re.compile(f"{_SENTENCE_END}|{pattern_in(data, 'joins').pattern}", re.I)

    def read(self, text: str) -> Question:
        text, respelt = mended(text[:_READ_CHARACTERS], self._speller, self._rarity)
        terms = self._terms
        telling = [word for word in words(text) if word.folded not in terms.stop_words]
        rarities = {word.folded: self._weight(word.folded) for word in telling}
        rarest = sorted(rarities, key=rarities.__getitem__, reverse=True)[:KEY_WORDS]
        key_words = [word for word in rarities if word in rarest]
        encoding = self._encode(text)
        # The encoder cuts a word that it seldom saw into pieces.
        starts = [start for start, _ in encoding.offsets]
        pieces = {
            word.folded: bisect_left(starts, word.end) - bisect_left(starts, word.start)
            for word in telling
            if text[word.start : word.end].isalnum() and not word.folded[0].isdigit()
        }
        rare = sorted((w for w in pieces if pieces[w] > 1), key=pieces.__getitem__, reverse=True)
        return Question(
            text,
            respelt,
            [word._replace(folded=terms.stem(word.folded)) for word in telling],
            frozenset(terms.of(text)),
            {word: float(self._embed(word) @ encoding.sentence) for word in rare[:RARE_WORDS]},
            self._asks(text),
            encoding.sentence,
            self._embed(" ".join(key_words)) if key_words else encoding.sentence,
        )

    def _asks(self, text: str) -> list[str]:
        """Of "the symptoms and treatment of flu", each half is asked for."""
        terms = self._terms.of
        parts = [self._spelt_out(part.strip(" ,.")) for part in self._part_end.split(text)]
        parts = list(filter(terms, parts))
        asks = [part for part in parts if "?" in part or self._asking.search(key(part))] or [text]
        halves = self._and.split(asks[0])
        # A subject that is named in one half leaves a topic in each: not "aspirin and alcohol".
        sizes = sorted(len(terms(half)) for half in halves)
        return halves if len(parts) == 1 and sizes in _TWO_TOPICS else asks

    def _spelt_out(self, ask: str) -> str:
        topics = (topic for topic, pattern in self._topics.items() if pattern.search(key(ask)))
        return " ".join((ask, *topics))

    def _weight(self, word: str) -> float:
        """A long word that no page has is likelier a name than a short one."""
        rarity = self._rarity(word)
        return len(word) / 8 if rarity is None else rarity
