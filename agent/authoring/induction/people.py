"""Finds people's names and street addresses, in any case, with a tagger that is shipped trained.

`python -m benchmarks.privacy CORPORA` trains it again, and docs/methods.md credits its data.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from importlib import import_module
from itertools import groupby
from pathlib import Path
from pkgutil import iter_modules

import pycrfsuite
from faker.providers import person
from spellchecker import SpellChecker

from duologue.agent.core.data import LoggedTurn
from duologue.agent.core.languages import language_code
from duologue.agent.core.words import Token, fold, key, tokenize

Span = tuple[int, int, str]
NAME, ADDRESS, OTHER = "name", "address", "other"
WEIGHTS = Path(__file__).with_name("people.crfsuite")
_PRIVATE_FROM = 0.25
"""A word's chance of being either. A name left in costs about three words taken out."""
_STOCK_SHARE, _STOCK_COUNT = 0.05, 5
"""What agents bring up in so many conversations is the business's: its address, or their name."""
_PLACE_COUNT = 3
"""A street with no number that comes up in so many conversations is a place, such as a stop."""
_ASKS = re.compile(r"\b(?:(\w+) )?(name|surname|address|who|where)\b")


class People:
    def __init__(self, language: str, stop_words: Collection[str]) -> None:
        code = language_code(language)
        known = code in SpellChecker.languages()
        self._counts = SpellChecker(language=code).word_frequency.dictionary if known else None
        self._stop_words = {fold(word) for word in stop_words}

    def spans(self, conversations: Sequence[Sequence[LoggedTurn]]) -> list[list[list[Span]]]:
        """For each turn. What is found once is taken out of its whole conversation."""
        tagger = pycrfsuite.Tagger()
        with tagger.open(str(WEIGHTS)):
            found = [list(self._tagged(turns, tagger)) for turns in conversations]
        firsts = [_first_said(*pair) for pair in zip(conversations, found, strict=True)]
        offered = Counter(v for first in firsts for v, (by, _) in first.items() if by == "agent")
        streets = Counter(
            v for first in firsts for v, (_, kind) in first.items() if kind == ADDRESS
        )
        stock = max(_STOCK_COUNT, _STOCK_SHARE * len(conversations))

        def is_private(value: str, speaker: str) -> bool:
            is_place = streets[value] >= _PLACE_COUNT and not any(map(str.isdigit, value))
            return not is_place and (speaker != "agent" or offered[value] < stock)

        return [
            self._spread(turns, spans, {v for v, (by, _) in first.items() if is_private(v, by)})
            for turns, spans, first in zip(conversations, found, firsts, strict=True)
        ]

    def features(self, turn: LoggedTurn, before: str) -> list[list[str]]:
        tokens = tokenize(turn.text)
        kinds = [self._kinds(token, turn.text) for token in tokens]
        asked = [f"asked={part}" for m in _ASKS.finditer(fold(before)) for part in (m[0], m[2])]
        asked += ["asked=else"] * ("?" in before and not asked)
        cased = "cased" if turn.text != turn.text.lower() else "uncased"
        whole = [turn.speaker, f"words={min(len(tokens).bit_length(), 4)}"]
        words = ["^", "^", *(re.sub(r"\d", "0", token.folded) for token in tokens), "$", "$"]
        return [
            [
                *whole,
                *asked,
                *kinds[at],
                *(f"{a} {kind}" for a in (cased, *asked[:2]) for kind in kinds[at]),
                *(f"{step}={words[at + 2 + step]}" for step in range(-2, 3)),
                f"before={words[at]} {words[at + 1]}",
                f"ending={words[at + 2][-3:]}",
                *(f"left {kind}" for near in kinds[max(at - 1, 0) : at] for kind in near),
                *(f"right {kind}" for near in kinds[at + 1 : at + 2] for kind in near),
            ]
            for at in range(len(tokens))
        ]

    def _kinds(self, token: Token, text: str) -> list[str]:
        word, typed = token.folded, text[token.start : token.end]
        if not word.isalpha():
            return [f"digits={min(len(word), 7)}" if word.isdecimal() else f"word={token.is_word}"]
        if word in self._stop_words:
            return ["stop"]
        count = self._counts.get(typed.lower(), 0) if self._counts is not None else None
        use = f"use={count and len(str(count))}"
        listed = [f"{kind} {use}" for kind, names in _listed_names().items() if word in names]
        case = "capital" if typed.istitle() else "upper" if typed.isupper() else "lower"
        return [use, case, *listed, *(one.partition(" ")[0] for one in listed)]

    def _tagged(
        self, turns: Sequence[LoggedTurn], tagger: pycrfsuite.Tagger
    ) -> Iterator[list[Span]]:
        before = ""
        for turn in turns:
            tokens, labels = tokenize(turn.text), []
            tagger.set(self.features(turn, before))
            for at in range(len(tokens)):
                name, address = (tagger.marginal(kind, at) for kind in (NAME, ADDRESS))
                likelier = NAME if name > address else ADDRESS
                labels.append(likelier if name + address >= _PRIVATE_FROM else OTHER)
            yield list(_runs(tokens, labels))
            before = turn.text if turn.speaker == "agent" else ""

    def _spread(
        self, turns: Sequence[LoggedTurn], found: Sequence[list[Span]], private: Collection[str]
    ) -> list[list[Span]]:
        kept = [
            [span for span in spans if key(turn.text[span[0] : span[1]]) in private]
            for turn, spans in zip(turns, found, strict=True)
        ]
        words = {
            token.folded: kind
            for turn, spans in zip(turns, kept, strict=True)
            for start, end, kind in spans
            for token in tokenize(turn.text[start:end])
            if kind == NAME and self._is_telling(token.folded)
        }
        spread = []
        for turn, spans in zip(turns, kept, strict=True):
            tokens = tokenize(turn.text)
            spread.append([*spans, *_runs(tokens, [words.get(t.folded, OTHER) for t in tokens])])
        return spread

    def _is_telling(self, word: str) -> bool:
        listed = any(word in names for names in _listed_names().values())
        return word not in self._stop_words and (listed or word not in (self._counts or ()))


def _runs(tokens: Sequence[Token], labels: Sequence[str]) -> Iterator[Span]:
    for label, run in groupby(zip(labels, tokens, strict=True), key=lambda pair: pair[0]):
        if label != OTHER and (words := [token for _, token in run if token.is_word]):
            yield words[0].start, words[-1].end, label


def _first_said(
    turns: Sequence[LoggedTurn], found: Sequence[list[Span]]
) -> dict[str, tuple[str, str]]:
    """By value, who brought it up, and as what."""
    pairs = reversed(list(zip(turns, found, strict=True)))
    return {key(t.text[a:b]): (t.speaker, kind) for t, spans in pairs for a, b, kind in spans}


@cache
def _listed_names() -> dict[str, set[str]]:
    """The given and family names of all Faker's locales."""
    locales = (import_module(f"{person.__name__}.{m.name}") for m in iter_modules(person.__path__))
    lists = [vars(locale.Provider) for locale in locales]
    return {
        kind: {
            fold(name)
            for own in lists
            for title, names in own.items()
            if title.startswith(f"{kind}_names") and isinstance(names, Collection)
            for name in names
        }
        for kind in ("first", "last")
    }
