"""Which lookups hold a word or a pair of words, so that a part of a name can be known."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from pathlib import Path

import marisa_trie  # type: ignore[import-not-found]

from duologue.agent.core.words import Token, tokenize
from duologue.components.text.spelling import WORDS_RESPELT, Speller

FEWEST_LETTERS = 3
"""A shorter word is one slip from too many others to be read as any of them."""


class Lexicon:
    @staticmethod
    def write(
        folder: Path, tables: Mapping[str, Iterable[str]], language: str, everyday: Iterable[str]
    ) -> None:
        entries = set()
        for kind, table in tables.items():
            for name in table:
                parts = [token.folded for token in tokenize(name) if token.is_word]
                entries |= {(part, kind) for part in (*parts, *map(" ".join, pairwise(parts)))}
        trie = marisa_trie.BytesTrie((part, kind.encode()) for part, kind in sorted(entries))
        trie.save(str(folder / "lexicon.marisa"))
        Speller.write(folder, (part for part, _ in entries), language, everyday)

    def __init__(self, folder: Path) -> None:
        self._entries = marisa_trie.BytesTrie().load(str(folder / "lexicon.marisa"))
        self._speller = Speller(folder)

    def kinds(self, *parts: str) -> list[str]:
        return sorted(kind.decode() for kind in self._entries.get(" ".join(parts), ()))

    def may_name(self, word: str, kind: str) -> bool:
        return kind in self.kinds(word) or not self._speller.is_ordinary(word)

    def marks(self, tokens: Sequence[Token]) -> list[list[str]]:
        """For each token, how it fits into the lookups' names, allowing for misspelling."""
        marks: list[list[str]] = [[] for _ in tokens]
        if not len(self._entries):
            return marks
        previous, previous_word = 0, ""
        for at, token in enumerate(tokens):
            if not token.is_word:
                continue
            word, speller = token.folded, self._speller
            ordinary = speller.is_ordinary(word)
            if not ordinary and not self.kinds(word) and at < WORDS_RESPELT:
                word = next((other for other, _ in speller.respellings(word)), word)
            usage = "everyday" if word in speller.everyday else "other"
            marks[at] += [f"in:{kind}|{usage}" for kind in self.kinds(word)] or [
                f"unlisted|{usage}|{ordinary}"
            ]
            kinds = self._joining if at < WORDS_RESPELT else self.kinds
            for kind in kinds(previous_word, word):
                for member in (previous, at):
                    if marks[member][0].startswith("unlisted"):
                        marks[member][0] = f"in:{kind}|other"
                marks[previous].append(f"opens:{kind}")
                for between in range(previous + 1, at + 1):
                    marks[between].append(f"goes_on:{kind}")
            previous, previous_word = at, word
        return marks

    def _joining(self, first: str, second: str) -> list[str]:
        """One of the pair may be shorter or longer than listed: "cook uni", "mountain view"."""
        if kinds := self.kinds(first, second):
            return kinds
        pairs = []
        if self._may_differ(second) and self.kinds(first):
            pairs += [f"{first} {form}" for form in self._forms(second)]
            pairs.append(next(self._entries.iterkeys(f"{first} {second}"), ""))
        if self._may_differ(first) and self.kinds(second):
            pairs += [f"{form} {second}" for form in self._forms(first)]
        return next(filter(None, map(self.kinds, pairs)), [])

    def _may_differ(self, word: str) -> bool:
        return len(word) >= FEWEST_LETTERS and word.isalpha() and word not in self._speller.everyday

    def _forms(self, word: str) -> tuple[str, ...]:
        """Abbreviations like St, Ave, Rd and Hwy, and other spellings."""
        short = word[:3], word[0] + word[-2:], *(word[0] + letter for letter in word[1:12])
        return (*short, *(other for other, _ in self._speller.neighbours(word)))
