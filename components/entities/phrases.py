"""Finds the names of a list, of any length, in a text: as written, or misspelt."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import marisa_trie  # type: ignore[import-not-found]
from rapidfuzz.distance import OSA

from duologue.agent.core.words import Token, fold, key, words
from duologue.components.text.spelling import WORDS_RESPELT, Speller

_SHORTEST_MISSPELT = 5
_MOST_EDITS = 2
_RUN_TOGETHER = range(6, 25)
"""The letters in a word that may be two with the space left out."""
_VOUCHING_LETTERS = 8
"""So much of a name, spelt right, makes it unlikely that a real word in it was meant."""
_SMALL_WORD = 3
"""Letters. Words this short join up into names by chance."""


@dataclass(frozen=True)
class Phrase:
    text: str
    label: str
    value: str


@dataclass(frozen=True)
class Match:
    phrase: Phrase
    start: int
    end: int
    edits: int
    """Letters changed to make it fit; 0 is exact."""


class PhraseMatcher:
    """Ignores case, accents and punctuation, and keeps to word boundaries."""

    @staticmethod
    def write(
        folder: Path, phrases: Iterable[Phrase], language: str, everyday: Iterable[str] = ()
    ) -> None:
        """No word of the language's dictionary, or of `everyday`, is taken for a misspelling."""
        keyed = [(key(phrase.text), phrase) for phrase in dict.fromkeys(phrases)]
        keyed = [(name, phrase) for name, phrase in keyed if name]
        marisa_trie.BytesTrie(
            (f"{name} ", json.dumps([p.label, p.text, *{p.value} - {p.text}]).encode())
            for name, p in keyed
        ).save(str(folder / "phrases.marisa"))
        Speller.write(folder, (w for name, _ in keyed for w in name.split()), language, everyday)

    def __init__(self, folder: Path) -> None:
        self._phrases = marisa_trie.BytesTrie().load(str(folder / "phrases.marisa"))
        self.speller = Speller(folder)

    def find(self, text: str, misspelt: bool = True) -> list[Match]:
        """From the left, the longest match at each place: one for each label that has it."""
        if not len(self._phrases):
            return []
        typed = words(text)
        found: list[Match] = []
        first = 0
        while first < len(typed):
            budget = _MOST_EDITS if misspelt and first < WORDS_RESPELT else 0
            readings = [
                (after, -edits, name)
                for name, after, edits in self._read(text, typed, first, "", 0, budget)
                if not edits or self._plausible(typed[first:after], name, edits)
            ]
            if not readings:
                first += 1
                continue
            after, edits, name = max(readings)
            found += self._matches(text, typed[first].start, typed[after - 1].end, name, -edits)
            first = after
        return found

    def _read(
        self, text: str, typed: list[Token], at: int, name: str, edits: int, budget: int
    ) -> Iterator[tuple[str, int, int]]:
        """Each name that continues `name` from word `at`, with the word after it and its edits."""
        if at == len(typed):
            return
        word = typed[at].folded
        steps = [(word, 1, 0)]
        if _possessive(text, typed[at].end):
            steps.append((word[:-1], 1, 0))
        if edits < budget:
            steps += [(other, 1, cost) for other, cost in self.speller.neighbours(word)]
            if at + 1 < len(typed) and (word + typed[at + 1].folded).isalpha():
                steps.append((word + typed[at + 1].folded, 2, 1))
            if len(word) in _RUN_TOGETHER and not self.speller.is_real(word):
                steps += [(f"{word[:n]} {word[n:]}", 1, 1) for n in range(2, len(word) - 1)]
        for step, used, cost in steps:
            longer = f"{name}{step} "
            if edits + cost <= budget and next(self._phrases.iterkeys(longer), None):
                if longer in self._phrases:
                    yield longer, at + used, edits + cost
                yield from self._read(text, typed, at + used, longer, edits + cost, budget)

    def _plausible(self, typed: list[Token], name: str, edits: int) -> bool:
        letters = len(name.replace(" ", ""))
        if letters < _SHORTEST_MISSPELT * edits - (edits - 1) * 2:
            return False
        parts = name.split()
        changed = [word.folded for word in typed if word.folded not in parts]
        if not any(map(self.speller.is_real, changed)):
            return True
        # A slip may land on a real word, but then the rest of the name has to vouch for it.
        intact = letters - sum(map(len, changed))
        split_up = "".join(changed) in parts and min(map(len, changed)) > _SMALL_WORD
        return edits == 1 and (
            intact >= _VOUCHING_LETTERS
            or (split_up and not self.speller.is_ordinary("".join(changed)))
        )

    def _matches(self, text: str, start: int, end: int, name: str, edits: int) -> list[Match]:
        if _possessive(text, end) and key(text[start : end - 2]) == name.strip():
            end -= 2
        best: dict[str, tuple[tuple[int, int], Match]] = {}
        for label, written, *value in sorted(map(json.loads, self._phrases[name])):
            # Punctuation at a name's ends is part of the match where it was typed: "C++", "(CBD)".
            inner = words(written)
            before, after = written[: inner[0].start].strip(), written[inner[-1].end :].strip()
            left = start - len(before) if text.endswith(before, 0, start) else start
            right = end + len(after) if text.startswith(after, end) else end
            rank = (left - right, OSA.distance(text[left:right], written))
            if label not in best or rank < best[label][0]:
                phrase = Phrase(written, label, value[0] if value else written)
                best[label] = rank, Match(phrase, left, right, edits)
        return [match for _, match in best.values()]


def _possessive(text: str, end: int) -> bool:
    return fold(text[max(end - 2, 0) : end]) == "'s"
