"""Tells ordinary words from misspelt names, and says which names they may stand for."""

import json
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

import marisa_trie  # type: ignore[import-not-found]
from rapidfuzz import process
from rapidfuzz.distance import OSA

from duologue.agent.core.languages import language_code
from duologue.components.entities.words import fold

WORDS_RESPELT = 100
"""Misspellings are looked for this far into a text, which bounds the cost of a long one."""
_LONGEST_WORD = 40


@cache
def dictionary(language: str) -> marisa_trie.Trie:
    """The language's words, or none where pyspellchecker has none. For training only."""
    from spellchecker import SpellChecker

    code = language_code(language)
    known = SpellChecker(language=code) if code in SpellChecker.languages() else ()
    return marisa_trie.Trie(fold(word) for word in known if "'" not in word)


class Speller:
    """Works on folded words."""

    @staticmethod
    def write(
        folder: Path, name_words: Iterable[str], language: str, everyday: Iterable[str]
    ) -> None:
        """`everyday` are the pack's own words, which count as ordinary like the dictionary's."""
        shelves = defaultdict(list)
        for word in sorted(set(name_words)):
            if word.isalpha() and len(word) > 2:
                for shelf in _shelves(word, len(word)):
                    shelves[shelf].append(word)
        spellings = {
            "shelves": {shelf: " ".join(shelved) for shelf, shelved in shelves.items()},
            "everyday": sorted(set(everyday)),
        }
        (folder / "spellings.json").write_text(json.dumps(spellings), encoding="utf-8")
        ordinary = dictionary(language) if shelves else marisa_trie.Trie()
        ordinary.save(str(folder / "dictionary.marisa"))

    def __init__(self, folder: Path) -> None:
        spellings = json.loads((folder / "spellings.json").read_text(encoding="utf-8"))
        self.everyday = frozenset(spellings["everyday"])
        self._dictionary = marisa_trie.Trie().load(str(folder / "dictionary.marisa"))
        shelves = spellings["shelves"]
        self._shelf = lru_cache(4096)(lambda shelf: shelves.get(shelf, "").split())
        self._remembered = lru_cache(4096)(self._search)

    def is_ordinary(self, word: str) -> bool:
        return word in self.everyday or word in self._dictionary

    def respellings(self, word: str) -> tuple[tuple[str, int], ...]:
        """The closest other words of any name, each with its distance."""
        return self._remembered(word) if 3 <= len(word) <= _LONGEST_WORD and word.isalpha() else ()

    def _search(self, word: str) -> tuple[tuple[str, int], ...]:
        reach = 1 if len(word) < 8 or self.is_ordinary(word) else 2
        close = {
            (distance, other)
            for length in range(len(word) - reach, len(word) + reach + 1)
            for name in _shelves(word, length)
            if (shelf := self._shelf(name))
            for other, distance, _ in process.extract(
                word, shelf, scorer=OSA.distance, score_cutoff=reach
            )
            if distance
        }
        return tuple((other, int(distance)) for distance, other in sorted(close)[:5])


def _shelves(word: str, length: int) -> tuple[str, str]:
    """A slip seldom changes both ends of a word, so only these two shelves are searched."""
    return f"{word[0]}{length}", f"{length}{word[-1]}"
