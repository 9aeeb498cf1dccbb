"""A GTFS feed in memory."""

import math
from dataclasses import dataclass
from datetime import date, datetime, time
from importlib.resources.abc import Traversable
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import numpy as np
from numpy.typing import NDArray

from .calls import Calls, read_calls
from .service import Calendar, read_calendar
from .tables import FeedError, Ints, one_of, opened, read_table, row_in, whole_number

ANY = -1
_METRES_A_DEGREE = 111_195


@dataclass(frozen=True)
class Stop:
    name: str
    code: str
    station: int
    """The row of its parent station, or `ANY`."""


@dataclass(frozen=True)
class Route:
    name: str
    long_name: str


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
    trip_routes: Ints
    trip_services: list[str]
    headsigns: list[str]
    calls: Calls
    calendar: Calendar
    transfers: tuple[Transfer, ...]

    def calls_on(self, day: date) -> Calls:
        """One service day's calls, in Unix time."""
        running = self.calendar.running(day)
        runs = np.array([service in running for service in self.trip_services])
        # GTFS counts from noon less 12 hours, which is not midnight when the clocks change.
        return self.calls.take(runs[self.calls.trip]).shifted(self.moment(day, time(12)) - 43_200)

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
        return degrees * _METRES_A_DEGREE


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
        return Feed(
            agency=agency.texts("agency_name")[0],
            contact=" or ".join(filter(None, contacts)),
            zone=agency.values("agency_timezone", _zone)[0],
            stops=tuple(
                map(
                    Stop,
                    stops.texts("stop_name"),
                    stops.texts("stop_code"),
                    stops.values("parent_station", lambda text: stop_ids.get(text, ANY)),
                )
            ),
            latitudes=np.array(stops.values("stop_lat", _degrees)),
            longitudes=np.array(stops.values("stop_lon", _degrees)),
            routes=tuple(
                Route(short or long or key, long)
                for key, short, long in zip(
                    route_ids,
                    routes.texts("route_short_name"),
                    routes.texts("route_long_name"),
                    strict=True,
                )
            ),
            trip_routes=trips.numbers("route_id", row_in(route_ids, "routes.txt")),
            trip_services=trips.texts("service_id"),
            headsigns=trips.texts("trip_headsign"),
            calls=read_calls(folder, trip_ids, stop_ids),
            calendar=read_calendar(folder),
            transfers=_read_transfers(folder, stop_ids, route_ids, trip_ids),
        )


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
    if abs(degrees) > 180:
        raise ValueError("is not in degrees, like -16.92")
    return degrees
