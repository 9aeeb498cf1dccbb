"""TextTiling (Hearst 1997) with the paper's distance weights and data-driven stop words."""

from typing import Any

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize

from duologue.agent.authoring.induction.word_clusters import Array

_WEIGHTS = (1.0, 0.5)
"""By distance from the gap, in exchanges: the paper's window of four utterances."""
_LEAST_EXCHANGES = 3
"""A dip in likeness needs two gaps to compare."""


def without_regular_words(counts: Any) -> Array:
    """One conversation's word counts, less the words that are in unusually many of its windows."""
    used: Array = counts[:, np.unique(counts.indices)].toarray()
    if not used.size:
        return np.zeros((len(used), 1))
    before, after = _windows(used)
    regularity = (before + after > 0).sum(0)
    used[:, regularity > regularity.mean() + 2 * regularity.std()] = 0
    return used


def boundaries(rows: Array) -> list[int]:
    """The exchanges that start a new segment, given a row of features for each."""
    if len(rows) < _LEAST_EXCHANGES:
        return []
    before, after = _windows(rows)
    likeness = (normalize(before) * normalize(after)).sum(1)
    left, right = _peaks(likeness), _peaks(likeness[::-1])[::-1]
    depths = left + right - 2 * likeness
    padded = np.pad(likeness, 1, constant_values=np.inf)
    valleys = np.flatnonzero((likeness < padded[:-2]) & (likeness <= padded[2:]) & (depths > 0))
    if not len(valleys):
        return []
    cut_off = depths[valleys].mean() - depths[valleys].std() / 2
    return [int(gap) + 1 for gap in valleys if depths[gap] >= cut_off]


def _windows(rows: Array) -> tuple[Array, Array]:
    """The weighted sums before and after each gap."""
    size = len(rows)
    weights = _WEIGHTS[:size]
    near = sparse.diags(weights, [-n for n in range(len(weights))], (size, size))
    return (near @ rows)[:-1], (near.T @ rows)[1:]


def _peaks(likeness: Array) -> Array:
    """The height reached from each gap by climbing leftwards."""
    peaks = likeness.copy()
    for gap in range(1, len(peaks)):
        if likeness[gap - 1] >= likeness[gap]:
            peaks[gap] = peaks[gap - 1]
    return peaks
