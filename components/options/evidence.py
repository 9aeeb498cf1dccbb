"""What two pretrained models say about an answer and each option, with no training of ours."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from duologue.agent.core.messages import Vector
from duologue.components.encoder.pairs import PairReading
from duologue.components.options.literal import Literal
from duologue.components.options.questions import Question
from duologue.components.options.wording import Wording

FEATURES = ("bias", "read", "margin", "near", "apart", "topical", "named", "refused")
OPTIONS_READ = 6
"""A pass through the cross-encoder is most of a turn's time, so only the nearest options get one."""
_CLAUSES = 4
_BESIDE_POLES = 0.3
"""Beside a plain yes and no, a third option is read only if it is this near to the answer."""


@dataclass(frozen=True)
class Evidence:
    options: Vector
    """A row of `FEATURES` for each option."""
    answer: Vector
    agreement: float = 0.0
    """For a yes/no question: how much more the answer supports a yes than it denies it."""
    relevance: float = 0.0
    negates: bool = False
    statement: PairReading | None = None


@dataclass(frozen=True)
class Witnesses:
    embed: Callable[[str], Vector]
    read: Callable[[str, str], PairReading]
    labels: list[str]
    wording: Wording

    def hear(self, question: Question, answer: str, premise: str, literal: Literal) -> Evidence:
        vector = self.embed(answer)
        pieces = np.array([vector, *map(self.embed, self._clauses(question, answer))])
        near, apart, topical = self._nearness(question, pieces)
        named = np.array([option in literal.named for option in question.options])
        refused = np.array([option in literal.refused for option in question.options])
        rows = np.zeros((len(near), len(FEATURES)), np.float32)
        rows[:, 0], rows[:, 3:] = 1, np.array([near, apart, topical, named, refused]).T
        poles = question.poles or ()
        for at in np.argsort(-(near + apart + named - refused), kind="stable")[:OPTIONS_READ]:
            option = question.options[at]
            if option not in poles and (not poles or named[at] or near[at] >= _BESIDE_POLES):
                logits = self.read(premise, hypothesis(question, option)).logits
                rows[at, 1:3] = 1, self._margin(logits)
        if not poles:
            return Evidence(rows, vector)
        statement = self.read(premise, self.wording.statement(question.text))
        relevance = float(vector @ self.embed(question.text))
        agreement = self._margin(statement.logits)
        return Evidence(rows, vector, agreement, relevance, literal.negates, statement)

    def _margin(self, logits: Vector) -> float:
        """The log odds of entailment against contradiction."""
        yes, no = self.labels.index("entailment"), self.labels.index("contradiction")
        return float(logits[yes] - logits[no])

    def _nearness(self, question: Question, pieces: Vector) -> tuple[Vector, Vector, Vector]:
        """Cosines: of answer and option, the same less what all options share, and of question
        and option, since an option that is like the question is like any answer to it."""
        meanings = np.array([self.embed(hypothesis(question, o)) for o in question.options])
        names = [np.array([*map(self.embed, question.names_of(o))]) for o in question.options]
        by_name = np.array([(pieces @ each.T).max() for each in names])
        own = meanings - meanings.mean(0)
        own /= np.linalg.norm(own, axis=1, keepdims=True) + 1e-9
        topical = meanings @ self.embed(question.text)
        near = (by_name + (pieces @ meanings.T).max(0)) / 2
        return near, (pieces @ own.T).max(0), topical - topical.mean()

    def _clauses(self, question: Question, answer: str) -> list[str]:
        """In a list, each item is near to its own option, and the whole to none."""
        clauses = [part.strip() for part in re.split(self.wording.joiners, answer) if part.strip()]
        return clauses[:_CLAUSES] if question.multiple and len(clauses) > 1 else []


def hypothesis(question: Question, option: str) -> str:
    return question.meaning_of(option) or f"{option}."
