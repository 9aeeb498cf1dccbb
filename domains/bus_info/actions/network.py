"""Questions about the network itself: a stop's routes, a route's stops, and who runs it."""

from collections import Counter
from datetime import time

import numpy as np

from .alerts import Concern
from .calls import CANCELLED, NO_NEWS
from .changes import stops_near, walking_seconds
from .enquiry import Enquiry, Subject
from .feed import Feed
from .hours import hours_of
from .language import tr
from .names import Place
from .notes import alerts, on_demand
from .tables import Flags
from .turn import Slots, TimetableAction, Turn
from .wording import distance, lateness, listed, span

_DEPARTURES = 5
_MOST_LISTED = 25
_NEIGHBOURS = 5


class DescribeStop(Enquiry):
    action_name, intent = "action_describe_stop", "ask_stop"

    def answer(self, turn: Turn, subject: Subject) -> list[str]:
        if not (place := _place_meant(turn, subject, self.intent)):
            return []
        routes = _routes_at(turn.timetable.feed, place)
        served = tr("{} is served by the {}.", place.label, _some(routes))
        lines = [served if routes else tr("{} is served by no route.", place.label)]
        if subject.route and subject.route not in routes:
            return [tr("The {} doesn't stop at {}.", subject.route, place.label), *lines]
        if subject.route:
            lines = [tr("The {} stops at {}.", subject.route, place.label)]
        if subject.question.edge:
            return [*lines, *hours_of(turn, subject)]
        trips = set(turn.timetable.feed.calls.trip[_at(turn.timetable.feed, place)].tolist())
        news = alerts(turn, [Concern(turn.now, turn.now, trips, place.stops)])
        return [*lines, *departures(turn, subject, place), *on_demand(turn, place.stops), *news]


class DescribeRoute(Enquiry):
    action_name, intent = "action_describe_route", "ask_route"

    def answer(self, turn: Turn, subject: Subject) -> list[str]:
        feed = turn.timetable.feed
        legs = subject.journey.legs if subject.journey else ()
        routes = [subject.route] if subject.route else [feed.route_of(leg.trip) for leg in legs]
        if not routes:
            return [_all_routes(feed)]
        if subject.route and subject.places:
            return DescribeStop().answer(turn, subject)
        courses = [_course(turn, route) for route in dict.fromkeys(routes)]
        return [*courses, *(hours_of(turn, subject, turn.today) if subject.route else ())]


class ListRoutes(TimetableAction):
    action_name = "action_list_routes"

    def respond(self, turn: Turn) -> Slots:
        turn.say(_all_routes(turn.timetable.feed))
        return {}


class DescribeWalk(Enquiry):
    action_name, intent = "action_describe_walk", "ask_walk"

    def answer(self, turn: Turn, subject: Subject) -> list[str]:
        names, places = turn.timetable.names, subject.places
        if subject.journey:
            places = [*names.find(turn.slots["origin"]), *names.find(turn.slots["destination"])]
        if len(places) > 1:
            return [_walk(turn.timetable.feed, places[0], places[-1])]
        place = _place_meant(turn, subject, self.intent)
        return [_neighbours(turn.timetable.feed, place)] if place else []


class Introduce(TimetableAction):
    action_name = "action_introduce"
    response = "utter_welcome"

    def respond(self, turn: Turn) -> Slots:
        feed, known = turn.timetable.feed, turn.timetable.names.busiest(2)
        turn.dispatcher.utter_message(
            response=self.response,
            agency=feed.agency or tr("the operator"),
            operator=turn.operator,
            one_stop=known[0],
            another_stop=known[-1],
        )
        return {}


class ReferToOperator(Introduce):
    action_name = "action_refer_to_operator"
    response = "utter_ask_the_operator"


def departures(turn: Turn, subject: Subject, place: Place) -> list[str]:
    feed, wording, day = turn.timetable.feed, turn.wording, (subject.days or [turn.today])[0]
    clock = time.fromisoformat(subject.question.time or "00:00")
    since = feed.moment(day, clock) if subject.question.time or day != turn.today else turn.now
    calls = turn.planner.calls_around(day)
    ends_run = np.roll(calls.starts_run, -1)
    leaves = calls.boards | ((calls.late == CANCELLED) & ~ends_run)
    here = np.isin(calls.stop, list(place.stops)) & leaves & (calls.departs >= since)
    if subject.route:
        here &= np.isin(feed.trip_routes[calls.trip], list(feed.routes_named(subject.route)))
    rows = np.flatnonzero(here)
    # A trip may call at two of the place's stops.
    runs = np.column_stack([calls.first_of_run[rows], calls.trip[rows]])
    rows = rows[np.unique(runs, axis=0, return_index=True)[1]]
    lines = []
    for row in rows[np.argsort(calls.departs[rows], kind="stable")[:_DEPARTURES]]:
        name, late = feed.stops[calls.stop[row]].name, calls.late[row]
        news = "" if late == NO_NEWS else f" ({lateness(late)})"
        where = "" if name == place.label else tr(", from {}", name)
        service = wording.service(calls.trip[row], calls.row[row])
        lines.append(f"• {wording.when(calls.departs[row], day)}{news}: {service}{where}")
    if not lines:
        return [
            wording.out_of_date(day) or tr("Nothing more leaves from there {}.", wording.day(day))
        ]
    heading = (
        tr("Next departures:") if since == turn.now else tr("Departures {}:", wording.day(day))
    )
    return [heading, *lines, *turn.news_caveat(day)]


def _place_meant(turn: Turn, subject: Subject, intent: str) -> Place | None:
    names = turn.timetable.names
    if places := subject.places or names.find(turn.slots.get("origin") or ""):
        return places[-1]
    turn.offer(tr("Which stop do you mean?"), intent, "stop", names.busiest(4))
    return None


def _at(feed: Feed, place: Place) -> Flags:
    return np.isin(feed.calls.stop, list(place.stops)) & (feed.calls.boards | feed.calls.alights)


def _routes_at(feed: Feed, place: Place) -> list[str]:
    rows = np.unique(feed.trip_routes[feed.calls.trip[_at(feed, place)]])
    return list(dict.fromkeys(feed.routes[row].name for row in rows))


def _course(turn: Turn, name: str) -> str:
    feed = turn.timetable.feed
    rows = sorted(feed.routes_named(name))
    title = _title(name, feed.routes[rows[0]].long_name)
    calls = feed.calls.take(np.isin(feed.trip_routes[feed.calls.trip], rows))
    flexible = any(feed.route_of(trip) == name for trip in feed.stop_times.on_demand)
    booked = (
        tr(" It serves some places on demand: book with {}.", turn.operator) if flexible else ""
    )
    if not len(calls.stop):
        return tr("The {} has no fixed times in this timetable.{}", title, booked)
    runs = np.split(calls.stop, np.flatnonzero(calls.starts_run)[1:])
    patterns = Counter(tuple(run.tolist()) for run in runs)
    usual = max(patterns, key=lambda pattern: (patterns[pattern], len(pattern)))
    first, *between, last = (feed.stops[stop].name for stop in usual * (1 + (len(usual) == 1)))
    via = tr(", calling at {}", _some(between)) if between else ""
    varies = tr(" Other trips go the opposite way or call elsewhere.") if len(patterns) > 1 else ""
    return tr("The {} usually runs from {} to {}{}.{}{}", title, first, last, via, varies, booked)


def _walk(feed: Feed, one: Place, other: Place) -> str:
    ends = np.array(list(other.stops))
    metres = float(np.min([feed.metres(stop, ends).min() for stop in one.stops]))
    if np.isnan(metres):
        return tr("The timetable doesn't say how far {} is from {}.", one.label, other.label)
    extra = sum(min(place.on_foot.values()) for place in (one, other))
    if not metres:
        return tr(
            "{} and {} share a stop, {} apart on foot at most.", one.label, other.label, span(extra)
        )
    return tr(
        "{} is {} from {} in a straight line: at least {} on foot. I don't know the streets.",
        one.label,
        distance(metres),
        other.label,
        span(walking_seconds(metres) + extra),
    )


def _neighbours(feed: Feed, place: Place) -> str:
    seconds = {feed.stops[stop].name: walk for stop, walk in place.walks.items()}
    served = set(np.unique(feed.calls.stop).tolist())
    for stop, walk in place.on_foot.items():
        for other, metres in stops_near(feed, stop).items():
            if other in served - place.stops:
                name, taken = feed.stops[other].name, walk + walking_seconds(metres)
                seconds[name] = min(taken, seconds.get(name, taken))
    nearest = sorted(seconds, key=seconds.__getitem__)[:_NEIGHBOURS]
    if not nearest:
        return tr("{} is a stop itself, and no other is within a short walk.", place.label)
    walks = [
        tr("{} ({} on foot)", name, span(seconds[name])) if seconds[name] else name
        for name in nearest
    ]
    return tr("Near {}: {}.", place.label, listed(walks))


def _all_routes(feed: Feed) -> str:
    titles = dict.fromkeys(_title(route.name, route.long_name) for route in feed.routes)
    return tr("The routes are {}.", _some(list(titles)))


def _title(name: str, long_name: str) -> str:
    return name if long_name in name else f"{name} ({long_name})"


def _some(items: list[str]) -> str:
    hidden = len(items) - _MOST_LISTED
    return listed([*items[:_MOST_LISTED], tr("{} more", hidden)] if hidden > 1 else items)
