"""What GaLT reads in a situation: utterances and earlier actions, never intents or slots."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from zlib import crc32

import numpy as np

from duologue.agent.core.decisions import Situation
from duologue.agent.core.messages import Vector
from duologue.policies.learned import Actions, Array, terms

WINDOW = 12
"""How many earlier actions are read in their order."""
FADING = 0.85
"""What an action or an utterance keeps of its weight as another follows it."""
_WORDS_FADING = 0.93
"""Words fade more slowly: what was said at the start still needn't be asked."""
_IN_ORDER = 3
"""The latest actions have an embedding for each place; older ones only fade."""
_STRONG, _FAINT = 0.5, 0.3
"""The amounts of keys that add detail to others, where the latest action's is 1."""

UTTERANCE, TURN_BEFORE, SHAPE, HISTORY, CONTEXT, CONTEXT_BEFORE, TOPIC = range(7)
"""The kinds of key. Those before `HISTORY` go to the language side, the rest to the graph side."""
KIND_SHIFT = 32
"""A key is its kind, followed by this many bits of a hash."""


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
    nodes = np.full(WINDOW, -1, np.int64)
    for age, action in enumerate(_latest(situation)):
        nodes[age] = known.index.get(action, len(known.names))
    return nodes


def gist_of(situation: Situation, embed: Callable[[str], Vector]) -> Vector:
    """The earlier utterances as one vector, the older the fainter."""
    gist = np.zeros(len(situation.embedding), np.float32)
    for text in situation.heard:
        gist = FADING * gist + embed(text)
    return gist / (float(np.linalg.norm(gist)) or 1.0)


def keys_of(situation: Situation, with_history: bool) -> tuple[Array, Array]:
    """The keys of the embedding table that a situation takes, and how much of each."""
    *_, second, last = ("", "", *situation.earlier[-2:])
    bags = {
        UTTERANCE: _words(situation.text, pairs=True),
        TURN_BEFORE: _words(last, pairs=True),
        SHAPE: _hashed(_shape(situation)),
        HISTORY: _hashed(_history(situation)) if with_history else {},
        CONTEXT: _words(last, pairs=True),
        CONTEXT_BEFORE: _words(second, pairs=False),
        TOPIC: _topic(situation),
    }
    keys = [kind << KIND_SHIFT | key for kind, bag in bags.items() for key in bag]
    amounts = [amount for bag in bags.values() for amount in bag.values()]
    return np.array(keys, np.int64), np.array(amounts, np.float32)


def sides_of(keys: Array) -> Array:
    """0 for the language side, and 1 for the graph side."""
    return (keys >> KIND_SHIFT >= HISTORY).astype(np.intp)


def find(vocabulary: Array, keys: Array) -> tuple[Array, Array]:
    """The rows of those keys that the sorted vocabulary has, and which keys those are."""
    rows = np.searchsorted(vocabulary, keys)
    known = rows < len(vocabulary)
    known[known] = vocabulary[rows[known]] == keys[known]
    return rows[known], known


def _latest(situation: Situation) -> tuple[str, ...]:
    return ("", *situation.history)[: -WINDOW - 1 : -1]


def _hashed(bag: Mapping[str, float]) -> Mapping[int, float]:
    return {crc32(name.encode(errors="replace")): amount for name, amount in bag.items()}


def _words(text: str, pairs: bool) -> Mapping[int, float]:
    words = terms(text, pairs) if text else ()
    return dict.fromkeys(words, max(len(words), 1) ** -0.5)


def _shape(situation: Situation) -> Mapping[str, float]:
    """What words miss: who spoke, and whether it looks like a question, a number or a name."""
    text, words = situation.text, situation.text.split()
    marks = (
        f"length {len(words).bit_length()}",
        f"ends {text[-1:]}",
        f"asks {'?' in text}",
        f"digits {any(map(str.isdigit, text))}",
        f"capitals {sum(word[0].isupper() for word in words[1:]).bit_length()}",
    )
    speakers = (key for key in situation.register if key.startswith("speaker:"))
    return dict.fromkeys(marks, _FAINT) | dict.fromkeys(speakers, 1.0)


def _history(situation: Situation) -> Mapping[str, float]:
    history, latest = situation.history, _latest(situation)
    times = Counter(reversed(history))
    return {
        **{f"done {action}": _FAINT for action in times},
        **{f"{n.bit_length()} times {action}": _FAINT for action, n in times.items() if n > 1},
        **{f"other {age} {action}": _STRONG for age, action in enumerate([*times][1:_IN_ORDER])},
        **{f"lately {action}": FADING**age for age, action in reversed([*enumerate(latest)])},
        **{f"{age} {action}": 1.0 for age, action in enumerate(latest[:_IN_ORDER])},
        f"pair {history[-2:]}": _STRONG,
        f"length {len(history).bit_length()}": _STRONG,
    }


def _topic(situation: Situation) -> Mapping[int, float]:
    """What the dialogue has been about: the earlier turns' words, the older the fainter."""
    bag: dict[int, float] = {}
    for age, text in enumerate(situation.earlier, 1 - len(situation.earlier)):
        bag |= dict.fromkeys(terms(text), _WORDS_FADING**-age)
    scale = max(len(bag), 1) ** -0.5
    return {key: scale * value for key, value in bag.items()}
