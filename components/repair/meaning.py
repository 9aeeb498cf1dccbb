"""Finds a cue by meaning, for wordings that no pattern foresaw."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self, cast

import numpy as np

from duologue.agent.core.messages import Cue, CueName, Encoding
from duologue.components.intents.features import Message
from duologue.components.intents.model import IntentModel
from duologue.components.repair.words import Words

RIVALS = 400
"""Of the pack's other examples, only those nearest to a cue can change a result."""
SAME_MEANING = 0.78
LEAST_CONFIDENCE = 0.6
LEAST_LIKENESS = (0.55, 0.7, 0.82)
"""To a cue's nearest example, by how many words the cue's wording has never used."""
MOST_WORDS = 16

_OTHER = "_other"


def gist(words: Words, encoding: Encoding) -> Message:
    """The message with only these of its words."""
    tokens = words.tokens(encoding)
    # Every token that is left is part of a word, which is all that the offsets are read for.
    offsets = ((0, 1),) * len(tokens)
    return Message(words.line, Encoding(encoding.sentence, encoding.tokens[tokens], offsets))


@dataclass(frozen=True)
class CueMeanings:
    model: IntentModel
    vocabularies: Mapping[str, frozenset[str]]

    @staticmethod
    def train(
        folder: Path,
        encode: Callable[[str], Encoding],
        examples: Mapping[CueName, Sequence[Message]],
        not_cues: Sequence[Message],
        rivals: Sequence[Message],
        vocabularies: Mapping[CueName, set[str]],
    ) -> None:
        """`rivals` are the pack's examples of other things. They displace any cue example that
        means the same, as "cancel my order" does in a pack about orders."""
        from duologue.components.intents.training import fit

        rows = [(message, f"_{name}") for name, each in examples.items() for message in each]
        if rivals:
            cosines = _sentences([message for message, _ in rows]) @ _sentences(rivals).T
            nearest = np.argsort(-cosines.max(axis=0), kind="stable")[:RIVALS]
            rows = [r for r, c in zip(rows, cosines.max(axis=1), strict=True) if c < SAME_MEANING]
            rivals = [rivals[i] for i in nearest]
        rows += [(message, _OTHER) for message in (*not_cues, *rivals)]
        fit(rows, encode).save(folder)
        words = {name: sorted(each) for name, each in vocabularies.items()}
        (folder / "vocabularies.json").write_text(json.dumps(words), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> Self:
        words = json.loads((folder / "vocabularies.json").read_text(encoding="utf-8"))
        return cls(IntentModel.load(folder), {name: frozenset(w) for name, w in words.items()})

    def find(self, words: Words, encoding: Encoding) -> Cue | None:
        plain = [word.plain for word in words.items]
        strange = {
            name: sum(word not in known for word in plain)
            for name, known in self.vocabularies.items()
        }
        if not 0 < len(plain) <= MOST_WORDS or min(strange.values()) >= len(LEAST_LIKENESS):
            return None
        judged = self.model.judge(gist(words, encoding))
        label = self.model.labels[judged.probabilities.argmax()]
        confidence = float(judged.probabilities.max())
        if label == _OTHER or confidence < LEAST_CONFIDENCE:
            return None
        name = cast(CueName, label.removeprefix("_"))
        if strange[name] >= len(LEAST_LIKENESS) or judged.nearest < LEAST_LIKENESS[strange[name]]:
            return None
        return Cue(name, confidence)


def _sentences(messages: Sequence[Message]) -> np.ndarray:
    return np.array([message.encoding.sentence for message in messages])
