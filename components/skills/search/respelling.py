"""Mends a question's spelling toward the words of the pages, by their letters and their sound."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import pairwise
from pathlib import Path

from jellyfish import metaphone
from rapidfuzz import process
from rapidfuzz.distance import OSA

from duologue.agent.core.words import Token, words
from duologue.components.text.spelling import WORDS_RESPELT, Speller

SHORTEST = 4
_LIKE_A_NAME = 0.7
_LIKE_BY_EAR = 0.5
_PAIR_ALIKE = 0.72
_SOUND_BONUS, _NAME_BONUS, _RARITY_COST = 0.8, 0.5, 0.05
"""In edits: what makes one respelling likelier than another."""


class Respeller:
    @staticmethod
    def write(folder: Path, names: Iterable[str], texts: Iterable[str], language: str) -> None:
        spelt = [[word.folded for word in words(name)] for name in names]
        singles = sorted({word for name in spelt for word in name if word.isalpha()})
        pairs = sorted({" ".join(pair) for name in spelt for pair in pairwise(name)})
        sounds = defaultdict(list)
        for phrase in (*singles, *pairs):
            sounds[_sound(phrase)].append(phrase)
        (folder / "names.json").write_text(json.dumps([singles, sounds]), encoding="utf-8")
        others = {word.folded for text in set(texts) for word in words(text)}
        Speller.write(folder, {*singles, *others}, language, ())

    def __init__(
        self, folder: Path, rarity: Callable[[str], float | None], stop_words: frozenset[str]
    ) -> None:
        """`rarity` is None for a word that no page has."""
        self._names, self._sounds = json.loads((folder / "names.json").read_bytes())
        self._name_set = frozenset(self._names)
        self._speller = Speller(folder)
        self._rarity, self._stop_words = rarity, stop_words

    def is_strange(self, word: str) -> bool:
        """In no page and no dictionary."""
        if len(word) < SHORTEST or not word.isalpha() or word in self._stop_words:
            return False
        return not self._speller.is_ordinary(word) and self._rarity(word) is None

    def mended(self, text: str) -> str:
        typed = words(text)[:WORDS_RESPELT]
        while typed:
            last = first = typed.pop()
            if typed and (better := self._pair(typed[-1], last)):
                first = typed.pop()
            else:
                better = self._word(last.folded)
            if better:
                text = text[: first.start] + better + text[last.end :]
        return text

    def _pair(self, first: Token, second: Token) -> str | None:
        """Two words that sound like a name, though each may be a word: "lime disease"."""
        pair = (first.folded, second.folded)
        if second.start - first.end > 1 or not all(
            word.isalpha() and len(word) > 2 and word not in self._stop_words for word in pair
        ):
            return None
        typed = " ".join(pair)
        like = process.extractOne(
            typed,
            self._sounds.get(_sound(typed), ()),
            scorer=OSA.normalized_similarity,
            score_cutoff=_PAIR_ALIKE,
        )
        return str(like[0]) if like and like[0] != typed else None

    def _word(self, word: str) -> str | None:
        if not self.is_strange(word):
            return None
        sound = _sound(word)
        candidates = {other for other, _ in self._speller.respellings(word)}
        for choices, least in (
            (self._names, _LIKE_A_NAME),
            (self._sounds.get(sound, ()), _LIKE_BY_EAR),
        ):
            like = process.extract(
                word, choices, scorer=OSA.normalized_similarity, score_cutoff=least
            )
            candidates.update(other for other, _, _ in like)

        def cost(other: str) -> float:
            bonus = _SOUND_BONUS * (_sound(other) == sound) + _NAME_BONUS * (
                other in self._name_set
            )
            return OSA.distance(word, other) - bonus + _RARITY_COST * (self._rarity(other) or 0)

        return min(sorted(candidates), key=cost, default=None)


def _sound(phrase: str) -> str:
    return metaphone(phrase.replace(" ", ""))
