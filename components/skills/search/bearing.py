"""Finds the passage of a page that bears on what was asked, if one does."""

from collections.abc import Callable
from functools import lru_cache
from math import log

import numpy as np

from duologue.agent.core.words import words
from duologue.components.skills.search.index import Index
from duologue.components.skills.search.questions import Question

READ = 2
"""Passages that the cross-encoder reads for one part of a question. Each takes about 25 ms."""
ASK_WORDS = 24
"""It reads 128 word pieces in all, and the passage needs most of them."""
LOGIT, PULL, SHARE = 0.57, 8.8, 1.33
"""Fitted weights: of the cross-encoder's logit, of how much nearer the question is to a passage
than the page's bare name is, and of the share of the asked terms that the passage holds."""
STORY, PLAIN_WORDS = 3.0, 4
"""A passage needs a score of 0 for a plain question. The bar falls with the log of a longer one's
length, since even a passage that answers a story says nothing of its details."""
USUAL_LOGIT = 3.0
"""Of a passage that answers. It stands in where there is no cross-encoder."""


class Bearing:
    def __init__(self, index: Index, logit: Callable[[str, str], float] | None) -> None:
        self._index, self._logit = index, lru_cache(64)(logit or (lambda *_: USUAL_LOGIT))

    def passage(self, page: int, name: str, ask: str, question: Question) -> int | None:
        """`ask` is one part of the question, and `name` is what the question calls the page."""
        score, place = self.best(page, name, ask, question)
        told = (len(words(question.text)) - len(words(name))) / PLAIN_WORDS
        return place if score >= -STORY * log(max(told, 1)) else None

    def best(self, page: int, name: str, ask: str, question: Question) -> tuple[float, int]:
        """A score and a place. To name the page and ask no more is to ask for its opening."""
        index, terms = self._index, self._index.terms
        named = set(terms.of(name))
        if not (asked := set(terms.of(ask)) - named):
            return np.inf, 0
        ask = " ".join(ask.split()[-ASK_WORDS:])
        ask = ask if named <= set(terms.of(ask)) else f"{name}: {ask}"
        passages = index.read(page).passages
        # A term in the heading counts twice.
        held = [
            terms.share(asked, p.heading) + terms.share(asked, f"{p.heading} {p.text}")
            for p in passages
        ]
        pull = (index.embed(ask) + question.vector) / 2 - index.embed(name)
        rough = PULL * index.cosines("passage", page, pull) + SHARE * np.array(held)

        def score(place: int) -> float:
            text = ". ".join(filter(None, (name, passages[place].heading, passages[place].text)))
            return float(rough[place] + LOGIT * self._logit(ask, text))

        return max((score(place), int(place)) for place in np.argsort(-rough)[:READ])
