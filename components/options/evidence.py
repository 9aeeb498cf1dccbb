"""What two pretrained models say about an answer and each option, with no training of ours."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from duologue.agent.core.messages import Vector
from duologue.components.encoder.pairs import PairReading
from duologue.components.options.literal import Literal
from duologue.components.options.questions import Question
from duologue.components.options.wording import Wording

OPTIONS_READ = 6
"""The cross-encoder takes most of a turn's time, so it reads only the nearest options."""
_CLAUSES = 4
_BESIDE_POLES = 0.3
"""Beside a plain yes and no, a third option is read only if it is this near to the answer."""


@dataclass(frozen=True)
class Evidence:
    options: Mapping[str, Vector]
    """By feature, its value for each option."""
    answer: Vector
    poles: Mapping[str, float]
    """For a yes/no question, the features of the answer as a whole."""
    statement: PairReading | None = None


@dataclass(frozen=True)
class Witnesses:
    embed: Callable[[str], Vector]
    read: Callable[[str, str], PairReading]
    labels: list[str]
    wording: Wording

    def hear(self, question: Question, answer: str, premise: str, literal: Literal) -> Evidence:
        ones = np.ones(len(question.options), np.float32)
        found = {
            "bias": ones,
            "rivals": ones * np.log(len(ones)),
            "gibberish": ones * literal.gibberish,
            "named": ones * [option in literal.named for option in question.options],
            "refused": ones * [option in literal.refused for option in question.options],
            "read": ones * 0,
            "entailed": ones * 0,
            **self._nearness(question, answer),
        }
        # To the encoder, "not the bus" is much like "the bus".
        for name in ("apart", "as_reply"):
            found[name] = np.where(found["refused"], np.minimum(found[name], 0), found[name])
        poles = question.poles or ()
        promise = found["near"] + found["apart"] + found["named"] - found["refused"]
        for at in np.argsort(-promise, kind="stable")[:OPTIONS_READ]:
            option = question.options[at]
            is_near = found["named"][at] or found["near"][at] >= _BESIDE_POLES
            if option not in poles and (not poles or is_near):
                logits = self.read(premise, hypothesis(question, option)).logits
                found["read"][at], found["entailed"][at] = 1, self._margin(logits)
        vector = self.embed(answer)
        if not poles:
            return Evidence(found, vector, {})
        claim = statement(question, self.wording)
        reading = self.read(premise, claim)
        whole = {
            "bias": 1.0,
            "entailed": self._margin(reading.logits),
            "negates": float(literal.negates),
            "relevant": float(vector @ self.embed(question.text)),
            "gibberish": float(literal.gibberish),
        }
        return Evidence(found, vector, whole, reading)

    def _margin(self, logits: Vector) -> float:
        """The log odds of entailment against contradiction."""
        yes, no = self.labels.index("entailment"), self.labels.index("contradiction")
        return float(logits[yes] - logits[no])

    def _nearness(self, question: Question, answer: str) -> dict[str, Vector]:
        """Cosines between the answer, or any clause of it, and each option."""
        pieces = np.array([*map(self.embed, (answer, *self._clauses(question, answer)))])
        claims = [hypothesis(question, option) for option in question.options]
        meanings, asked = np.array([*map(self.embed, claims)]), self.embed(question.text)
        names = [np.array([*map(self.embed, question.names_of(o))]) for o in question.options]
        by_name = np.array([(pieces @ each.T).max(1) for each in names]).T
        near = (by_name + pieces @ meanings.T) / 2
        replies = np.array([self.embed(f"{question.text} {text}") for text in (answer, *claims)])
        added = _unit(replies - asked)
        topical = meanings @ asked
        return {
            "near": near.max(0),
            # Each clause of a list is likely to mean some option, even if it is near to none.
            "leads": (near - near.max(1, keepdims=True)).max(0),
            # Less what all the options share.
            "apart": (pieces @ _unit(meanings - meanings.mean(0)).T).max(0),
            # What each adds to the question, when read as a reply to it.
            "as_reply": added[1:] @ added[0],
            # An option that is like the question is like any answer to it.
            "topical": topical - topical.mean(),
        }

    def _clauses(self, question: Question, answer: str) -> list[str]:
        """In a list, each item is near to its own option, and the whole to none."""
        clauses = [part.strip() for part in re.split(self.wording.joiners, answer) if part.strip()]
        return clauses[:_CLAUSES] if question.multiple and len(clauses) > 1 else []


def hypothesis(question: Question, option: str) -> str:
    return question.meaning_of(option) or f"{option}."


def statement(question: Question, wording: Wording) -> str:
    """What a yes agrees to."""
    meant = question.poles and question.meaning_of(question.poles[0])
    return meant or wording.statement(question.text)


def _unit(rows: Vector) -> Vector:
    scaled: Vector = rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-9)
    return scaled
