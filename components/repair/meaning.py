"""Finds a cue by meaning, for wordings that no pattern foresaw."""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self, cast

import numpy as np

from duologue.agent.core.messages import Cue, CueName, Encoding, Vector
from duologue.components.intents.features import Message, has_words
from duologue.components.intents.model import IntentModel
from duologue.components.repair.wording import CueWording, Wording
from duologue.components.text.plain import vocabulary

RIVALS = 400
"""Of the pack's other examples, only those nearest to a cue can change a result."""
SAME_MEANING = 0.78
WHOLE_ABOVE = 0.82
CUE_ABOVE = 0.55
MOST_STRANGE_WORDS = 3

_OTHER = "_other"


@dataclass(frozen=True)
class CueMeanings:
    model: IntentModel
    vocabularies: Mapping[str, frozenset[str]]
    """The words of each cue's wording. Any other suggests that a message is about something."""

    @staticmethod
    def train(
        folder: Path,
        encode: Callable[[str], Encoding],
        wording: Wording,
        examples: Mapping[str, CueName],
        rivals: Sequence[str],
    ) -> None:
        """`rivals` are the pack's examples of other things. They displace any cue example that
        means the same, as "cancel my order" does in a pack about orders."""
        from duologue.components.intents.training import fit

        def sentences(texts: Sequence[str]) -> Vector:
            return np.array([encode(text).sentence for text in texts])

        texts = list(filter(has_words, examples))
        if rivals:
            cosines = sentences(texts) @ sentences(rivals).T
            rivals = [rivals[i] for i in np.argsort(-cosines.max(axis=0), kind="stable")[:RIVALS]]
            texts = [t for t, c in zip(texts, cosines.max(axis=1), strict=True) if c < SAME_MEANING]
        rows = [(text, f"_{examples[text]}") for text in texts]
        rows += [(text, _OTHER) for text in (*wording.not_cues, *rivals)]
        model = fit([(Message(text, encode(text)), label) for text, label in rows], encode)
        # A cue is never taken more readily for having varied examples.
        replace(model, looseness=0 * model.looseness).save(folder)

        vocabularies = {}
        for name in dict.fromkeys(examples.values()):
            cue = wording.cues.get(name, CueWording())
            own = [text for text in texts if examples[text] == name]
            phrases = [*wording.plain_words, *cue.patterns, *cue.openers, *own]
            vocabularies[name] = sorted(vocabulary(phrases))
        (folder / "vocabularies.json").write_text(json.dumps(vocabularies), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> Self:
        words = json.loads((folder / "vocabularies.json").read_text(encoding="utf-8"))
        return cls(IntentModel.load(folder), {name: frozenset(w) for name, w in words.items()})

    def find(self, message: Message, words: Sequence[str]) -> Cue | None:
        """`words` are the message's, less its politeness."""
        strange = {
            name: sum(word not in known for word in words)
            for name, known in self.vocabularies.items()
        }
        if not words or min(strange.values()) > MOST_STRANGE_WORDS:
            return None
        judged = self.model.judge(message)
        label = self.model.labels[int(judged.probabilities.argmax())]
        if label == _OTHER:
            return None
        name = cast(CueName, label.removeprefix("_"))
        probability = min(float(judged.probabilities.max()) * judged.in_scope, 0.99)
        odds = probability / (1.001 - probability)
        odds *= math.exp(4 * (judged.nearest - 0.55) - 0.7 * strange[name])
        confidence = odds / (1 + odds)
        # Even a partial yes may confirm a form, so it is never a guess.
        if confidence < (WHOLE_ABOVE if name == "affirm" else CUE_ABOVE):
            return None
        return Cue(name, confidence, whole=confidence >= WHOLE_ABOVE)
