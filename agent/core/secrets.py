"""Finds some secret values in text, however they are spaced, and among numbers."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

_TELLING = 4
"""Characters, as in the shortest PINs. Anything shorter is found only as it was given."""
_LONGEST = 64
"""Beyond any account number. Nobody types more again, and its pattern would be slow to build."""
_SPACING = re.compile(r"[\W_]+")
_DIGIT_GROUPS = re.compile(r"\d+(?:[ .,/-]+\d+)*")


class Secrets:
    def __init__(self, values: Iterable[Any]) -> None:
        ways = {spelling for value in values for spelling in spellings(value)}
        self._numbers = {one for one in map(_squeezed, ways) if len(one) >= _TELLING}
        longest_first = sorted(ways, key=lambda one: (-len(_squeezed(one)), -len(one), one))
        self._pattern = re.compile("|".join(map(_pattern, longest_first)) or "(?!)", re.I)

    def spans(self, text: str) -> list[tuple[int, int]]:
        return [found.span() for found in self._pattern.finditer(text)]

    def replaced(self, text: str, mask: str) -> str:
        return self._pattern.sub(mask, text)

    def has(self, value: Any) -> bool:
        """Whether the whole value is one of them."""
        return _squeezed(_text(value)) in self._numbers


def is_code(text: str) -> bool:
    return sum(map(str.isdecimal, text)) >= _TELLING


def spellings(value: Any) -> Iterator[str]:
    if isinstance(value, Mapping | list | tuple):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from spellings(part)
    elif value is not None and (text := _text(value)):
        yield text
        # A slot may hold a whole sentence, "it's 47 11", and a card is named by its last group.
        yield from filter(is_code, (*_DIGIT_GROUPS.findall(text), *re.findall(r"\d+", text)))


def _text(value: Any) -> str:
    return str(value).removesuffix(".0" if isinstance(value, float) else "").strip()


def _squeezed(text: str) -> str:
    return _SPACING.sub("", text).lower()


def _pattern(secret: str) -> str:
    """Digits are found even within a word: "pin4711"."""
    characters = _SPACING.sub("", secret)
    loose = _TELLING <= len(characters) <= _LONGEST
    spaced = r"[\W_]*+".join(characters) if loose else re.escape(secret)
    return spaced if is_code(secret) else rf"(?<![a-z0-9]){spaced}(?![a-z0-9])"
