import asyncio
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import pytest
from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from duologue.domains.bus_info.actions.trips import PlanTrip

WEEK = "monday,tuesday,wednesday,thursday,friday,saturday,sunday"
SLOTS = dict.fromkeys(["date", "time", "timing", "route", "shown"])


@dataclass
class Result:
    text: str
    custom: dict
    slots: dict

    @property
    def journeys(self):
        """Each as its legs, such as `1 A 09:00 B 09:10`."""
        return [
            [
                f"{leg['route']} {leg['from']} {leg['departs'][11:16]} "
                f"{leg['to']} {leg['arrives'][11:16]}"
                for leg in journey["legs"]
            ]
            for journey in self.custom["journeys"]
        ]


@dataclass
class Feed:
    path: Path
    settings: dict = field(default_factory=dict)

    def plan(self, origin, destination, now="2024-03-05T08:00+01:00", change_minutes=0, **slots):
        slots = {**SLOTS, "origin": origin, "destination": destination, **slots}
        return self.run(PlanTrip(), slots, now, change_minutes)

    def ask(self, action, now="2024-03-05T08:00+01:00", **entities):
        slots = {**SLOTS, "origin": None, "destination": None}
        return self.run(action, slots, now, **entities).text

    def run(self, action, slots, now="2024-03-05T08:00+01:00", change_minutes=0, **entities):
        named = [{"entity": name, "value": value} for name, value in entities.items()]
        message = {"intent": {"name": "plan_trip"}, "entities": named, "received_at": now}
        tracker = Tracker("rider", slots, message, [], False, None, {}, None)
        dispatcher = CollectingDispatcher()
        settings = {"gtfs": str(self.path), "change_minutes": change_minutes, **self.settings}
        events = asyncio.run(action.run(dispatcher, tracker, {"settings": settings}))
        [reply] = dispatcher.messages
        after = {**slots, **{event["name"]: event["value"] for event in events}}
        return Result(reply["text"] or reply.get("fault"), reply["custom"], after)


@pytest.fixture(scope="session")
def write_feed(tmp_path_factory):
    """Writes a feed in Oslo's zone for 2024. Stops are a kilometre apart unless placed.

    A trip is `route service A@9:00 B@9:10/9:12 C@ D@9:30`; `!` after a call forbids pickup
    and `?` drop-off. Trips are numbered t0, t1... `stops` maps an id to (name, metres, parent).
    """

    def write(*trips, stops=None, files=(), **more):
        folder = tmp_path_factory.mktemp("feed")
        stops, far = dict(stops or {}), count(10_000, 1000)
        trip_rows, times, routes = [], [], {}
        for number, trip in enumerate(trips):
            route, service, *calls = trip.split()
            routes[route] = f"{route},{route},3"
            trip_rows.append(f"{route},{service},t{number}")
            for sequence, call in enumerate(calls):
                stop, _, clocks = call.rstrip("!?").partition("@")
                stops.setdefault(stop, (stop, next(far), ""))
                both = [clock and f"{clock}:00" for clock in clocks.split("/")]
                flags = f"{int('!' in call)},{int('?' in call)}"
                times.append(f"t{number},{both[0]},{both[-1]},{stop},{sequence * 5},{flags}")
        tables = {
            "agency": ["agency_name,agency_timezone", "Test Lines,Europe/Oslo"],
            "stops": [
                "stop_id,stop_name,stop_lat,stop_lon,parent_station",
                *(f"{i},{n},{60 + m / 111_195:.7f},10,{p}" for i, (n, m, p) in stops.items()),
            ],
            "routes": ["route_id,route_short_name,route_type", *routes.values()],
            "trips": ["route_id,service_id,trip_id", *trip_rows],
            "stop_times": [
                "trip_id,arrival_time,departure_time,stop_id,stop_sequence,pickup_type,drop_off_type",
                *times,
            ],
            "calendar": [
                f"service_id,{WEEK},start_date,end_date",
                "daily,1,1,1,1,1,1,1,20240101,20241231",
                "weekdays,1,1,1,1,1,0,0,20240101,20241231",
            ],
            **dict(files),
            **more,
        }
        for name, rows in tables.items():
            if rows is not None:
                (folder / f"{name}.txt").write_text("\n".join(rows) + "\n", encoding="utf-8")
        return Feed(folder)

    return write
