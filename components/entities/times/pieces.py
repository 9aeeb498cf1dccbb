"""The parts from which a time is put together."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal, TypeAlias

from dateutil.relativedelta import relativedelta

Expected: TypeAlias = Literal["time", "date", "other"] | None
"""What the open question asks for, which decides how a bare number is read."""
Tense: TypeAlias = Literal["past", "future"] | None
"""Which way the open question looks."""
UNSURE = 0.65
"""Low enough that a form reads the value back."""
NOON, MIDNIGHT, LAST_DAY = 12, 24, 31


@dataclass(frozen=True)
class Period:
    """A day, or a run of days, weeks, months or years. Its times are the wall clock's."""

    first: datetime
    grain: str = "day"
    until: datetime | None = None
    or_today: bool = False
    """A weekday said on that same day: next week's, unless with an hour that is still to come."""


@dataclass(frozen=True)
class Clock:
    hour: int
    minute: int = 0
    second: int = 0
    grain: str = "minute"
    ambiguous: bool = False
    zone: str | None = None


@dataclass(frozen=True)
class Piece:
    """Some words of a message and what they state."""

    start: int
    end: int
    period: Period | None = None
    hours: tuple[int, int] | None = None
    """A part of the day."""
    clock: Clock | None = None
    instant: tuple[datetime, str] | None = None
    """A moment counted from now, and its grain."""
    confidence: float = 1.0
    weak: bool = False
    """A time only beside another piece: the "sat" of "sat 9am", the "3" of "3 to 5pm"."""
    weekday: int | None = None
    """Set if the words name a weekday and no date."""
    has_year: bool = False
    of_any_month: bool = False
    is_counted: bool = False
    """From now or from another day."""


def step(grain: str, count: int = 1) -> relativedelta:
    amount: dict[str, Any] = {"months": 3 * count} if grain == "quarter" else {f"{grain}s": count}
    return relativedelta(**amount)


def floor(moment: datetime, grain: str) -> datetime:
    """The start of the second, hour, week or other period that holds a moment."""
    if grain in ("second", "minute", "hour"):
        minute = 0 if grain == "hour" else moment.minute
        second = moment.second if grain == "second" else 0
        return moment.replace(minute=minute, second=second, microsecond=0)
    day = moment.replace(hour=0, minute=0, second=0, microsecond=0, fold=0)
    if grain in ("day", "week"):
        return day - timedelta(days=day.weekday() if grain == "week" else 0)
    month = {"month": day.month, "quarter": day.month - (day.month - 1) % 3, "year": 1}[grain]
    return day.replace(month=month, day=1)
