"""The speller. It mends slips, and never takes a real word or a name for one."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from pathlib import Path

import marisa_trie  # type: ignore[import-not-found]
from rapidfuzz import process
from rapidfuzz.distance import OSA

from duologue.agent.core.languages import language_code
from duologue.agent.core.words import fold

WORDS_RESPELT = 100
"""Misspellings are looked for this far into a text, which bounds the cost of a long one."""
_LONGEST_WORD = 40
_SHORTEST_TARGET = 4
"""Nearly any three letters are one slip from a shorter word."""
_TWO_SLIPS_FROM = 8
"""Letters. In a shorter word, two slips leave too little of it."""
_MOST_NEIGHBOURS = 5
REAL_WORDS = Path(__file__).with_name("real_words.marisa")
"""English words, places and people's names. `python -m benchmarks.real_words` writes it."""


def is_real(word: str) -> bool:
    """Whether a folded word is a known word or name."""
    return word in _real_words()


def neighbours(word: str, targets: Collection[str], reach: int = 1) -> list[tuple[str, int]]:
    """The other targets within some edits, the nearest first. The word may well be a real one."""
    close = process.extract(word, targets, scorer=OSA.distance, score_cutoff=reach, limit=None)
    return sorted(((other, int(edits)) for other, edits, _ in close if edits), key=_nearest)


def slips(word: str, targets: Collection[str]) -> list[str]:
    """The few targets that a folded word may be one slip from. First letters are seldom wrong."""
    if word in targets or len(word) > _LONGEST_WORD or is_real(word):
        return []
    near = (other for other, _ in neighbours(word, targets))
    return [other for other in near if other[0] == word[:1] and len(other) >= _SHORTEST_TARGET]


@cache
def _real_words() -> marisa_trie.Trie:
    return marisa_trie.Trie().mmap(str(REAL_WORDS))


def _nearest(neighbour: tuple[str, int]) -> tuple[int, str]:
    return neighbour[1], neighbour[0]


@cache
def dictionary(language: str) -> marisa_trie.Trie:
    """The language's words, or none where pyspellchecker has none. For training only."""
    from spellchecker import SpellChecker

    code = language_code(language)
    known = SpellChecker(language=code) if code in SpellChecker.languages() else ()
    return marisa_trie.Trie(fold(word) for word in known if "'" not in word)


class Speller:
    """For lists of any length, indexed in training. Works on folded words."""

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

    def is_real(self, word: str) -> bool:
        """Ordinary, or somebody's name."""
        return self.is_ordinary(word) or is_real(word)

    def respellings(self, word: str) -> tuple[tuple[str, int], ...]:
        """What a misspelt word may stand for, each with its distance. Nothing for a real word."""
        return () if self.is_real(word) else self.neighbours(word)

    def neighbours(self, word: str) -> tuple[tuple[str, int], ...]:
        """The closest other words, even of a real one: for a caller that has other evidence."""
        return self._remembered(word) if 3 <= len(word) <= _LONGEST_WORD and word.isalpha() else ()

    def _search(self, word: str) -> tuple[tuple[str, int], ...]:
        reach = 1 if len(word) < _TWO_SLIPS_FROM or self.is_real(word) else 2
        close = {
            neighbour
            for length in range(len(word) - reach, len(word) + reach + 1)
            for shelf in _shelves(word, length)
            for neighbour in neighbours(word, self._shelf(shelf), reach)
        }
        return tuple(sorted(close, key=_nearest)[:_MOST_NEIGHBOURS])


def _shelves(word: str, length: int) -> tuple[str, str]:
    """A slip seldom changes both ends of a word, so only these two shelves are searched."""
    return f"{word[0]}{length}", f"{length}{word[-1]}"
