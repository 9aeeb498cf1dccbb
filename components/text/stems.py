"""Snowball's stemmers, which are slow enough to be worth remembering."""

from functools import lru_cache

import snowballstemmer


@lru_cache(2**16)
def stem(word: str, stemmer: str | None) -> str:
    # A stemmer holds state, so threads can't share one.
    return str(snowballstemmer.stemmer(stemmer).stemWord(word)) if stemmer else word
