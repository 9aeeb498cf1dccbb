"""Every call of a vehicle at a stop: stop_times.txt, with frequencies.txt spelt out."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from importlib.resources.abc import Traversable

import numpy as np

from .tables import FeedError, Flags, Ints, Table, one_of, read_table, row_in, whole_number

_BLANK = -1
_CLOCK = re.compile(r"(\d{1,3}):([0-5]\d)(?::([0-5]\d))?")


@dataclass(frozen=True)
class Calls:
    """Parallel arrays. A run is one vehicle's trip; its calls lie together and in order."""

    trip: Ints
    stop: Ints
    arrives: Ints
    departs: Ints
    boards: Flags
    alights: Flags
    starts_run: Flags
    estimated: Flags

    def take(self, rows: Ints | Flags) -> "Calls":
        return Calls(**{name: column[rows] for name, column in vars(self).items()})

    def shifted(self, seconds: int | Ints) -> "Calls":
        return replace(self, arrives=self.arrives + seconds, departs=self.departs + seconds)

    @property
    def first_of_run(self) -> Ints:
        """For each call, the row at which its run starts."""
        return np.maximum.accumulate(np.where(self.starts_run, np.arange(len(self.stop)), 0))

    @staticmethod
    def joined(parts: list["Calls"]) -> "Calls":
        return Calls(
            **{name: np.concatenate([vars(p)[name] for p in parts]) for name in vars(parts[0])}
        )


def read_calls(folder: Traversable, trips: Mapping[str, int], stops: Mapping[str, int]) -> Calls:
    columns = ("trip_id", "arrival_time", "departure_time", "stop_id", "stop_sequence")
    table = read_table(folder, "stop_times.txt", *columns)
    trip = table.numbers("trip_id", row_in(trips, "trips.txt"))
    on_demand = table.numbers("start_pickup_drop_off_window", bool) > 0
    flexible = _BLANK if on_demand.any() else None
    stop = table.numbers("stop_id", row_in(stops, "stops.txt", blank=flexible))
    rows = np.lexsort((table.numbers("stop_sequence", whole_number), trip))
    rows = rows[~np.isin(trip[rows], trip[on_demand | (stop == _BLANK)])]
    if not len(rows):
        raise FeedError("stop_times.txt has no timetabled trips")
    arrives = table.numbers("arrival_time", _seconds_or_blank)[rows]
    departs = table.numbers("departure_time", _seconds_or_blank)[rows]
    kinds = one_of("0", "1", "2", "3")
    calls = Calls(
        trip[rows],
        stop[rows],
        np.where(arrives == _BLANK, departs, arrives),
        np.where(departs == _BLANK, arrives, departs),
        table.numbers("pickup_type", kinds)[rows] != 1,
        table.numbers("drop_off_type", kinds)[rows] != 1,
        np.diff(trip[rows], prepend=-1) != 0,
        (arrives == _BLANK) & (departs == _BLANK),
    )
    ends_run = np.roll(calls.starts_run, -1)
    untimed = calls.estimated & (calls.starts_run | ends_run)
    _refuse(table, rows[untimed], "a trip's first and last stops need a time")
    timed = calls.take(~calls.estimated)
    backwards = (timed.departs < timed.arrives) | (
        ~timed.starts_run & (timed.arrives < np.roll(timed.departs, 1))
    )
    _refuse(
        table,
        rows[~calls.estimated][backwards],
        "the trip goes back in time (after midnight, write 24:10:00 for 00:10:00)",
    )
    calls = replace(
        calls, boards=calls.boards & ~ends_run, alights=calls.alights & ~calls.starts_run
    )
    return _with_frequencies(_interpolated(calls), folder, trips)


def _refuse(table: Table, rows: Ints, problem: str) -> None:
    if len(rows):
        raise table.error(int(rows.min()), problem)


def _interpolated(calls: Calls) -> Calls:
    """Spaces untimed stops evenly, rounding down so that nobody is told to come too late."""
    blank, timed = np.flatnonzero(calls.estimated), np.flatnonzero(~calls.estimated)
    following = np.searchsorted(timed, blank)
    before, after = timed[following - 1], timed[following]
    taken = (calls.arrives[after] - calls.departs[before]) * (blank - before) // (after - before)
    arrives, departs = calls.arrives.copy(), calls.departs.copy()
    arrives[blank] = departs[blank] = calls.departs[before] + taken // 60 * 60
    return replace(calls, arrives=arrives, departs=departs)


def _with_frequencies(calls: Calls, folder: Traversable, trips: Mapping[str, int]) -> Calls:
    columns = ("trip_id", "start_time", "end_time", "headway_secs")
    table = read_table(folder, "frequencies.txt", *columns, optional=True)
    repeated = table.numbers("trip_id", row_in(trips, "trips.txt"))
    parts = [calls.take(~np.isin(calls.trip, repeated))]
    for trip, start, end, headway, exact in zip(
        repeated,
        table.values("start_time", _seconds),
        table.values("end_time", _seconds),
        table.values("headway_secs", _headway),
        table.values("exact_times", one_of("0", "1")),
        strict=True,
    ):
        pattern = np.arange(*np.searchsorted(calls.trip, [trip, trip + 1]))
        if len(pattern):
            shifts = np.arange(start, end, headway) - calls.departs[pattern[0]]
            runs = calls.take(np.tile(pattern, len(shifts))).shifted(shifts.repeat(len(pattern)))
            parts.append(replace(runs, estimated=runs.estimated | (not exact)))
    return Calls.joined(parts)


def _seconds(text: str) -> int:
    match = _CLOCK.fullmatch(text)
    if not match:
        raise ValueError("is not a time like 08:30:00")
    return int(match[1]) * 3600 + int(match[2]) * 60 + int(match[3] or 0)


def _seconds_or_blank(text: str) -> int:
    return _seconds(text) if text else _BLANK


def _headway(text: str) -> int:
    if not (seconds := whole_number(text)):
        raise ValueError("should be more than 0")
    return seconds
