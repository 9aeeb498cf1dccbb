"""What the readers of days share: the calendar's words, and today's place in it."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from dateutil import parser

from duologue.components.entities.numerals import Numerals
from duologue.components.entities.times.pieces import Expected, Piece, Tense, floor

NAMES = parser.parserinfo()
MONTH = "|".join(name.lower() for names in NAMES.MONTHS for name in reversed(names))
WEEKDAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun"
YEAR = r"(?:1[7-9]|2[01])\d\d"
DAY = r"[0-3]?\d(?:st|nd|rd|th)?"
WHICH = (
    r"this (?:coming|past)|this|the coming|coming|next|following|upcoming"
    r"|last|previous|past|current"
)

Reader = Callable[[re.Match[str]], Piece | None]


@dataclass(frozen=True)
class Almanac:
    message: Numerals
    now: datetime
    expected: Expected
    tense: Tense = None

    @cached_property
    def today(self) -> datetime:
        return floor(self.now, "day").replace(tzinfo=None)

    def each(self, readers: dict[str, Reader]) -> Iterator[Piece]:
        for pattern, read in readers.items():
            for found in re.finditer(rf"\b(?:{pattern})\b", self.message.text):
                try:
                    piece = read(found)
                except (ValueError, OverflowError):
                    # No such day. The piece states nothing, and hides the "June" of "June 31st".
                    piece = Piece(*found.span())
                if piece:
                    yield piece

    def nearest(
        self, dates: Iterable[datetime], which: str | None = None, grain: str = "day"
    ) -> datetime:
        """The first from today on, or looking back the last. `ValueError` if there is none."""
        today = floor(self.today, grain)
        if direction(which) < 0:
            return max(date for date in dates if date < today)
        if self.tense == "past" and not which:
            return max(date for date in dates if date <= today)
        return min(
            date for date in dates if date > today or (date == today and not direction(which))
        )

    @property
    def years(self) -> range:
        """Wide enough for 29 February."""
        return range(self.today.year - 8, self.today.year + 9)


def direction(which: str | None) -> int:
    if which in ("next", "following"):
        return 1
    return -1 if which in ("last", "previous", "past", "this past") else 0


def number_in(day: str) -> int:
    return int(day.rstrip("stndrh"))
