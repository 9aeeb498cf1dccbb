"""From the form's slots to the planner's request, and the journey last shown back again."""

from collections.abc import Mapping
from dataclasses import astuple, replace
from datetime import date, time, timedelta
from typing import Any

from .feed import MINUTE
from .language import tr
from .planner import DEADLINES, NIGHT_SECONDS, Answer, Conditions, Request, Timing
from .search import NEVER, Journey, Leg
from .turn import Slots, Turn

_IN_WORDS = {
    "route": "on the {}",
    "via": "via {}",
    "avoid_route": "not on the {}",
    "avoid_stop": "avoiding {}",
    "no_walk": "with no walk between stops",
    "bike": "with a bike",
    "wheelchair": "with a wheelchair",
}
_CHANGES = {"none": "with no change", "fewest": "with the fewest changes"}
_NO_QUESTION: Slots = {"question": None, "enquiring": False}


def ends_of(slots: Slots) -> list[str]:
    return [slots["origin"], slots["destination"]]


def conditions_in_words(slots: Slots) -> dict[str, str]:
    words = {name: tr(text, slots[name]) for name, text in _IN_WORDS.items() if slots.get(name)}
    return words | (
        {"changes": tr(text)} if (text := _CHANGES.get(slots.get("changes", ""))) else {}
    )


def request_for(turn: Turn, slots: Slots) -> Request:
    feed, now = turn.timetable.feed, turn.now
    day = date.fromisoformat(slots["date"]) if slots["date"] else turn.today
    timing: Timing = slots["timing"] or "leave"
    moment = now
    if timing in ("first", "last"):
        moment = feed.moment(day)
    elif slots["time"]:
        clock = time.fromisoformat(slots["time"])
        if not slots["date"] and feed.moment(day, clock) <= now - MINUTE:
            day += timedelta(days=1)
        moment = feed.moment(day, clock)
    elif day == turn.today:
        timing = "leave"
    elif not turn.entities("stop") and (leaving := (slots["shown"] or {}).get("leaving")):
        # "What about tomorrow?" after leaving now means at this time tomorrow.
        timing, moment = "leave", feed.moment(day, time.fromisoformat(leaving))
    else:
        timing, moment = "first", feed.moment(day)
    not_before = now - 59 if timing in (*DEADLINES, "arrive_after") and moment >= now else -NEVER
    earliest, deadline = slots.get("window") or (None, None)
    if earliest and timing == "arrive" and earliest < deadline == slots["time"]:
        not_before = max(not_before, feed.moment(day, time.fromisoformat(earliest)))
    origins, destinations = (_on_foot(turn, label) for label in ends_of(slots))
    conditions = _conditions(turn, slots)
    if conditions.via & (origins.keys() | destinations.keys()):
        conditions = replace(conditions, via=frozenset())
    return Request(origins, destinations, day, timing, moment, conditions, not_before)


def remembered(turn: Turn, slots: Slots, request: Request, answer: Answer) -> Slots:
    journey = answer.shown
    if not journey:
        return {"shown": None} | _NO_QUESTION
    # A night bus belongs to the day before; anything after it, to its own day.
    day = max(request.day, turn.timetable.feed.local(journey.departs - NIGHT_SECONDS).date())
    shown: dict[str, Any] = {
        "ends": ends_of(slots),
        "day": day.isoformat(),
        "leaving": turn.wording.clock(request.moment) if request.timing == "leave" else None,
        "legs": [list(astuple(leg)) for leg in journey.legs],
        "walks": [journey.walk_before, journey.walk_after],
        "unmet": list(answer.unmet),
    }
    return {"shown": shown} | _NO_QUESTION


def journey_shown(slots: Mapping[str, Any]) -> Journey | None:
    shown = slots.get("shown")
    if not shown or shown["ends"] != ends_of(dict(slots)):
        return None
    return Journey(tuple(Leg(*leg) for leg in shown["legs"]), *shown["walks"])


def _conditions(turn: Turn, slots: Slots) -> Conditions:
    feed = turn.timetable.feed
    return Conditions(
        changes=slots["changes"] if slots.get("changes") in _CHANGES else "any",
        route=feed.routes_named(slots["route"]),
        via=frozenset(_on_foot(turn, slots.get("via"))),
        avoid_route=feed.routes_named(slots.get("avoid_route")),
        avoid_stop=frozenset(_on_foot(turn, slots.get("avoid_stop"))),
        no_walk=bool(slots.get("no_walk")),
        bike=bool(slots.get("bike")),
        wheelchair=bool(slots.get("wheelchair")),
    )


def _on_foot(turn: Turn, label: str | None) -> dict[int, int]:
    places = turn.timetable.names.find(label or "")
    return {stop: walk for place in places for stop, walk in place.on_foot.items()}
