"""Text as the patterns of a chat see it."""

import re
from collections.abc import Iterable
from functools import cache

from duologue.agent.core.words import fold

BRIEF = 3
"""In words."""
CLAUSE = re.compile(r"[^.,;:!?\n]+")
_NOT_WORDS = re.compile(r"[\W_]+")
_STEM = 4


def plain(text: str) -> str:
    """As patterns see it: lower case, without accents, apostrophes or punctuation."""
    return _NOT_WORDS.sub(" ", fold(text).replace("'", "")).strip()


def stands_out(words: str, text: str) -> bool:
    """The "up" of "where I grew up" is too slight to be taken for a name."""
    return len(words) >= _STEM or words.istitle() or len(text.split()) <= BRIEF


def stems(text: str) -> set[str]:
    return {word.removesuffix("s")[:_STEM] for word in plain(text).split()}


@cache
def any_of(patterns: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns) or '(?!)'})\b")


def any_word(words: Iterable[str]) -> re.Pattern[str]:
    """In the singular or the plural."""
    longest_first = sorted(filter(None, map(plain, words)), key=len, reverse=True)
    return any_of(tuple(f"{re.escape(word)}(?:e?s)?" for word in longest_first))
