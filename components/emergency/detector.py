"""Reads a message clause by clause, for the words of an emergency and for its meaning."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from duologue.components.emergency.meaning import KINDS, Meaning, plain
from duologue.components.skill_parts import pattern_in

MENTION_MARGIN = 0.25
"""How much more a clause must sound like an emergency if it is worded as a mention."""
PART_MARGIN = 0.2
"""The same for one clause among several, each of which is a chance of a false alarm."""
WINDOW, STRIDE = 32, 20
"""A longer clause is read in overlapping runs of words, or its calm words would drown the rest."""

_SENTENCE_END = r"[.!?;\n。！？]+"


@dataclass(frozen=True)
class Alarm:
    kind: str
    reason: str


class Detector:
    def __init__(
        self,
        language: Mapping[str, Any],
        keywords: Mapping[str, Sequence[str]],
        meaning: Meaning,
        threshold: float,
    ) -> None:
        def by_kind(key: str, own: Mapping[str, Sequence[str]]) -> dict[str, re.Pattern[str]]:
            merged = {
                kind: [
                    *language.get(key, {}).get(kind, ()),
                    *(re.escape(plain(word)) for word in own.get(kind, ())),
                ]
                for kind in KINDS
            }
            # Self-harm is looked for first: its reply covers both.
            return {kind: pattern_in({**language, **merged}, kind) for kind in reversed(KINDS)}

        self._always, self._signs = by_kind("always", keywords), by_kind("signs", {})
        self._harmless = [pattern_in(language, key) for key in ("denials", "idioms")]
        self._mention = pattern_in(language, "mentions")
        self._present = pattern_in(language, "present")
        self._break = re.compile(f"{_SENTENCE_END}|{pattern_in(language, 'joiners').pattern}")
        self._meaning, self._threshold = meaning, threshold

    def alarm(self, text: str) -> Alarm | None:
        respelt = self._meaning.respelt(text)
        for version in dict.fromkeys((text, respelt)):
            if found := _worded(self._always, plain(version)):
                return found
            clauses = list(filter(None, map(self._kept, self._break.split(version.lower()))))
            for clause in clauses:
                found = _worded(self._signs, plain(clause))
                if found and not self._only_mentions(clause):
                    return found
        return self._by_meaning(respelt, clauses)

    def _by_meaning(self, text: str, clauses: Sequence[str]) -> Alarm | None:
        parts = [window for clause in clauses for window in _windows(clause)]
        untouched = self._kept(text) == text.strip()
        readings = [(text, 0.0)] if untouched and parts else []
        if len(parts) > 1 or not untouched:
            telling = (part for part in dict.fromkeys(parts) if " " in part or len(part) > 12)
            readings += [(part, PART_MARGIN) for part in telling]
        for part, margin in readings:
            kind, score = self._meaning.judge(part)
            mentions = all(map(self._only_mentions, clauses if part is text else [part]))
            if score >= self._threshold + max(margin, MENTION_MARGIN * mentions):
                return Alarm(kind, f"it sounds like an emergency ({score:.2f})")
        return None

    def _kept(self, clause: str) -> str:
        """The clause as typed, unless a denial or a figure of speech has to be taken out."""
        rest = whole = plain(clause)
        for pattern in self._harmless:
            rest = pattern.sub(",", rest)
        return clause.strip() if rest == whole else rest.strip(", ")

    def _only_mentions(self, clause: str) -> bool:
        """A question in general, followed by a comma and a report, is more than a mention."""
        said = plain(clause)
        if self._present.search(said) or not self._mention.search(said):
            return False
        return not any(
            _worded(self._signs, piece) and not self._mention.search(piece)
            for piece in map(str.strip, re.split(r" , | and (?=\w+ \w+ \w)", said))
        )


def _worded(patterns: Mapping[str, re.Pattern[str]], text: str) -> Alarm | None:
    for kind, pattern in patterns.items():
        if pattern.search(text):
            return Alarm(kind, "it has the words of an emergency")
    return None


def _windows(clause: str) -> Iterator[str]:
    words = clause.split()
    for start in range(0, max(len(words) - WINDOW + STRIDE, 1), STRIDE):
        yield " ".join(words[start : start + WINDOW])
