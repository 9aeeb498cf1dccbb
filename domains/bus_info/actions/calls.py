"""Every call of a vehicle at a stop: stop_times.txt, with frequencies.txt spelt out."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from importlib.resources.abc import Traversable

import numpy as np

from .tables import FeedError, Flags, Ints, Table, one_of, read_table, row_in, whole_number

NO_NEWS, CANCELLED = -(2**40), 2**40
PHONE, TELL_DRIVER = 2, 3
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
    row: Ints
    """In stop_times.txt."""
    late: Ints
    """The seconds by which live news has moved the departure, or `NO_NEWS`, or `CANCELLED`."""

    def take(self, rows: Ints | Flags) -> "Calls":
        return Calls(**{name: column[rows] for name, column in vars(self).items()})

    def only(self, kept: Flags) -> "Calls":
        """Nobody rides through a call that is left out."""
        return replace(self, starts_run=self.starts_run | ~np.roll(kept, 1)).take(kept)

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


@dataclass(frozen=True)
class StopTimes:
    calls: Calls
    on_demand: Mapping[int, frozenset[int]]
    """The trips with rows of flexible service, and the stops that those rows name."""
    # The rest are by `Calls.row`.
    sequence: Ints
    headsigns: list[str]
    pickups: Ints
    drop_offs: Ints


def read_stop_times(
    folder: Traversable, trips: Mapping[str, int], stops: Mapping[str, int]
) -> StopTimes:
    table = read_table(folder, "stop_times.txt", "trip_id", "stop_sequence")
    trip = table.numbers("trip_id", row_in(trips, "trips.txt"))
    stop = table.numbers("stop_id", row_in(stops, "stops.txt", blank=_BLANK))
    sequence = table.numbers("stop_sequence", whole_number)
    flexible = table.numbers("start_pickup_drop_off_window", bool) > 0
    _refuse(table, np.flatnonzero(~flexible & (stop == _BLANK)), "the stop_id is missing")
    # As the reference says, a ride between timetabled stops ignores the flexible rows between.
    rows = np.lexsort((sequence, trip))
    rows = rows[~flexible[rows]]
    if not len(rows):
        raise FeedError("stop_times.txt has no timetabled trips")
    twice = (np.diff(trip[rows]) == 0) & (np.diff(sequence[rows]) == 0)
    _refuse(table, rows[1:][twice], "the trip has this stop_sequence twice")
    pickups, drop_offs = (
        table.numbers(column, one_of("0", "1", "2", "3"))
        for column in ("pickup_type", "drop_off_type")
    )
    arrives = table.numbers("arrival_time", _seconds_or_blank)[rows]
    departs = table.numbers("departure_time", _seconds_or_blank)[rows]
    calls = Calls(
        trip[rows],
        stop[rows],
        np.where(arrives == _BLANK, departs, arrives),
        np.where(departs == _BLANK, arrives, departs),
        pickups[rows] != 1,
        drop_offs[rows] != 1,
        np.diff(trip[rows], prepend=-1) != 0,
        (arrives == _BLANK) & (departs == _BLANK),
        rows,
        np.full(len(rows), NO_NEWS),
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
    exact = table.numbers("timepoint", lambda text: one_of("0", "1")(text or "1"))[rows] == 1
    calls = replace(
        _interpolated(calls),
        boards=calls.boards & ~ends_run,
        alights=calls.alights & ~calls.starts_run,
        estimated=calls.estimated | ~exact,
    )
    groups = _location_groups(folder, stops)
    on_demand: dict[int, set[int]] = defaultdict(set)
    names = table.texts("location_group_id")
    for row in np.flatnonzero(flexible):
        on_demand[int(trip[row])] |= {int(stop[row]), *groups[names[row]]} - {_BLANK}
    return StopTimes(
        _with_frequencies(calls, folder, trips),
        {trip: frozenset(served) for trip, served in on_demand.items()},
        sequence,
        table.texts("stop_headsign"),
        pickups,
        drop_offs,
    )


def _location_groups(folder: Traversable, stops: Mapping[str, int]) -> dict[str, set[int]]:
    columns = ("location_group_id", "stop_id")
    table = read_table(folder, "location_group_stops.txt", *columns, optional=True)
    groups = defaultdict(set)
    members = table.values("stop_id", row_in(stops, "stops.txt"))
    for group, stop in zip(table.texts("location_group_id"), members, strict=True):
        groups[group].add(stop)
    return groups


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
        table.values("start_time", seconds_in),
        table.values("end_time", seconds_in),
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


def seconds_in(text: str) -> int:
    match = _CLOCK.fullmatch(text)
    if not match:
        raise ValueError("is not a time like 08:30:00")
    return int(match[1]) * 3600 + int(match[2]) * 60 + int(match[3] or 0)


def _seconds_or_blank(text: str) -> int:
    return seconds_in(text) if text else _BLANK


def _headway(text: str) -> int:
    if not (seconds := whole_number(text)):
        raise ValueError("should be more than 0")
    return seconds
