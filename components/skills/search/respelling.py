"""Mends a question's slips toward the words of the pages, by their letters and their sound."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

from jellyfish import metaphone
from rapidfuzz.distance import OSA

from duologue.agent.core.words import fold, words
from duologue.components.text.spelling import WORDS_RESPELT, Speller

_SHORTEST, _SHORTEST_OTHER = 4, 7
"""The letters of a name's word, and of any other, that a slip is mended to."""
_LONGEST_ACRONYM = 5
"""Up to this length, a word is one letter from many that it doesn't mean."""
_TWO_SLIPS_FROM = 12
"""Letters. Shorter names are often two letters from another: "dyspraxia", "dysphagia"."""
_LIKE_BY_EAR = 0.65
"""The share of letters that a name keeps when it is spelt as it sounds: "newmonia"."""
_SOUND_BONUS, _NAME_BONUS, _RARITY_COST = 0.8, 0.5, 0.3
"""In edits: what makes one respelling likelier than another."""


class Respeller:
    @staticmethod
    def write(folder: Path, names: Iterable[str], texts: Iterable[str], language: str) -> None:
        named, others = (
            {w.folded for text in each for w in words(text)} for each in (names, texts)
        )
        sounds = defaultdict(list)
        for word in sorted(filter(str.isalpha, named)):
            sounds[_sound(word)].append(word)
        (folder / "names.json").write_text(json.dumps(sounds), encoding="utf-8")
        Speller.write(folder, named | others, language, ())

    def __init__(self, folder: Path, rarity: Callable[[str], float | None]) -> None:
        """`rarity` is None for a word that no page has."""
        self._sounds = json.loads((folder / "names.json").read_bytes())
        self._names = frozenset(word for each in self._sounds.values() for word in each)
        self._speller, self._rarity = Speller(folder), rarity

    def mended(self, text: str) -> tuple[str, dict[str, str]]:
        """The text, and what was put for each word that was changed."""
        changes: dict[str, str] = {}
        typed = words(text)[:WORDS_RESPELT]
        while typed:
            last = first = typed.pop()
            if typed and (better := self._joined(text[typed[-1].start : last.end])):
                first = typed.pop()
            else:
                better = self._meant(text[last.start : last.end])
            if better:
                changes = {text[first.start : last.end]: better, **changes}
                text = text[: first.start] + better + text[last.end :]
        return text, changes

    def _joined(self, pair: str) -> str | None:
        """A name that was typed as two words: "chicken pox"."""
        first, _, second = fold(pair).partition(" ")
        if len(first) < _SHORTEST or len(second) < _SHORTEST - 1:
            return None
        whole = (self._meant(first) or first) + (self._meant(second) or second)
        return whole if whole in self._names else None

    def _meant(self, typed: str) -> str | None:
        word = fold(typed)
        if len(word) < _SHORTEST or not word.isalpha() or self._speller.is_real(word):
            return None
        if self._rarity(word) is not None or (typed.isupper() and len(word) <= _LONGEST_ACRONYM):
            return None
        sound = _sound(word)
        typos = (
            other
            for other, edits in self._speller.respellings(word)
            if len(other) >= (_SHORTEST if other in self._names else _SHORTEST_OTHER)
            if _sound(other) == sound
            or (edits == 1 and other[0] == word[0] and len(word) > _LONGEST_ACRONYM)
            or (len(word) >= _TWO_SLIPS_FROM and other in self._names and other[0] == word[0])
            or sorted(other) == sorted(word)
        )
        by_ear = (
            name
            for name in self._sounds.get(sound, ())
            if OSA.normalized_similarity(word, name) >= _LIKE_BY_EAR
        )

        def cost(other: str) -> float:
            bonus = _SOUND_BONUS * (_sound(other) == sound) + _NAME_BONUS * (other in self._names)
            return OSA.distance(word, other) - bonus + _RARITY_COST * (self._rarity(other) or 0)

        return min(sorted({*typos, *by_ear}), key=cost, default=None)


def _sound(word: str) -> str:
    """Metaphone sounds the silent letters of "diarrhea" and "psoriasis"."""
    return metaphone(re.sub("(?<=r)h|^p(?=s)", "", word))
