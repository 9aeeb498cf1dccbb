"""Where a rider can change, and how long it takes."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from .calls import Calls
from .feed import (
    ANY,
    FORBIDDEN,
    METRES_A_DEGREE,
    MUST_ALIGHT,
    STAY_ABOARD,
    TAKES_TIME,
    TIMED,
    Feed,
    Transfer,
)
from .tables import Flags, Ints

WALK_METRES = 400
_METRES_A_MINUTE = 70


@dataclass(frozen=True)
class Changes:
    """Links between points.

    A point is a stop, except that a route or trip which transfers.txt singles out at a stop
    has a point of its own there. So the search needs to know nothing of those rules.
    """

    start: Ints
    end: Ints
    seconds: Ints
    guessed: Flags
    """Only the map suggests this link: the feed doesn't say that the stops belong together."""
    point_stops: Ints
    own_points: dict[tuple[int, int], int]
    """By stop and trip."""

    def points_of(self, calls: Calls) -> Ints:
        points = calls.stop.copy()
        rows = np.flatnonzero(np.isin(points, [stop for stop, _ in self.own_points]))
        keys = zip(calls.stop[rows].tolist(), calls.trip[rows].tolist(), strict=True)
        points[rows] = [self.own_points.get(key, key[0]) for key in keys]
        return points


def walking_seconds(metres: float) -> int:
    return 60 * max(1, math.ceil(metres / _METRES_A_MINUTE))


def stops_near(feed: Feed, stop: int) -> dict[int, float]:
    """The metres to each stop within a short walk."""
    north = np.abs(feed.latitudes - feed.latitudes[stop]) * METRES_A_DEGREE
    band = np.flatnonzero(north <= WALK_METRES)
    metres = feed.metres(stop, band)
    close = metres <= WALK_METRES
    return dict(zip(band[close].tolist(), metres[close].tolist(), strict=True))


def with_through_runs(feed: Feed, calls: Calls) -> Calls:
    """Makes one run of a day's trips that riders stay aboard between, so that it is no change.

    Where a train divides or joins, one pair is joined and the others stay guaranteed changes.
    """
    links = [rule.trips for rule in feed.transfers if rule.kind == STAY_ABOARD]
    if not links:
        return calls
    runs = np.split(np.arange(len(calls.trip)), np.flatnonzero(calls.starts_run)[1:])
    running = [run for run in runs if len(run) and (calls.boards[run] | calls.alights[run]).any()]
    counts = np.bincount(calls.trip[calls.starts_run], minlength=len(feed.trip_routes))
    run_of = {int(calls.trip[run[0]]): run for run in running if counts[calls.trip[run[0]]] == 1}
    links = [(one, other) for one, other in links if one in run_of and other in run_of]
    leader, starts_run, continued = calls.first_of_run, calls.starts_run.copy(), set()
    for one, other in sorted(links, key=lambda link: calls.departs[run_of[link[0]][0]]):
        before, after = run_of[one], run_of[other]
        in_order = calls.departs[before[0]] < calls.departs[before[-1]] <= calls.departs[after[0]]
        if in_order and one not in continued and starts_run[after[0]]:
            continued.add(one)
            leader[after], starts_run[after[0]] = leader[before[0]], False
    order = np.lexsort((calls.departs[calls.first_of_run], leader))
    return replace(calls, starts_run=starts_run).take(order)


def find_changes(feed: Feed, least_seconds: int) -> Changes:
    rules = _rules_by_stops(feed)
    usual = {(a, b): (seconds, guessed) for a, b, seconds, guessed in _usual_links(feed)}
    points, own_points = _points(feed, rules)
    at_stop = defaultdict(list)
    for point, (stop, _, _) in enumerate(points):
        at_stop[stop].append(point)
    links = []
    for pair in {**usual, **rules}:
        walk, guessed = usual.get(pair, (None, True))
        for start, end in product(at_stop[pair[0]], at_stop[pair[1]]):
            rule = _rule_for(rules.get(pair, ()), points[start], points[end])
            if rule is None:
                if walk is not None:
                    links.append((start, end, max(walk, least_seconds), guessed))
            elif rule.kind in (TIMED, STAY_ABOARD):
                links.append((start, end, 0, False))
            elif rule.kind != FORBIDDEN:
                metres = float(np.nan_to_num(feed.metres(pair[0], np.array(pair[1:]))[0]))
                unstated = walking_seconds(metres) if walk is None else walk
                stated = rule.kind == TAKES_TIME or rule.seconds
                seconds = rule.seconds if stated else unstated
                links.append((start, end, max(seconds, least_seconds), False))
    table = np.array(links, dtype=np.int64).reshape(-1, 4).T.copy()
    point_stops = np.array([stop for stop, _, _ in points])
    return Changes(table[0], table[1], table[2], table[3] > 0, point_stops, own_points)


def _usual_links(feed: Feed) -> Iterator[tuple[int, int, int, bool]]:
    served = np.flatnonzero(np.bincount(feed.calls.stop)).tolist()
    platforms = defaultdict(list)
    for stop in served:
        platforms[feed.stops[stop].station].append(stop)
    for stop in served:
        here, near = feed.stops[stop], stops_near(feed, stop)
        for other, metres in near.items():
            yield stop, other, walking_seconds(metres), feed.stops[other].name != here.name
        if here.station != ANY:
            for other in platforms[here.station]:
                yield stop, other, walking_seconds(near.get(other, WALK_METRES)), False
        yield stop, stop, 0, False


def _rules_by_stops(feed: Feed) -> dict[tuple[int, int], list[Transfer]]:
    """The most specific rule first. One that names a station holds for all its platforms."""
    within = defaultdict(list)
    for row, stop in enumerate(feed.stops):
        within[row].append(row)
        if stop.station != ANY:
            within[stop.station].append(row)

    def vagueness(rule: Transfer) -> tuple[int, int, int]:
        routes = sum(t == r == ANY for t, r in zip(rule.trips, rule.routes, strict=True))
        return rule.trips.count(ANY), routes, sum(len(within[stop]) for stop in rule.stops)

    rules = defaultdict(list)
    for rule in sorted(_with_stops(feed), key=vagueness):
        # Whoever has to get off and on again changes as anyone does.
        if rule.kind != MUST_ALIGHT:
            for pair in product(within[rule.stops[0]], within[rule.stops[1]]):
                rules[pair].append(rule)
    return dict(rules)


def _with_stops(feed: Feed) -> Iterator[Transfer]:
    """A row that links two trips may leave out where: one's last stop and the other's first."""
    trips, stops = feed.calls.trip, feed.calls.stop
    ends = np.roll(feed.calls.starts_run, -1), feed.calls.starts_run
    last, first = (dict(zip(trips[e].tolist(), stops[e].tolist(), strict=True)) for e in ends)
    for rule in feed.transfers:
        if rule.kind == STAY_ABOARD and ANY in rule.stops:
            yield replace(rule, stops=(last.get(rule.trips[0], ANY), first.get(rule.trips[1], ANY)))
        else:
            yield rule


def _points(
    feed: Feed, rules: dict[tuple[int, int], list[Transfer]]
) -> tuple[list[tuple[int, int, int]], dict[tuple[int, int], int]]:
    """Each point's stop, route and trip; and the calls that have a point of their own."""
    routes, trips = set(), set()
    for pair, stated in rules.items():
        for rule in stated:
            routes |= {key for key in zip(pair, rule.routes, strict=True) if key[1] != ANY}
            trips |= {key for key in zip(pair, rule.trips, strict=True) if key[1] != ANY}
    points = {(stop, ANY, ANY): stop for stop in range(len(feed.stops))}
    own_points = {}
    calls = feed.calls.take(np.isin(feed.calls.stop, [stop for stop, _ in routes | trips]))
    for stop, trip in zip(calls.stop.tolist(), calls.trip.tolist(), strict=True):
        route = int(feed.trip_routes[trip])
        if (stop, trip) in trips or (stop, route) in routes:
            key = (stop, route, trip if (stop, trip) in trips else ANY)
            own_points[stop, trip] = points.setdefault(key, len(points))
    return list(points), own_points


def _rule_for(
    rules: Sequence[Transfer], start: tuple[int, int, int], end: tuple[int, int, int]
) -> Transfer | None:
    for rule in rules:
        named = zip((*rule.routes, *rule.trips), (start[1], end[1], start[2], end[2]), strict=True)
        if all(wanted in (ANY, actual) for wanted, actual in named):
            return rule
    return None
