"""From the levels of a message's words to the message's confidence."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from math import log2

LEVELS = 4


def terms_of(levels: Sequence[int | None]) -> list[int]:
    """Neighbouring words of one level are one term. Words outside the domain don't count."""
    return [level for level, _ in groupby(levels) if level is not None]


def confidence_of(terms: Sequence[int]) -> float:
    """One less the entropy of the terms' levels, as a share of the most that it can be."""
    shares = [count / len(terms) for count in Counter(terms).values()]
    return 1 + sum(share * log2(share) for share in shares) / log2(LEVELS)
