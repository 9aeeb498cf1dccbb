"""Finds dates in languages other than English, with dateparser."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from dateparser.data.languages_info import language_order
from dateparser.date import DateDataParser
from dateparser.search import search_dates

from duologue.components.entities.numerals import Numerals
from duologue.components.entities.times.pieces import Period, Piece, floor

_CHARACTERS_SEARCHED = 300
"""dateparser takes about a millisecond for each word that might be part of a date."""


def dates(message: Numerals, now: datetime) -> Iterator[Piece]:
    if message.language not in language_order:
        return
    wall = floor(now, "second").replace(tzinfo=None)
    settings: dict[str, Any] = {"RELATIVE_BASE": wall, "PREFER_DATES_FROM": "future"}
    languages = [message.language]
    parser = DateDataParser(languages, settings=settings)
    text = message.text[:_CHARACTERS_SEARCHED]
    try:
        found = search_dates(text, languages, settings) or []
    except (ValueError, OverflowError):
        return
    for words, *_ in found:
        read = parser.get_date_data(words)
        start = text.find(words)
        # It reads bare numbers as dates, and short words as abbreviated weekdays.
        lettered = sum(c.isalpha() for c in words)
        if read.date_obj and start >= 0 and lettered > (2 if words.isascii() else 1):
            moment, end = read.date_obj.replace(tzinfo=None), start + len(words)
            if moment.time() in (wall.time(), datetime.min.time()):
                yield Piece(start, end, Period(floor(moment, read.period), read.period))
            else:
                yield Piece(start, end, instant=(moment.replace(tzinfo=now.tzinfo), "minute"))
