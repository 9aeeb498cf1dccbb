"""Checks a weekday against the date that is said beside it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from dateutil.relativedelta import relativedelta

from duologue.components.entities.times.pieces import UNSURE, Period, Piece, floor, step

_BESIDE = re.compile(r"[ ,.(-]*(?:(?:on|the) )?")
_MONTHS_TO_RECUR = 15
"""A day of the month falls on each weekday within so many."""


def with_weekdays(pieces: Sequence[Piece], text: str, today: datetime) -> list[Piece]:
    joined: list[Piece] = []
    for piece in pieces:
        last = joined[-1] if joined else piece
        named, dated = (last, piece) if last.weekday is not None else (piece, last)
        fits = named.weekday is not None and dated.weekday is None and not dated.hours
        if fits and dated.period and dated.period.grain == "day" and not dated.period.until:
            if _BESIDE.fullmatch(text, last.end, piece.start):
                date, agrees = _meant(dated, dated.period.first, named.weekday or 0, today)
                joined[-1] = replace(
                    dated,
                    start=last.start,
                    end=piece.end + (text[piece.end : piece.end + 1] == ")"),
                    period=Period(date),
                    confidence=dated.confidence if agrees else UNSURE,
                    weak=False,
                )
                continue
        joined.append(piece)
    return joined


def _meant(dated: Piece, date: datetime, weekday: int, today: datetime) -> tuple[datetime, bool]:
    """The likeliest day, and whether it is beyond doubt."""
    if date.weekday() == weekday:
        return date, True
    if dated.is_counted:  # "Monday in two weeks" is in that week.
        return floor(date, "week") + step("day", weekday), False
    last_year = date - step("year")
    others = [last_year] if not dated.has_year and today - last_year < date - today else []
    if dated.of_any_month:
        months = (today + relativedelta(months=n, day=date.day) for n in range(_MONTHS_TO_RECUR))
        others = [other for other in months if other.day == date.day]
    return next((other for other in others if other.weekday() == weekday), date), False
