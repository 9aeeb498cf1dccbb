"""Finds dates in languages other than English, with dateparser."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from dateparser.data.languages_info import language_order
from dateparser.date import DateDataParser
from dateparser.search import search_dates

from duologue.components.entities.numerals import Numerals
from duologue.components.entities.times.pieces import Period, Piece, floor

_CHARACTERS_SEARCHED = 300
"""dateparser is slow on a long text."""


def in_words(message: Numerals, now: datetime, clocks: Iterable[Piece]) -> Iterator[Piece]:
    """The `clocks` have been read already, and are hidden from dateparser."""
    if message.language not in language_order:
        return
    wall = floor(now, "second").replace(tzinfo=None)
    settings: dict[str, Any] = {"RELATIVE_BASE": wall, "PREFER_DATES_FROM": "future"}
    languages = [message.language]
    parser = DateDataParser(languages, settings=settings)
    letters = list(message.text)
    for clock in clocks:
        letters[clock.start : clock.end] = " " * (clock.end - clock.start)
    text = "".join(letters[:_CHARACTERS_SEARCHED]).encode(errors="replace").decode()
    try:
        found = search_dates(text, languages, settings) or []
    except (ValueError, OverflowError):
        return
    for words, date, *_ in found:
        place = re.search(" +".join(map(re.escape, words.split())), text)
        # It reads bare numbers as dates, and short words as abbreviated weekdays.
        lettered = sum(c.isalpha() for c in words)
        if place and lettered > (2 if words.isascii() else 1):
            moment, (start, end) = date.replace(tzinfo=None), place.span()
            if moment.time() in (wall.time(), datetime.min.time()):
                grain = parser.get_date_data(words).period
                yield Piece(start, end, Period(floor(moment, grain), grain))
            else:
                yield Piece(start, end, instant=(moment.replace(tzinfo=now.tzinfo), "minute"))
