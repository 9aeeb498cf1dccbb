"""Picks the passage that answers a message, given the one that was quoted last."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from duologue.agent.core.words import key
from duologue.components.skills.parts import pattern_in
from duologue.components.skills.search.index import Hit, Index, Question

NAMED = 0.99
NAMED_BONUS = 0.2
"""A page that the question names fits with this much less likeness."""
SHORT_QUESTION = 6
"""With this many terms or fewer, every one of them matters."""
SYNONYMOUS = 0.7
"""The cosine above which two texts are taken to name the same thing."""
RUNNERS_UP = 2
CLOSE_SCORE = 0.75
"""Another page is offered if it has this share of the best one's score."""


@dataclass(frozen=True)
class Place:
    """A passage that was quoted, and the words that it answered beyond naming its page."""

    title: str
    passage: int
    asked: str


@dataclass(frozen=True)
class Answer:
    page: int | None = None
    """None if nothing fits."""
    place: Place | None = None
    others: Sequence[str] = ()
    follows_up: bool = False
    named: bool = False


class Answers:
    def __init__(self, index: Index, language: Mapping[str, Any], threshold: float) -> None:
        self._index, self._threshold = index, threshold
        self._more, self._likewise, self._refers_back = (
            pattern_in(language, name) for name in ("more", "likewise", "refers_back")
        )

    def to(self, text: str, last: Place | None, level: int) -> Answer:
        said, index = key(text), self._index
        page = index.version(last.title, level) if last else None
        if last and page is not None and self._more.search(said):
            place = Place(last.title, last.passage + 1, last.asked)
            exists = place.passage < len(index.read(page)[1])
            return Answer(page, place, follows_up=True) if exists else self._no_more(last)
        question = index.question(text)
        hits = [hit for hit in index.find(question) if self._fits(hit, question)]
        if last and page is not None and len(question.terms) <= SHORT_QUESTION:
            if answer := self._follow_up(question, hits, last, page, level):
                return answer
        return self._from(hits, question, level)

    def again(self, last: Place, level: int) -> Answer:
        """The last question, answered for a reader of this level."""
        page = self._index.version(last.title, level)
        if page is None:
            return Answer()
        question = self._index.question(f"{last.title} {last.asked}")
        return Answer(page, self._place(page, last.title, question)[0])

    def _follow_up(
        self, question: Question, hits: Sequence[Hit], last: Place, page: int, level: int
    ) -> Answer | None:
        index, said = self._index, key(question.text)
        refers_back, likewise = self._refers_back.search(said), self._likewise.search(said)
        opens_so = refers_back is not None and refers_back.start() == 0
        if hits and hits[0].named >= NAMED and not opens_so:
            if likewise and not question.terms - set(index.terms.of(hits[0].title)):
                # "What about aspirin?" asks of aspirin what was asked of the last page.
                return self._from(hits, index.question(f"{question.text} {last.asked}"), level)
            if not refers_back or not self._place(page, last.title, question)[1]:
                return None
        joined = index.question(f"{last.title} {question.text}")
        if refers_back or likewise:
            for hit in index.find(joined)[: RUNNERS_UP + 1]:
                narrower = set(index.terms.of(hit.title)) > set(index.terms.of(last.title))
                if narrower and hit.named >= NAMED:
                    page = index.at_level(hit, level)
                    return Answer(page, self._place(page, hit.title, joined)[0], follows_up=True)
        place, share = self._place(page, last.title, joined)
        if refers_back or likewise:
            if share >= 0.5:
                return Answer(page, place, follows_up=True)
            return self._no_more(last, [hit.title for hit in hits if hit.title != last.title])
        # "Side effects?" has no subject of its own.
        bare = share == 1 and bool(question.terms) and not index.unknown(question)
        return Answer(page, place, follows_up=True) if bare else None

    def _no_more(self, last: Place, others: Sequence[str] = ()) -> Answer:
        return Answer(None, last, others[:RUNNERS_UP], follows_up=True)

    def _from(self, hits: Sequence[Hit], question: Question, level: int) -> Answer:
        if not hits:
            return Answer()
        best, *rest = hits
        page = self._index.at_level(best, level)
        others = [hit.title for hit in rest[:RUNNERS_UP] if hit.score >= CLOSE_SCORE * best.score]
        place = self._place(page, best.title, question)[0]
        return Answer(page, place, others, named=best.named >= NAMED)

    def _place(self, page: int, title: str, question: Question) -> tuple[Place, float]:
        passage, share = self._index.best_passage(page, question)
        subject = set(self._index.terms.of(title))
        asked = (w for w in key(question.text).split() if set(self._index.terms.of(w)) - subject)
        return Place(title, passage, " ".join(list(asked)[: 4 * SHORT_QUESTION])), share

    def _fits(self, hit: Hit, question: Question) -> bool:
        """A short question about what no page mentions gets no page about something similar."""
        if hit.named >= NAMED:
            return hit.likeness >= self._threshold - NAMED_BONUS
        if len(question.terms) <= SHORT_QUESTION and (unknown := self._index.unknown(question)):
            return max(hit.likeness, self._index.likeness_to_name(unknown, hit.page)) >= SYNONYMOUS
        return hit.likeness >= self._threshold and hit.worded > 0
