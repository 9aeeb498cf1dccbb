"""Reads a message clause by clause, for the words of an emergency and for its meaning."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from duologue.components.skills.emergency.meaning import KINDS, Meaning, plain
from duologue.components.skills.parts import pattern_in

MARGIN = 0.15
"""How much more it takes for a mention, or for one clause among many, to raise the alarm."""
DOUBT_BELOW, DOUBT_ABOVE = 0.25, 0.35
"""A first score this near the threshold gets a second opinion."""
SECOND_OPINIONS = 2
"""The most for one message."""
SHORT_TEXT = 20
"""With more words a second opinion is slow, and is only sought before raising the alarm."""
WINDOW, STRIDE = 32, 20
"""A longer clause is read in overlapping runs of words, or its calm words would drown the rest."""
MOST_CLAUSES = 40
"""A message with more is read in runs of words too."""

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
        self._mention, self._present, self._plea = (
            pattern_in(language, key) for key in ("mentions", "present", "pleas")
        )
        self._break = re.compile(f"{_SENTENCE_END}|{pattern_in(language, 'joiners').pattern}")
        self._meaning, self._threshold = meaning, threshold
        # The engine may ask about one message twice.
        self.alarm = lru_cache(16)(self._alarm)

    def _alarm(self, text: str, raised: str | None = None) -> Alarm | None:
        """`raised` is the kind of the alarm that the last message set off."""
        respelt = self._meaning.respelt(text)
        for version in dict.fromkeys((text, respelt)):
            if found := _worded(self._always, plain(version)):
                return found
            clauses = list(filter(None, map(self._kept, self._break.split(version.lower()))))
            for clause in clauses:
                found = _worded(self._signs, plain(clause))
                if found and not self._only_mentions(clause):
                    return found
        if raised and self._plea.search(plain(respelt)):
            return Alarm(raised, "it carries on from an emergency")
        return self._by_meaning(respelt, clauses)

    def _by_meaning(self, text: str, clauses: Sequence[str]) -> Alarm | None:
        readings = [
            (self._meaning.read(part), self._threshold + margin)
            for part, margin in self._parts(text, clauses).items()
        ]
        readings.sort(key=lambda pair: pair[1] - pair[0].score)
        for rank, (reading, least) in enumerate(readings):
            words = len(reading.text.split())
            lowest = least - DOUBT_BELOW * (words <= SHORT_TEXT)
            doubtful = lowest <= reading.score < least + DOUBT_ABOVE
            closely = doubtful and words <= 2 * WINDOW and rank < SECOND_OPINIONS
            final = self._meaning.read_closely(reading) if closely else reading
            if final.score >= least:
                return Alarm(final.kind, f"it sounds like an emergency ({final.score:.2f})")
        return None

    def _parts(self, text: str, clauses: Sequence[str]) -> dict[str, float]:
        """What is weighed, and the margin that each must clear."""
        whole = text if self._kept(text) == text.strip() else ", ".join(clauses)
        runs = clauses if len(clauses) <= MOST_CLAUSES else [", ".join(clauses)]
        windows = [window for run in runs for window in _windows(run)]
        reports = [w for w in windows if " " in w and not self._only_mentions(w)]
        # Each further clause is one more chance of a false alarm.
        margin = min(MARGIN, MARGIN * (len(reports) - 1) / 2)
        several = windows if len(windows) > 1 else ()
        parts = {w: margin if w in reports else MARGIN for w in several if " " in w}
        if clauses:
            parts[whole] = MARGIN * all(map(self._only_mentions, clauses))
        return parts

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
