"""Judges which pages a question is about, as against those that are only like it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import exp, log1p

import numpy as np

from duologue.components.skills.search.index import Hit, Index, Record
from duologue.components.skills.search.questions import Question

JUDGED = 4
"""Pages. The right one is hardly ever ranked lower."""
WEIGHTS, BIAS = np.array([0.75, 9.76, -6.15, -3.01, 2.14]), -5.18
"""Of `Subject.evidence`: a logistic regression, on the questions that docs/search.md describes."""
SAME_THING = 0.75
"""The cosine with a name that "bad fever" keeps, and "yellow fever" doesn't."""
MENTIONS = 4
"""Of one name. More add no evidence, and each may cost an embedding."""


@dataclass(frozen=True)
class Subject:
    hit: Hit
    name: str
    """The page's name that the question uses, or else nothing."""
    evidence: Sequence[float]
    """The share of a name that the question holds; its cosine with the page; how far the page is
    behind the best; how central a rare word is that the page lacks; how often it is named."""
    exact: bool
    """The question is the page's name and no more."""
    namesake: bool
    """The question names only something else of a like name, so the page is never quoted."""

    @property
    def probability(self) -> float:
        return 1.0 if self.exact else 1 / (1 + exp(-BIAS - WEIGHTS @ self.evidence))


def subjects_of(question: Question, index: Index) -> list[Subject]:
    """The likeliest first."""
    hits, terms, found = index.find(question)[:JUDGED], index.terms, []
    records = [index.read(hit.page) for hit in hits]
    uses = [{n: dict(_uses(question, n, r, index)) for n in r.names} for r in records]
    said = [(set(terms.of(n)), sum(at.values())) for each in uses for n, at in each.items()]
    for hit, record, each in zip(hits, records, uses, strict=True):
        # "Diabetes type 2" names its own page, and not that on diabetes.
        named = [
            name
            for name, at in each.items()
            if sum(at.values()) > sum(n for longer, n in said if longer > set(terms.of(name)))
        ]
        lacking = (
            centrality
            for word, centrality in question.rare.items()
            if not terms.alike(terms.stem(word)) & record.terms
        )
        evidence = (
            hit.named,
            float(hit.evidence[0]),
            hits[0].score - hit.score,
            max(lacking, default=0),
            log1p(len({at for name in named for at, meant in each[name].items() if meant})),
        )
        name = max(named, key=lambda name: len(terms.of(name)), default="")
        exact = bool(name) and question.terms == set(terms.of(name))
        found.append(Subject(hit, name, evidence, exact, not named and any(each.values())))
    return sorted(found, key=lambda subject: -subject.probability)


def _uses(question: Question, name: str, page: Record, index: Index) -> Iterator[tuple[int, bool]]:
    """Where the name or one like it stands, and whether the page's own subject is meant.

    The words may come in any order. "Typhoid fever" isn't fever, unless the page knows of typhoid,
    and "low blood pressure" isn't high blood pressure.
    """
    terms, said = set(index.terms.of(name)), question.telling
    wanted = {term for term in terms if " " not in term}

    def joined(at: int) -> bool:
        """To the word before it."""
        return 0 < at < len(said) and not question.text[said[at - 1].end : said[at].start].strip()

    def foreign(at: int) -> bool:
        return not index.terms.alike(said[at].folded) & page.terms

    used = 0
    for at, word in enumerate(said):
        span = [i for i in range(at, len(said))[: len(wanted) + 1] if said[i].folded in wanted]
        run = range(at, len(said))[: len(wanted)]
        if (
            terms <= question.terms
            and span[:1] == [at]
            and {said[i].folded for i in span} == wanted
        ):
            first = at - (joined(at) and foreign(at - 1))
            last = span[-1] + (joined(span[-1] + 1) and foreign(span[-1] + 1))
            bare, whole = (
                question.text[said[a].start : said[b].end]
                for a, b in ((at, span[-1]), (first, last))
            )
            same = bare == whole or index.embed(bare) @ index.embed(whole) >= SAME_THING
            yield word.start, bool(same)
            if (used := used + 1) == MENTIONS:
                return
        elif len(run) == len(wanted) > 1 and all(map(joined, run[1:])):
            odd = [i for i in run if said[i].folded not in wanted]
            if len(odd) == 1 and foreign(odd[0]):
                yield word.start, False
