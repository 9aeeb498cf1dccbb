"""What the learned policies share: their saved form, and turning scores into proposals."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, TypeAlias
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from duologue.agent.core.decisions import Lesson, Proposal, Situation
from duologue.agent.core.words import terms as words_in

Array: TypeAlias = NDArray[Any]
Arrays: TypeAlias = dict[str, Array]

SEED = 13
MAX_PROPOSALS = 16
UNSEEN_INTENT_SHARE = 0.25
"""What is left of a score when no lesson has the user's intent: under the default fallback."""


_MAX_CHARACTERS = 600


def save(folder: Path, facts: Mapping[str, Any], arrays: Mapping[str, Any]) -> None:
    (folder / "policy.json").write_text(json.dumps(facts), encoding="utf-8")
    np.savez(folder / "policy.npz", allow_pickle=False, **arrays)


def load(folder: Path) -> tuple[dict[str, Any], Arrays]:
    facts = json.loads((folder / "policy.json").read_text(encoding="utf-8"))
    with np.load(folder / "policy.npz", allow_pickle=False) as arrays:
        return facts, dict(arrays)


def softmax(logits: Array) -> Array:
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
    shares: Array = powers / powers.sum(axis=-1, keepdims=True)
    return shares


def terms(text: str, pairs: bool = False) -> tuple[int, ...]:
    """A text's distinct words, and perhaps word pairs, hashed so that a model holds no text."""
    return _terms(text[:_MAX_CHARACTERS], pairs)


@lru_cache(maxsize=4096)
def _terms(text: str, pairs: bool) -> tuple[int, ...]:
    words = words_in(text)
    if pairs:
        words += map(" ".join, pairwise(["^", *words]))
    return tuple(dict.fromkeys(map(crc32, map(str.encode, words))))


def intents_in(situations: Iterable[Situation]) -> set[str]:
    return {
        key.removeprefix("intent:")
        for situation in situations
        for key, value in situation.register.items()
        if value and key.startswith("intent:")
    }


def doubted(
    proposals: Sequence[Proposal], situation: Situation, known_intents: frozenset[str]
) -> Sequence[Proposal]:
    """Lowers the scores if the lessons had intents, but never this one."""
    heard = intents_in([situation])
    if not known_intents or not heard or heard & known_intents:
        return proposals
    doubt = f"; but no training dialogue has the intent {min(heard)}"
    return [
        Proposal(p.action, p.score * UNSEEN_INTENT_SHARE, p.reason + doubt, p.layer)
        for p in proposals
    ]


class Actions:
    """The actions that a policy was taught, in the order of its outputs."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(names)
        self.index = {name: position for position, name in enumerate(self.names)}

    @classmethod
    def taught_by(cls, lessons: Iterable[Lesson]) -> "Actions":
        return cls(sorted({lesson.action for lesson in lessons}))

    def admitted(self, situation: Situation) -> Array:
        if situation.admissible is None:
            return np.arange(len(self.names))
        known = {self.index[name] for name in situation.admissible if name in self.index}
        return np.array(sorted(known), dtype=np.intp)

    def rank(
        self, admitted: Array, scores: Array, layer: str, reason: Callable[[int, float], str]
    ) -> list[Proposal]:
        """`scores` has one entry for each admitted action, and is renormalised over them."""
        shares = scores / scores.sum()
        best = np.argsort(-shares, kind="stable")[:MAX_PROPOSALS]
        return [
            Proposal(self.names[action], share, reason(action, share), layer)
            for action, share in zip(admitted[best].tolist(), shares[best].tolist(), strict=True)
        ]
