"""Reads an answer: by its very words where they settle it, and otherwise by what it means."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from threading import Lock

import numpy as np

from duologue.agent.core.errors import DuologueError
from duologue.agent.core.messages import Vector
from duologue.agent.core.plugins import Workbench
from duologue.components.encoder.pairs import PairEncoder
from duologue.components.options import literal, scoring
from duologue.components.options.evidence import Evidence, Witnesses
from duologue.components.options.literal import Literal
from duologue.components.options.questions import MAX_CHARACTERS, Labelled, Question, Reading
from duologue.components.options.settings import MatcherSettings
from duologue.components.options.wording import WORD, wording_of

_CONTEXT_CHARACTERS = 200
_PRIOR_WEIGHT = 0.5


class Matcher:
    def __init__(self, bench: Workbench) -> None:
        self.wording = wording_of(bench.pack.config.language)
        self._bench = bench
        self._loading = Lock()

    @classmethod
    def train(
        cls, settings: MatcherSettings, bench: Workbench, labelled: Sequence[Labelled]
    ) -> None:
        matcher = cls(bench)
        if labelled and settings.epochs:
            from duologue.components.options.fine_tuning import fine_tune

            fine_tune(settings.model, settings.epochs, labelled, matcher.wording, bench)
        else:
            PairEncoder.prepare(settings.model, bench.folder, bench.progress)
        if not {"entailment", "contradiction"} <= set(PairEncoder.labels(bench.folder)):
            raise DuologueError(
                f"{settings.model!r} has no labels 'entailment' and 'contradiction'. Give "
                "option_matcher a model that was trained on natural language inference."
            )
        unsettled = [
            one for one in labelled if not matcher.literally(one.question, one.answer).reading
        ]
        if unsettled:
            from duologue.components.options.learning import fit_head

            bench.progress(f"Learning from {len(unsettled):,} labelled answers")
            heard = [matcher.evidence(one.question, one.answer) for one in unsettled]
            fit_head(unsettled, heard).save(bench.folder)

    def literally(self, question: Question, answer: str) -> Literal:
        answer = answer[:MAX_CHARACTERS]
        whole = set(self._bench.encode(answer).offsets)
        rare = frozenset(w[0].lower() for w in WORD.finditer(answer) if w.span() not in whole)
        return literal.read(question, answer, self.wording, rare)

    def by_names(self, question: Question, answer: str) -> Reading | None:
        """For a message that isn't known to be about this question at all."""
        named = self.literally(question, answer).named
        fits = not question.poles and (len(named) == 1 or (named and question.multiple))
        return Reading.certain(question, set(named), literal.NAMED) if fits else None

    def read(
        self,
        question: Question,
        answer: str,
        turns: Sequence[str] = (),
        prior: Mapping[str, float] | None = None,
    ) -> Reading:
        if reading := self.literally(question, answer).reading:
            return reading
        evidence = self.evidence(question, answer, turns)
        logits = scoring.untrained_logits(question, evidence)
        if self._head is not None:
            logits = self._head.adjusted(question, evidence, logits)
        said = _reading(question, logits)
        if not prior:
            return said
        expected = np.log([prior[option] for option in question.options])
        likely = _reading(question, logits + _PRIOR_WEIGHT * (expected - expected.mean()))
        # What others chose may change the guess, but is never a reason not to ask.
        by_text = said.confidence if said.picked == likely.picked else 1 - said.confidence
        return replace(likely, confidence=min(likely.confidence, by_text))

    def evidence(self, question: Question, answer: str, turns: Sequence[str] = ()) -> Evidence:
        answer = _with_neighbours(answer[:MAX_CHARACTERS], question.glossary)
        premise = " ".join([*(turn[-_CONTEXT_CHARACTERS:] for turn in turns), answer])
        with self._loading:
            witnesses = self._witnesses
        return witnesses.hear(question, answer, premise, self.literally(question, answer))

    @cached_property
    def _witnesses(self) -> Witnesses:
        """Loaded for the first answer that needs it, so that launching costs nothing."""
        folder = self._bench.folder

        @lru_cache(maxsize=4096)
        def embed(text: str) -> Vector:
            return self._bench.encode(text).sentence

        read = PairEncoder.load(folder).read
        return Witnesses(embed, read, PairEncoder.labels(folder), self.wording)

    @cached_property
    def _head(self) -> scoring.Head | None:
        return scoring.Head.load(self._bench.folder)


def _reading(question: Question, logits: scoring.Array) -> Reading:
    shares = scoring.probabilities(question, logits).tolist()
    return Reading.of_scores(question, dict(zip(question.options, shares, strict=True)))


def _with_neighbours(answer: str, glossary: Mapping[str, Sequence[str]]) -> str:
    """The thesis appends each term's neighbours. Beside the term, they share its negation."""
    near = {term.lower(): " ".join(words) for term, words in glossary.items()}
    terms = "|".join(map(re.escape, sorted(near, key=len, reverse=True))) or "(?!)"
    return re.sub(
        rf"\b({terms})(?:e?s)?\b",
        lambda found: f"{found[0]} ({near.get(found[1].lower(), '')})",
        answer,
        flags=re.IGNORECASE,
    )
