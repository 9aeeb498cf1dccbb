"""A slow, plain reading of a GTFS folder, which checks the planner and shares no code with it.

It knows the calendar, frequencies, pickup and drop-off, and changes at one stop or between nearby
stops of one name. It reads no transfers.txt, and it does not use stops whose times are blank.
"""

import csv
import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import pairwise
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

_WALK_METRES, _METRES_A_MINUTE = 400, 70


@dataclass(frozen=True)
class Halt:
    stop: str
    arrives: float | None
    departs: float | None
    boards: bool
    alights: bool


@dataclass(frozen=True)
class Run:
    route: str
    halts: tuple[Halt, ...]


@dataclass(frozen=True)
class Query:
    origin: str
    destination: str
    when: datetime
    arrive_by: bool = False
    route: str | None = None


class BruteForce:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.zone = ZoneInfo(self._rows("agency")[0]["agency_timezone"])
        self._stops = {row["stop_id"]: row for row in self._rows("stops")}
        self._routes = {
            row["route_id"]: row.get("route_short_name") or row["route_long_name"]
            for row in self._rows("routes")
        }
        self._times = defaultdict(list)
        for row in sorted(self._rows("stop_times"), key=lambda row: int(row["stop_sequence"])):
            self._times[row["trip_id"]].append(row)
        self._named = defaultdict(list)
        for stop, row in self._stops.items():
            self._named[row["stop_name"]].append(stop)
        self._runs: dict[date, list[Run]] = {}

    @property
    def names(self) -> list[str]:
        return sorted(self._named)

    def name_of(self, stop: str) -> str:
        return self._stops[stop]["stop_name"]

    def runs_on(self, day: date) -> list[Run]:
        if day not in self._runs:
            self._runs[day] = list(self._read_runs(day))
        return self._runs[day]

    def best(self, query: Query) -> float | None:
        """The earliest arrival, or for an arrive-by query the latest departure, in Unix time."""
        day, moment = query.when.date(), query.when.timestamp()
        midnight = datetime.combine(day, time(), self.zone).timestamp()
        runs = [
            run
            for run in (*self.runs_on(day - timedelta(days=1)), *self.runs_on(day))
            if query.route in (None, run.route) and (run.halts[-1].arrives or 0) >= midnight
        ]
        if not query.arrive_by:
            return self._earliest(runs, query, moment)
        departures = sorted(
            halt.departs
            for run in runs
            for halt in run.halts
            if self.name_of(halt.stop) == query.origin and halt.boards and halt.departs
        )
        # Leaving later never gets anyone there sooner, so the departures in time come first.
        low, high = 0, len(departures)
        while low < high:
            middle = (low + high) // 2
            arrival = self._earliest(runs, query, departures[middle])
            low, high = (middle + 1, high) if arrival and arrival <= moment else (low, middle)
        return departures[low - 1] if low and departures[low - 1] >= midnight else None

    def fault(self, query: Query, journeys: Sequence[Mapping[str, Any]]) -> str | None:
        """What is wrong with an answer to a query that has one."""
        if not journeys:
            return "no journey"
        spans = []
        for journey in journeys:
            legs = journey["legs"]
            if (legs[0]["from"], legs[-1]["to"]) != (query.origin, query.destination):
                return "other stops"
            if query.route and any(leg["route"] != query.route for leg in legs):
                return "another route"
            if not all(map(self._is_real, legs)):
                return "a ride that is not in the feed"
            if not all(self._connects(one, other) for one, other in pairwise(legs)):
                return "a change that can't be made"
            spans.append((_unix(legs[0]["departs"]), _unix(legs[-1]["arrives"])))
        if any(a[0] >= b[0] or a[1] >= b[1] for a, b in pairwise(spans)):
            return "out of order, or dominated"
        moment, best = query.when.timestamp(), self.best(query)
        if spans[-1][1] > moment if query.arrive_by else spans[0][0] < moment:
            return "outside the time asked for"
        if best and (spans[0][0] < best if query.arrive_by else spans[0][1] > best):
            return "not the best"
        return None

    def _earliest(self, runs: list[Run], query: Query, moment: float) -> float | None:
        """Rides every run from every stop reached so far, until nothing improves."""
        ready = dict.fromkeys(self._named[query.origin], moment)
        arrived: dict[str, float] = {}
        improved = True
        while improved:
            improved = False
            for run in runs:
                aboard = False
                for halt in run.halts:
                    if halt.arrives is None or halt.departs is None:
                        continue
                    if aboard and halt.alights and halt.arrives < arrived.get(halt.stop, math.inf):
                        arrived[halt.stop], improved = halt.arrives, True
                        for other in self._named[self.name_of(halt.stop)]:
                            there = halt.arrives + self._walk(halt.stop, other)
                            ready[other] = min(there, ready.get(other, math.inf))
                    aboard |= halt.boards and ready.get(halt.stop, math.inf) <= halt.departs
        ends = self._named[query.destination]
        return min((arrived[stop] for stop in ends if stop in arrived), default=None)

    def _is_real(self, leg: Mapping[str, str]) -> bool:
        day = datetime.fromisoformat(leg["departs"]).date()
        departs, arrives = _unix(leg["departs"]), _unix(leg["arrives"])
        for run in (*self.runs_on(day), *self.runs_on(day - timedelta(days=1))):
            start, end = run.halts[0].departs or 0, run.halts[-1].arrives or 0
            aboard = False
            for halt in run.halts if run.route == leg["route"] and start <= departs <= end else ():
                name = self.name_of(halt.stop)
                if (
                    aboard
                    and halt.alights
                    and name == leg["to"]
                    and halt.arrives in (arrives, None)
                ):
                    return True
                aboard |= halt.boards and name == leg["from"] and halt.departs in (departs, None)
        return False

    def _connects(self, one: Mapping[str, str], other: Mapping[str, str]) -> bool:
        spare = _unix(other["departs"]) - _unix(one["arrives"])
        return any(
            self._walk(start, end) <= spare
            for start in self._named[one["to"]]
            for end in self._named[other["from"]]
        )

    def _walk(self, start: str, end: str) -> float:
        if start == end:
            return 0
        (lat1, lon1), (lat2, lon2) = (
            [math.radians(float(self._stops[stop][key])) for key in ("stop_lat", "stop_lon")]
            for stop in (start, end)
        )
        across = math.cos(lat1) * math.cos(lat2) * math.sin((lon2 - lon1) / 2) ** 2
        metres = 2 * 6_371_000 * math.asin(math.sqrt(math.sin((lat2 - lat1) / 2) ** 2 + across))
        minutes = max(1, math.ceil(metres / _METRES_A_MINUTE))
        return 60 * minutes if metres <= _WALK_METRES else math.inf

    def _read_runs(self, day: date) -> Iterator[Run]:
        stamp, weekday = f"{day:%Y%m%d}", f"{day:%A}".lower()
        running = {
            row["service_id"]
            for row in self._rows("calendar")
            if row["start_date"] <= stamp <= row["end_date"] and row[weekday] == "1"
        }
        for row in self._rows("calendar_dates"):
            if row["date"] == stamp:
                change = running.add if row["exception_type"] == "1" else running.discard
                change(row["service_id"])
        noon = datetime.combine(day, time(12), self.zone).astimezone(UTC)
        base = (noon - timedelta(hours=12)).timestamp()
        starts: dict[str, list[int]] = defaultdict(list)
        for row in self._rows("frequencies"):
            first, end = _seconds(row["start_time"]), _seconds(row["end_time"])
            starts[row["trip_id"]] += range(first, end, int(row["headway_secs"]))
        for trip in self._rows("trips"):
            rows = self._times[trip["trip_id"]]
            if rows and trip["service_id"] in running:
                own = _seconds(rows[0]["departure_time"])
                for start in starts.get(trip["trip_id"], [own]):
                    halts = tuple(_halt(row, base + start - own) for row in rows)
                    yield Run(self._routes[trip["route_id"]], halts)

    def _rows(self, name: str) -> list[dict[str, str]]:
        path = self._folder / f"{name}.txt"
        text = path.read_text(encoding="utf-8-sig") if path.exists() else ""
        return list(csv.DictReader(text.splitlines()))


def _halt(row: Mapping[str, str], base: float) -> Halt:
    arrives, departs = (
        base + _seconds(row[key]) if row[key] else None
        for key in ("arrival_time", "departure_time")
    )
    return Halt(
        row["stop_id"],
        arrives,
        departs,
        row.get("pickup_type") != "1",
        row.get("drop_off_type") != "1",
    )


def _seconds(clock: str) -> int:
    hours, minutes, seconds = map(int, clock.split(":"))
    return 3600 * hours + 60 * minutes + seconds


def _unix(iso: str) -> float:
    return datetime.fromisoformat(iso).timestamp()
