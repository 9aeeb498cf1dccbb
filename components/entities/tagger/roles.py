"""Picks roles from the tagger's odds. The empty role stands for none."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from duologue.agent.core.data import Example

_LEAST_PAIRS = 3
_PAIRING_ODDS = 0.02
"""Two different roles are taken unless they are this much less likely than the best reading."""


def paired_kinds(examples: Sequence[Example]) -> set[str]:
    """Entities that, when an example has two with roles, have one of each: from and to."""
    pairs: dict[str, Counter[bool]] = defaultdict(Counter)
    for example in examples:
        for kind in {entity.entity for entity in example.entities if entity.role}:
            found = [entity.role for entity in example.entities if entity.entity == kind]
            if len(found) == 2:
                pairs[kind][None not in found and found[0] != found[1]] += 1
    return {k for k, seen in pairs.items() if seen[True] >= max(_LEAST_PAIRS, 9 * seen[False])}


def chosen(odds: Sequence[Mapping[str, float]], paired: bool) -> list[tuple[str, float]]:
    """The role of each entity of one kind, with a confidence."""
    alone = [_best(each) for each in odds]
    if not paired or len(odds) != 2 or not any(role for role, _ in alone):
        return alone
    first, second = odds
    pairs = {(a, b): first[a] * second[b] for a in first for b in second if a and b and a != b}
    best = max(pairs, key=pairs.__getitem__)
    if pairs[best] < _PAIRING_ODDS * max(first.values()) * max(second.values()):
        return alone
    return [(role, pairs[best] / sum(pairs.values())) for role in best]


def _best(odds: Mapping[str, float]) -> tuple[str, float]:
    best = max(odds, key=odds.__getitem__)
    # Having no role is never the wrong one, so it takes nothing from the confidence.
    return best, odds[best] / sum(odds[role] for role in odds if role) if best else 1.0
