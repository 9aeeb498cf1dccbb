"""The thesis's two models of past answers, which read no text (section 3.2.3)."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import log2
from typing import TypeVar

Key = TypeVar("Key")
Respondent = Mapping[str, tuple[str, ...]]
"""The options chosen, by question."""

_ENOUGH_RESPONDENTS = 10
"""Fewer say more about chance than about the question."""
_PRIOR_WEIGHT = 2.0
"""In respondents. It keeps a rare earlier answer from looking like a perfect predictor."""


@dataclass(frozen=True)
class History:
    respondents: Sequence[Respondent]

    def expected(
        self, question: str, options: Sequence[str], earlier: Respondent
    ) -> dict[str, float] | None:
        """None until enough people have answered the question."""
        enough = sum(question in one for one in self.respondents) >= _ENOUGH_RESPONDENTS
        return self.conditional(question, options, earlier) if enough else None

    def prior(self, question: str, options: Sequence[str]) -> dict[str, float]:
        """Equation 3.21, with one made-up vote for each option so that none is ruled out."""
        counts = Counter(option for one in self.respondents for option in one.get(question, ()))
        return _shares({option: counts[option] + 1 for option in options})

    def conditional(
        self, question: str, options: Sequence[str], earlier: Respondent
    ) -> dict[str, float]:
        """Equation 3.22, given the earlier question that leaves the least entropy (3.24)."""
        prior = self.prior(question, options)
        best, least = prior, _entropy(prior)
        for other, given in earlier.items():
            groups: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
            for one in self.respondents:
                if other != question and other in one and one.get(question):
                    groups[one[other]].update(one[question])
            if given not in groups:
                continue
            tables = {
                answer: _shares({o: counts[o] + _PRIOR_WEIGHT * prior[o] for o in options})
                for answer, counts in groups.items()
            }
            weights = _shares({answer: counts.total() for answer, counts in groups.items()})
            entropy = sum(weights[answer] * _entropy(table) for answer, table in tables.items())
            if entropy < least:
                best, least = tables[given], entropy
        return best


def _shares(counts: Mapping[Key, float]) -> dict[Key, float]:
    total = sum(counts.values())
    return {key: count / total for key, count in counts.items()}


def _entropy(shares: Mapping[str, float]) -> float:
    return -sum(share * log2(share) for share in shares.values())
