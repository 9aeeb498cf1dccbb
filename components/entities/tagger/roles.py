"""Picks roles from the tagger's odds. The empty role stands for none."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from duologue.agent.core.data import Example
from duologue.agent.core.messages import Encoding
from duologue.agent.core.words import Token
from duologue.components.entities.tagger.lexicon import FEWEST_LETTERS
from duologue.components.text.spelling import WORDS_RESPELT, slips

_LEAST_PAIRS = 3
_PAIRING_ODDS = 0.02
"""Two different roles are taken unless they are this much less likely than the best reading."""
_OUTWEIGHS_THE_QUESTION = 0.75
"""The odds that a role needs, where without one the value would answer the open question."""
PAIR = 2
_PAIRS_TO_ONE = 9
"""Pairs with two roles, for each with one: a stray example doesn't undo the rule."""
_UNSUPPORTED = 0.8
"""A pair that neither entity's own context bears out is worth some doubt."""


def paired_kinds(examples: Sequence[Example]) -> set[str]:
    """Entities that, when an example has two with roles, have one of each: from and to."""
    pairs: dict[str, Counter[bool]] = defaultdict(Counter)
    for example in examples:
        for kind in {entity.entity for entity in example.entities if entity.role}:
            found = [entity.role for entity in example.entities if entity.entity == kind]
            if len(found) == PAIR:
                pairs[kind][None not in found and found[0] != found[1]] += 1
    return {
        k
        for k, seen in pairs.items()
        if seen[True] >= max(_LEAST_PAIRS, _PAIRS_TO_ONE * seen[False])
    }


def respelt(tokens: Sequence[Token], encoding: Encoding, known: Sequence[str]) -> list[Token]:
    """Reads "fom" as "from". What the encoder has as one piece is a real word, and stays."""
    pieces, mended = set(encoding.offsets), list(tokens)
    for at, token in enumerate(tokens[:WORDS_RESPELT]):
        if (
            len(token.folded) >= FEWEST_LETTERS
            and token.is_word
            and (token.start, token.end) not in pieces
        ):
            alike = slips(token.folded, known)
            mended[at] = token._replace(folded=alike[0]) if alike else token
    return mended


def chosen(
    odds: Sequence[Mapping[str, float]], paired: bool, answers: bool
) -> list[tuple[str, float]]:
    """The role of each entity of one kind, with a confidence. `answers`: the kind was asked for."""
    alone = [_best(each) for each in odds]
    if answers and len(odds) == 1 and "" in odds[0]:
        return alone if odds[0][alone[0][0]] >= _OUTWEIGHS_THE_QUESTION else [("", 1.0)]
    if not paired or len(odds) != PAIR or not any(role for role, _ in alone):
        return alone
    first, second = odds
    pairs = {(a, b): first[a] * second[b] for a in first for b in second if a and b and a != b}
    best = max(pairs, key=pairs.__getitem__)
    if pairs[best] < _PAIRING_ODDS * max(first.values()) * max(second.values()):
        return alone
    support = _UNSUPPORTED + (1 - _UNSUPPORTED) * min(first[best[0]], second[best[1]])
    return [(role, support * pairs[best] / sum(pairs.values())) for role in best]


def _best(odds: Mapping[str, float]) -> tuple[str, float]:
    best = max(odds, key=odds.__getitem__)
    # Having no role is never the wrong one, so it takes nothing from the confidence.
    return best, odds[best] / sum(odds[role] for role in odds if role) if best else 1.0
