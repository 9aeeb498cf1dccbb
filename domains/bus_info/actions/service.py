"""On which days each service runs: calendar.txt and calendar_dates.txt, either or both."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from importlib.resources.abc import Traversable

from duologue.components.text.spelling import resembling

from .tables import FeedError, Table, not_in, one_of, read_table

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
    doubts: tuple[FeedError, ...]
    """Rows that no trip uses. Real feeds have them, but so has one with a misspelt id."""

    def running(self, day: date) -> set[str]:
        usual = {
            week.service: True
            for week in self.weeks
            if week.first <= day <= week.last and week.days[day.weekday()]
        }
        return {name for name, runs in {**usual, **self.exceptions.get(day, {})}.items() if runs}


def read_calendar(folder: Traversable, trips: Table) -> Calendar:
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
    added = {name for services in exceptions.values() for name, runs in services.items() if runs}
    _check_services(trips, set(usual.texts("service_id")), set(dated.texts("service_id")), added)
    used = set(trips.texts("service_id"))
    doubts = (
        table.error(row, f"service_id {name!r} {not_in('trips.txt', name, used)}")
        for table in (usual, dated)
        for name, row in _first_rows(table).items()
        if name not in used
    )
    return Calendar(weeks, dict(exceptions), min(days), max(days), tuple(doubts))


def _check_services(trips: Table, weekly: set[str], dated: set[str], added: set[str]) -> None:
    """A service's holidays in calendar_dates.txt must not hide that its week is misspelt."""
    rows = _first_rows(trips)
    idle = weekly.difference(rows)
    for name, row in rows.items():
        misspelt = idle and (name not in added or any(_is_slip(name, other) for other in idle))
        if name not in weekly and (name not in dated or misspelt):
            files = "calendar.txt" if name in dated else "calendar.txt or calendar_dates.txt"
            problem = not_in(files, name, idle or weekly | dated)
            raise trips.error(row, f"service_id {name!r} {problem}")


def _is_slip(one: str, other: str) -> bool:
    """Ids that differ in their numbers, as those of two seasons do, are meant to differ."""
    numbers = {"".join(filter(str.isdigit, name)) for name in (one, other)}
    return len(numbers) == 1 and bool(resembling(one, [other]))


def _first_rows(table: Table) -> dict[str, int]:
    rows: dict[str, int] = {}
    for row, name in enumerate(table.texts("service_id")):
        rows.setdefault(name, row)
    return rows


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ValueError("is not a date like 20240131") from None
