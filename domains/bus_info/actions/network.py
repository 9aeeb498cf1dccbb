"""Questions about the network itself: a stop's routes, a route's stops, and who runs it."""

from collections import Counter

import numpy as np

from .form import offer_routes, offer_stops
from .names import Place, find_routes
from .turn import Slots, TimetableAction, Turn
from .wording import listed

_DEPARTURES = 5
_MOST_LISTED = 25


class DescribeStop(TimetableAction):
    action_name = "action_describe_stop"

    def respond(self, turn: Turn) -> Slots:
        named = [str(entity["value"]) for entity in turn.entities("stop")]
        typed = named[0] if named else turn.tracker.get_slot("origin")
        names = turn.timetable.names
        if not typed:
            turn.offer("Which stop do you mean?", "ask_stop", "stop", names.busiest(4))
        elif len(places := names.find(typed)) == 1:
            turn.say(f"{_routes_at(turn, places[0])}\n{_departures(turn, places[0])}")
        else:
            offer_stops(turn, typed, "ask_stop", "stop", "do you mean")
        return {}


class DescribeRoute(TimetableAction):
    action_name = "action_describe_route"

    def respond(self, turn: Turn) -> Slots:
        feed = turn.timetable.feed
        named = [str(entity["value"]) for entity in turn.entities("route")]
        fitting = find_routes(feed, named[0]) if named else []
        if len(fitting) == 1:
            turn.say(_course(turn, fitting[0]))
            return {}
        if named:
            offer_routes(turn, named[0], fitting, "ask_route")
        if not fitting:
            titles = list(dict.fromkeys(_title(r.name, r.long_name) for r in feed.routes))
            turn.say(f"The routes are {_some(titles)}.")
        return {}


class Introduce(TimetableAction):
    action_name = "action_introduce"
    response = "utter_welcome"

    def respond(self, turn: Turn) -> Slots:
        feed, known = turn.timetable.feed, turn.timetable.names.busiest(2)
        turn.dispatcher.utter_message(
            response=self.response,
            agency=feed.agency or "the operator",
            contact=f" ({feed.contact})" if feed.contact else "",
            one_stop=known[0],
            another_stop=known[-1],
        )
        return {}


class ExplainFares(Introduce):
    action_name = "action_explain_fares"
    response = "utter_fares"


class ExplainDelays(Introduce):
    action_name = "action_explain_delays"
    response = "utter_delays"


class ReferToOperator(Introduce):
    action_name = "action_refer_to_operator"
    response = "utter_ask_the_operator"


def _routes_at(turn: Turn, place: Place) -> str:
    feed = turn.timetable.feed
    calls = feed.calls
    trips = calls.trip[np.isin(calls.stop, list(place.stops)) & (calls.boards | calls.alights)]
    rows = sorted(set(feed.trip_routes[trips].tolist()))
    routes = list(dict.fromkeys(feed.routes[row].name for row in rows))
    return f"{place.label} is served by {f'the {_some(routes)}' if routes else 'no route'}."


def _departures(turn: Turn, place: Place) -> str:
    wording = turn.wording
    calls = turn.timetable.planner.calls_around(turn.today)
    here = np.isin(calls.stop, list(place.stops)) & calls.boards & (calls.departs >= turn.now)
    rows = np.flatnonzero(here)
    # A run may call at two of the place's stops.
    rows = rows[np.unique(calls.first_of_run[rows], return_index=True)[1]]
    lines = []
    for row in rows[np.argsort(calls.departs[rows], kind="stable")[:_DEPARTURES]]:
        name = turn.timetable.feed.stops[calls.stop[row]].name
        where = "" if name == place.label else f", from {name}"
        lines.append(
            f"• {wording.when(calls.departs[row])}: {wording.service(calls.trip[row])}{where}"
        )
    if lines:
        return "\n".join(["Next departures:", *lines])
    return wording.out_of_date(turn.today) or "Nothing more leaves from there today."


def _course(turn: Turn, name: str) -> str:
    feed = turn.timetable.feed
    rows = [row for row, route in enumerate(feed.routes) if route.name == name]
    calls = feed.calls.take(np.isin(feed.trip_routes[feed.calls.trip], rows))
    if not len(calls.stop):
        return f"The {name} has no trips in this timetable."
    runs = np.split(calls.stop, np.flatnonzero(calls.starts_run)[1:])
    patterns = Counter(tuple(run.tolist()) for run in runs)
    usual = max(patterns, key=lambda pattern: (patterns[pattern], len(pattern)))
    first, *between, last = (feed.stops[stop].name for stop in usual * (1 + (len(usual) < 2)))
    via = f", calling at {_some(between)}" if between else ""
    varies = " Other trips go the opposite way or call elsewhere." if len(patterns) > 1 else ""
    hours = _hours(turn, rows, usual[0])
    title = _title(name, feed.routes[rows[0]].long_name)
    return f"The {title} usually runs from {first} to {last}{via}.{varies}\n{hours}"


def _hours(turn: Turn, routes: list[int], stop: int) -> str:
    feed, wording = turn.timetable.feed, turn.wording
    calls = feed.calls_on(turn.today)
    leaving = np.isin(feed.trip_routes[calls.trip], routes) & calls.boards & (calls.stop == stop)
    times = np.unique(calls.departs[leaving])
    if not len(times):
        return wording.out_of_date(turn.today) or "It doesn't leave from there today."
    when = f"at {wording.clock(times[0])}"
    if len(times) > 1:
        gap = round(float(np.median(np.diff(times))) / 60)
        first, last = wording.clock(times[0]), wording.clock(times[-1])
        when = f"from {first} to {last}, typically every {gap} min"
    return f"Today it leaves {feed.stops[stop].name} {when}."


def _title(name: str, long_name: str) -> str:
    return name if long_name in name else f"{name} ({long_name})"


def _some(items: list[str]) -> str:
    hidden = len(items) - _MOST_LISTED
    return listed([*items[:_MOST_LISTED], f"{hidden} more"] if hidden > 1 else items)
