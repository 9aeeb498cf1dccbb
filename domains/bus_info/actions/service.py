"""On which days each service runs: calendar.txt and calendar_dates.txt, either or both."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from importlib.resources.abc import Traversable

from .tables import FeedError, one_of, read_table

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


@dataclass(frozen=True)
class Week:
    service: str
    first: date
    last: date
    days: tuple[int, ...]


@dataclass(frozen=True)
class Calendar:
    weeks: tuple[Week, ...]
    exceptions: Mapping[date, Mapping[str, bool]]
    first: date
    last: date

    def running(self, day: date) -> set[str]:
        usual = {
            week.service: True
            for week in self.weeks
            if week.first <= day <= week.last and week.days[day.weekday()]
        }
        return {name for name, runs in {**usual, **self.exceptions.get(day, {})}.items() if runs}


def read_calendar(folder: Traversable) -> Calendar:
    usual = read_table(
        folder, "calendar.txt", "service_id", "start_date", "end_date", *_WEEKDAYS, optional=True
    )
    weeks = tuple(
        map(
            Week,
            usual.texts("service_id"),
            usual.values("start_date", _date),
            usual.values("end_date", _date),
            zip(*(usual.values(day, one_of("0", "1")) for day in _WEEKDAYS), strict=True),
        )
    )
    dated = read_table(
        folder, "calendar_dates.txt", "service_id", "date", "exception_type", optional=True
    )
    exceptions: dict[date, dict[str, bool]] = defaultdict(dict)
    for day, service, kind in zip(
        dated.values("date", _date),
        dated.texts("service_id"),
        dated.values("exception_type", one_of("1", "2")),
        strict=True,
    ):
        exceptions[day][service] = kind == 1
    days = [day for week in weeks if any(week.days) for day in (week.first, week.last)]
    days += [day for day, services in exceptions.items() if any(services.values())]
    if not days:
        raise FeedError("neither calendar.txt nor calendar_dates.txt gives a day of service")
    return Calendar(weeks, dict(exceptions), min(days), max(days))


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ValueError("is not a date like 20240131") from None
