"""Cuts a message that may hold several requests. The engine decides whether it does."""

import re
from collections.abc import Collection, Sequence

from duologue.agent.core.messages import Entity
from duologue.components.repair.phrases import Piece
from duologue.components.repair.wording import Wording
from duologue.components.text.plain import Words, crosses
from duologue.components.text.wording import phrase

MOST_CLAUSES = 3

_SENTENCE_END = re.compile(r"[.!?]\s|[;\n。！？]")


class ClauseCutter:
    def __init__(self, wording: Wording, first_words: Collection[str]) -> None:
        """`first_words` are those with which the pack's own examples start."""
        self._joiner = phrase(wording.joiners)
        self._weak_joiner = phrase(wording.weak_joiners)
        self._request_start = phrase([*wording.request_starts, *map(re.escape, first_words)])
        self._abbreviation = phrase(wording.abbreviations)

    def cut(
        self, text: str, words: Words, pieces: Sequence[Piece], entities: Sequence[Entity]
    ) -> tuple[str, ...]:
        items = words.items
        # A clause must say something of its own: "yes please" and "to Oak St" don't.
        telling = {
            piece.first
            for piece in pieces
            if piece.kind in ("other", "slot")
            or (piece.kind == "pattern" and piece.cue != "affirm")
        }
        inside = {i for piece in pieces for i in range(piece.first + 1, piece.stop) if piece.cue}
        clauses: list[str] = []
        first = start = 0
        for index in range(1, len(items)):
            after = self._next_clause(text, words, index)
            if after is None or index in inside or after >= len(items):
                continue
            end, next_start = items[index - 1].end, items[after].start
            says_enough = any(first <= i < index for i in telling) and max(telling) >= after
            if says_enough and not any(crosses(entity, end, next_start) for entity in entities):
                clauses.append(text[start : items[index].start].strip().rstrip(",;"))
                first, start = after, next_start
        clauses.append(text[start:].strip())
        return tuple(clauses) if words.complete and 1 < len(clauses) <= MOST_CLAUSES else ()

    def _next_clause(self, text: str, words: Words, index: int) -> int | None:
        """If a clause may end before this word, the word at which the next would start."""
        previous, word, column = words.items[index - 1], words.items[index], words.columns[index]
        paused = word.part != previous.part
        if joiner := self._joiner.match(words.line, column):
            return words.index_at(joiner.end())
        weak = self._weak_joiner.match(words.line, column)
        after = words.index_at(weak.end()) if weak else index
        full_stop = _SENTENCE_END.search(text, previous.end, word.start)
        if full_stop and not (
            full_stop[0].startswith(".") and self._abbreviation.fullmatch(previous.plain)
        ):
            return after
        starts_request = self._request_start.match(words.line, words.columns[after])
        return after if (weak or paused) and starts_request else None
