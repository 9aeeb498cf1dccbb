"""How alike the points of two dialogues are, whatever was said at them."""

from collections.abc import Sequence
from zlib import crc32

import numpy as np

from duologue.agent.core.decisions import Situation
from duologue.policies.estimator.similarity import Ragged
from duologue.policies.learned import Array, Arrays, terms

_REGISTER, _TURN_BEFORE, _ACTIONS = 10.0, 4.0, 2.0
"""What each part adds to the logarithm of a vote where it is the same. Chosen by cross-validation
on the benchmark's training and dev files."""
WIDENING = 3.0
"""Of the measure's bandwidth: few utterances are close in their words and their context both."""
_COLUMNS = 1 << 16


def keys_of(situation: Situation) -> dict[int, float]:
    """A sparse vector, whose product with another is the contexts' likeness."""
    register = [f"{key}={value}" for key, value in situation.register.items() if value]
    latest = [f"{age} {action}" for age, action in enumerate(("", "", *situation.history)[:-3:-1])]
    parts = (
        (_REGISTER, [crc32(name.encode(errors="replace")) for name in register]),
        (_TURN_BEFORE, terms(situation.earlier[-1]) if situation.earlier else ()),
        (_ACTIONS, [crc32(name.encode()) for name in latest]),
    )
    return {key % _COLUMNS: (weight / len(keys)) ** 0.5 for weight, keys in parts for key in keys}


def index(known: Sequence[Situation]) -> Arrays:
    vectors = [keys_of(situation) for situation in known]
    return {
        "context_keys": np.array([key for one in vectors for key in one], np.uint16),
        "context_amounts": np.array([x for one in vectors for x in one.values()], np.float32),
        "context_starts": np.cumsum([0, *map(len, vectors)]),
    }


def compare(arrays: Arrays, situation: Situation, spans: Sequence[slice]) -> Array:
    own, keys = np.zeros(_COLUMNS, np.float32), keys_of(situation)
    own[list(keys)] = list(keys.values())
    known = Ragged(arrays["context_starts"], spans)
    shared = own.take(known.take(arrays["context_keys"]))
    return known.sums(shared * known.take(arrays["context_amounts"]))
