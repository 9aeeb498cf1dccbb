"""Three ways to group phrases. Each takes counts of the words seen left and right of each one."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform
from scipy.special import xlogy
from sklearn.preprocessing import normalize

Array: TypeAlias = NDArray[Any]

_SMOOTHING = 0.1
_KL_APART = 2.2
_INFORMATION_KEPT = 0.5
_COSINE_APART = 0.7
_CONTEXT_WEIGHT = 0.5


def by_kullback_leibler(contexts: Array) -> Array:
    """Average linkage on the symmetric divergence between smoothed context distributions."""
    background = (contexts.sum(0) + 1) / (contexts.sum() + contexts.shape[1])
    shares = (1 - _SMOOTHING) * normalize(contexts, "l1") + _SMOOTHING * background
    cross = shares @ np.log(shares).T
    divergence = np.diag(cross)[:, None] - cross
    return _linked((divergence + divergence.T) / 2, _KL_APART)


def by_mutual_information(contexts: Array) -> Array:
    """Merges the pair that loses least information about the contexts, until half is lost."""
    joint = contexts / contexts.sum()

    def entropy(rows: Array) -> Array:
        weighted: Array = xlogy(rows.sum(-1), rows.sum(-1)) - xlogy(rows, rows).sum(-1)
        return weighted

    def losses(one: int) -> Array:
        # Only the contexts that this cluster has can change, which keeps a step cheap.
        seen = joint[one] > 0
        own, others, mass = joint[one, seen], joint[:, seen], joint.sum(1)
        merged = xlogy(own + others, own + others) - xlogy(own, own) - xlogy(others, others)
        both = mass + mass[one]
        lost = xlogy(both, both) - xlogy(mass, mass) - xlogy(mass[one], mass[one]) - merged.sum(1)
        return np.where((mass > 0) & (np.arange(len(joint)) != one), lost, np.inf)

    allowance = (1 - _INFORMATION_KEPT) * (entropy(joint.sum(0)) - entropy(joint).sum())
    table = np.array([losses(one) for one in range(len(joint))])
    groups = np.arange(len(joint))
    while (allowance := allowance - table.min()) >= 0:
        one, other = divmod(int(table.argmin()), len(joint))
        joint[one] += joint[other]
        joint[other] = 0
        groups[groups == other] = one
        table[one] = table[:, one] = losses(one)
        table[other] = table[:, other] = np.inf
    return groups


def by_embeddings(points: Array) -> Array:
    return _linked(1 - points @ points.T, _COSINE_APART)


def embedded(contexts: Array, phrases: Array, turns: Array) -> Array:
    """Unit vectors of a phrase's neighbours, its own embedding and that of the turns it is in."""
    rarity = np.log1p(len(contexts) / (1 + (contexts > 0).sum(0)))
    blocks = (np.sqrt(contexts) * np.sqrt(rarity), phrases, turns)
    weights = (_CONTEXT_WEIGHT, (1 - _CONTEXT_WEIGHT) / 2, (1 - _CONTEXT_WEIGHT) / 2)
    scaled = [normalize(block) * w**0.5 for block, w in zip(blocks, weights, strict=True)]
    points: Array = normalize(np.hstack(scaled))
    return points


def _linked(distances: Array, apart: float) -> Array:
    tree = linkage(squareform(distances.clip(0), checks=False), "average")
    groups: Array = fcluster(tree, apart, "distance")
    return groups
