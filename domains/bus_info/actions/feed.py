"""A GTFS feed in memory."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time
from importlib.resources.abc import Traversable
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import numpy as np
from numpy.typing import NDArray

from .calls import Calls, StopTimes, read_stop_times
from .service import Calendar, read_calendar
from .tables import FeedError, Ints, Table, one_of, opened, read_table, row_in, whole_number

ANY = -1
UNSAID, YES, NO = 0, 1, 2
"""GTFS's codes for whether a wheelchair or a bike can be taken."""
TIMED, TAKES_TIME, FORBIDDEN, STAY_ABOARD, MUST_ALIGHT = 1, 2, 3, 4, 5
METRES_A_DEGREE = 111_195
_MOST_DEGREES = 180
MINUTE = 60


@dataclass(frozen=True)
class Stop:
    name: str
    code: str
    station: int
    """The row of its parent station, or `ANY`."""
    zone: str


@dataclass(frozen=True)
class Route:
    name: str
    long_name: str
    agency: str
    kind: str
    network: str


@dataclass(frozen=True)
class Transfer:
    """A row of transfers.txt. Each pair is (from, to), with `ANY` for what is left blank."""

    stops: tuple[int, int]
    routes: tuple[int, int]
    trips: tuple[int, int]
    kind: int
    seconds: int


@dataclass(frozen=True, eq=False)
class Feed:
    """Stops, routes and trips are known by their row in their file."""

    agency: str
    contact: str
    zone: ZoneInfo
    stops: tuple[Stop, ...]
    latitudes: NDArray[np.float64]
    longitudes: NDArray[np.float64]
    routes: tuple[Route, ...]
    stop_ids: dict[str, int]
    route_ids: dict[str, int]
    trip_ids: dict[str, int]
    trip_routes: Ints
    trip_services: list[str]
    directions: list[str]
    headsigns: list[str]
    step_free: Ints
    """For each stop."""
    wheelchairs: Ints
    """For each trip, like `bikes`."""
    bikes: Ints
    stop_times: StopTimes
    calendar: Calendar
    transfers: tuple[Transfer, ...]
    doubts: tuple[FeedError, ...]
    """Faults that need not change any answer."""

    @property
    def calls(self) -> Calls:
        return self.stop_times.calls

    def route_of(self, trip: int) -> str:
        return self.routes[int(self.trip_routes[trip])].name

    def routes_named(self, name: str | None) -> frozenset[int]:
        return frozenset(row for row, route in enumerate(self.routes) if route.name == name)

    def calls_on(self, day: date) -> Calls:
        """One service day's calls, in Unix time."""
        running = self.calendar.running(day)
        runs = np.array([service in running for service in self.trip_services])
        return self.calls.take(runs[self.calls.trip]).shifted(self.start_of(day))

    def start_of(self, day: date) -> int:
        """GTFS counts from noon less 12 hours, which is not midnight when the clocks change."""
        return self.moment(day, time(12)) - 43_200

    def moment(self, day: date, clock: time = time()) -> int:
        return int(datetime.combine(day, clock, self.zone).timestamp())

    def local(self, moment: int) -> datetime:
        return datetime.fromtimestamp(moment, self.zone)

    def metres(self, stop: int, others: Ints) -> NDArray[np.float64]:
        """As the crow flies; NaN where a stop has no position."""
        north = self.latitudes[others] - self.latitudes[stop]
        east = self.longitudes[others] - self.longitudes[stop]
        narrowing = math.cos(math.radians(self.latitudes[stop]))
        degrees: NDArray[np.float64] = np.hypot(north, east * narrowing)
        return degrees * METRES_A_DEGREE


def read_feed(path: Path) -> Feed:
    with opened(path) as folder:
        agency = read_table(folder, "agency.txt", "agency_timezone")
        if not agency.lines:
            raise FeedError("agency.txt names no agency")
        stops = read_table(folder, "stops.txt", "stop_id", "stop_name")
        routes = read_table(folder, "routes.txt", "route_id")
        trips = read_table(folder, "trips.txt", "route_id", "service_id", "trip_id")
        stop_ids, route_ids = stops.ids("stop_id"), routes.ids("route_id")
        trip_ids = trips.ids("trip_id")
        contacts = (agency.texts(column)[0] for column in ("agency_phone", "agency_url"))
        latitudes, longitudes = (stops.values(axis, _degrees) for axis in ("stop_lat", "stop_lon"))
        stations = stops.numbers("parent_station", row_in(stop_ids, "stops.txt", blank=ANY))
        access = one_of("0", "1", "2")
        step_free = stops.numbers("wheelchair_boarding", access)
        inherits = (step_free == UNSAID) & (stations != ANY)
        stop_times = read_stop_times(folder, trip_ids, stop_ids)
        calendar = read_calendar(folder, trips)
        agencies = agency.texts("agency_id")
        return Feed(
            agency=agency.texts("agency_name")[0],
            contact=" or ".join(filter(None, contacts)),
            zone=agency.values("agency_timezone", _zone)[0],
            stops=tuple(
                map(
                    Stop,
                    stops.texts("stop_name"),
                    stops.texts("stop_code"),
                    stations.tolist(),
                    stops.texts("zone_id"),
                )
            ),
            latitudes=np.array(latitudes),
            longitudes=np.array(longitudes),
            routes=_routes(routes, agencies[0]),
            stop_ids=stop_ids,
            route_ids=route_ids,
            trip_ids=trip_ids,
            trip_routes=trips.numbers("route_id", row_in(route_ids, "routes.txt")),
            trip_services=trips.texts("service_id"),
            directions=trips.texts("direction_id"),
            headsigns=trips.texts("trip_headsign"),
            step_free=np.where(inherits, step_free[stations], step_free),
            wheelchairs=trips.numbers("wheelchair_accessible", access),
            bikes=trips.numbers("bikes_allowed", access),
            stop_times=stop_times,
            calendar=calendar,
            transfers=_read_transfers(folder, stop_ids, route_ids, trip_ids),
            doubts=(*calendar.doubts, *_loose_ends(routes, agencies, trips, stop_times)),
        )


def _routes(table: Table, agency: str) -> tuple[Route, ...]:
    columns = ("route_id", "route_short_name", "route_long_name", "agency_id", "route_type")
    return tuple(
        Route(short or long or key, long, owner or agency, kind, network)
        for key, short, long, owner, kind, network in zip(
            *map(table.texts, (*columns, "network_id")), strict=True
        )
    )


def _loose_ends(
    routes: Table, agencies: list[str], trips: Table, stop_times: StopTimes
) -> Iterator[FeedError]:
    for row, name in enumerate(routes.texts("agency_id")):
        if name and name not in agencies:
            yield routes.error(row, f"agency_id {name!r} is not in agency.txt")
    served = {*np.unique(stop_times.calls.trip).tolist(), *stop_times.on_demand}
    for row, name in enumerate(trips.texts("trip_id")):
        if row not in served:
            yield trips.error(row, f"trip_id {name!r} is not in stop_times.txt")


def _read_transfers(
    folder: Traversable, stops: dict[str, int], routes: dict[str, int], trips: dict[str, int]
) -> tuple[Transfer, ...]:
    table = read_table(folder, "transfers.txt", "transfer_type", optional=True)

    def pairs(thing: str, ids: dict[str, int]) -> list[tuple[int, int]]:
        parse = row_in(ids, f"{thing}s.txt", blank=ANY)
        starts, ends = (table.values(f"{side}_{thing}_id", parse) for side in ("from", "to"))
        return list(zip(starts, ends, strict=True))

    return tuple(
        map(
            Transfer,
            pairs("stop", stops),
            pairs("route", routes),
            pairs("trip", trips),
            table.values("transfer_type", one_of("0", "1", "2", "3", "4", "5")),
            table.values("min_transfer_time", lambda text: whole_number(text or "0")),
        )
    )


def _zone(text: str) -> ZoneInfo:
    try:
        return ZoneInfo(text)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError("is not a time zone like Europe/Oslo") from None


def _degrees(text: str) -> float:
    try:
        degrees = float(text or "nan")
    except ValueError:
        degrees = math.inf
    if abs(degrees) > _MOST_DEGREES:
        raise ValueError("is not in degrees, like -16.92")
    return degrees
