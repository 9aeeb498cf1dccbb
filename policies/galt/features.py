"""What GaLT reads in a situation: utterances and earlier actions, never intents or slots."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from zlib import crc32

import numpy as np

from duologue.agent.core.decisions import Situation
from duologue.policies.learned import Actions, Array, terms

WINDOW = 12
"""How many earlier actions are read."""
FADING = 0.85
_IN_ORDER = 3
"""The latest actions have an embedding for each place; older ones only fade."""
_TURN_BEFORE = 1 << 32


def without(fillers: Sequence[str], situation: Situation) -> Situation:
    return replace(situation, history=tuple(a for a in situation.history if a not in fillers))


def as_text(situation: Situation) -> str:
    """What a fine-tuned encoder reads. The oldest part comes last, where truncation falls."""
    actions = ", ".join(reversed(situation.history[-_IN_ORDER:])).replace("_", " ")
    return " | ".join((situation.text[:400], actions, *reversed(situation.earlier[-3:])))


def nodes_of(situation: Situation, known: Actions) -> Array:
    """The latest actions' places in the action graph, newest first, padded with -1.

    The graph's last node stands for the dialogue's start, and for actions never seen.
    """
    nodes = np.full(WINDOW, -1)
    for age, action in enumerate(_latest(situation)):
        nodes[age] = known.index.get(action, len(known.names))
    return nodes


def find(vocabulary: Array, keys: Array) -> tuple[Array, Array]:
    """The rows of those keys that the sorted vocabulary has, and which keys those are."""
    rows = np.searchsorted(vocabulary, keys)
    known = rows < len(vocabulary)
    known[known] = vocabulary[rows[known]] == keys[known]
    return rows[known], known


def _latest(situation: Situation) -> tuple[str, ...]:
    return ("", *situation.history)[: -WINDOW - 1 : -1]


def _utterance(situation: Situation) -> Mapping[int, float]:
    """The words of the utterance, and apart from them those of the turn before it."""
    said = terms(situation.text, pairs=True)
    before = terms(situation.earlier[-1], pairs=True) if situation.earlier else ()
    return {
        **dict.fromkeys(said, max(len(said), 1) ** -0.5),
        **dict.fromkeys([key + _TURN_BEFORE for key in before], max(len(before), 1) ** -0.5),
    }


def _history(situation: Situation) -> Mapping[int, float]:
    bag: dict[int, float] = {}
    for age, action in enumerate(_latest(situation)):
        bag.setdefault(crc32(action.encode()), FADING**age)
        if age < _IN_ORDER:
            bag[crc32(f"{age} {action}".encode())] = 1.0
    return bag


def _topic(situation: Situation) -> Mapping[int, float]:
    """What the dialogue has been about: the earlier turns' words, the older the fainter."""
    bag: dict[int, float] = {}
    for age, text in enumerate(situation.earlier, 1 - len(situation.earlier)):
        bag |= dict.fromkeys(terms(text), FADING**-age)
    scale = max(len(bag), 1) ** -0.5
    return {key: scale * value for key, value in bag.items()}


BAGS: Mapping[str, Callable[[Situation], Mapping[int, float]]] = {
    "utterance": _utterance,
    "history": _history,
    "topic": _topic,
}
"""Each is a weighted set of hashed keys, and has an embedding table of this name."""
