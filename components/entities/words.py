"""Splits text into tokens that remember where they were typed."""

import unicodedata
from typing import NamedTuple

import regex

_UNSPACED = (
    r"\p{Han}\p{Hiragana}\p{Katakana}\u30fc\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"
)
# Where a script marks no word boundaries, or joins particles to names, each character is a word.
_TOKEN = regex.compile(
    rf"([{_UNSPACED}][\p{{M}}\uff9e\uff9f]*|[[\p{{L}}\p{{N}}]--[{_UNSPACED}]]"
    rf"[[\p{{L}}\p{{N}}\p{{M}}]--[{_UNSPACED}]]*|&)|\S",
    regex.VERSION1,
)
_ACCENTS = regex.compile(r"[\u0300-\u036f\u0591-\u05c7\u064b-\u0652\ufe0f]")
# Letters that Unicode does not decompose, as people type them without the key.
_PLAIN = str.maketrans(
    {"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "’": "'"}
)


class Token(NamedTuple):
    folded: str
    start: int
    end: int
    is_word: bool


def fold(text: str) -> str:
    """Without case or accents."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text).casefold()
    return str(_ACCENTS.sub("", decomposed)).translate(_PLAIN).encode(errors="replace").decode()


def tokenize(text: str) -> list[Token]:
    """Words, and each mark of punctuation by itself."""
    return [
        Token(
            "and" if found[0] == "&" else fold(found[0]), found.start(), found.end(), bool(found[1])
        )
        for found in _TOKEN.finditer(text)
    ]


def words(text: str) -> list[Token]:
    """Words alone. A possessive stays with its word, so that "John's" is "johns"."""
    found: list[Token] = []
    for token in tokenize(text):
        if not token.is_word:
            continue
        if found and token.folded == "s" and fold(text[found[-1].end : token.start]) == "'":
            found[-1] = Token(found[-1].folded + "s", found[-1].start, token.end, True)
        else:
            found.append(token)
    return found


def key(text: str) -> str:
    """What is left of a name without its case, accents and punctuation."""
    return " ".join(word.folded for word in words(text))
