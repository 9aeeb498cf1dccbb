"""Answers a rider's request, or finds out why there is no answer and what comes closest."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, fields, replace
from datetime import date, timedelta
from enum import Enum, auto
from functools import lru_cache
from typing import Literal, TypeAlias

import numpy as np

from .calls import Calls
from .changes import Changes, stops_near, walking_seconds, with_through_runs
from .feed import NO, Feed
from .search import MOST_RIDES, NEVER, Journey, Search

Timing: TypeAlias = Literal["leave", "leave_by", "arrive", "arrive_after", "first", "last"]

DEADLINES = ("leave_by", "arrive")
DAYS_AHEAD = 7
NIGHT_SECONDS = 4 * 3600
"""What starts before four in the morning belongs to the evening before."""
_DAY = timedelta(days=1)
_LONGEST_LEAD = 6 * 3600
_JOURNEYS = 3
_WORTH_A_WALK = 10 * 60


class Finding(Enum):
    FOUND = auto()
    EXPIRED = auto()
    NOT_YET_VALID = auto()
    NO_SERVICE = auto()
    NOT_THAT_DAY = auto()
    NO_MORE = auto()
    NOT_IN_TIME = auto()
    UNMET = auto()
    ONLY_ON_FOOT = auto()
    NO_WAY = auto()


@dataclass(frozen=True)
class Conditions:
    """Named after the slots that hold them. Where one can't be met, the first gives way first."""

    changes: Literal["none", "fewest", "any"] = "any"
    route: frozenset[int] = frozenset()
    via: frozenset[int] = frozenset()
    avoid_route: frozenset[int] = frozenset()
    avoid_stop: frozenset[int] = frozenset()
    no_walk: bool = False
    bike: bool = False
    wheelchair: bool = False

    @property
    def given(self) -> tuple[str, ...]:
        return tuple(f.name for f in fields(self) if getattr(self, f.name) != f.default)


@dataclass(frozen=True)
class Request:
    origins: Mapping[int, int]
    """The seconds on foot to each stop, like `destinations`."""
    destinations: Mapping[int, int]
    day: date
    timing: Timing
    moment: int
    """When to leave or arrive. It means nothing for the first or last journey."""
    conditions: Conditions = Conditions()
    not_before: int = -NEVER

    def without(self, names: tuple[str, ...]) -> "Request":
        unset = {name: getattr(Conditions(), name) for name in names}
        return replace(self, conditions=replace(self.conditions, **unset))


@dataclass(frozen=True)
class Answer:
    finding: Finding
    journeys: tuple[Journey, ...] = ()
    """Earliest arrival first."""
    alternative: Journey | None = None
    """Worth knowing of, though it is not quite what was asked for."""
    unmet: tuple[str, ...] = ()
    """The conditions that the alternative breaks."""

    @property
    def shown(self) -> Journey | None:
        return self.journeys[0] if self.journeys else self.alternative


class Planner:
    def __init__(
        self, feed: Feed, changes: Callable[[], Changes], calls_on: Callable[[date], Calls]
    ) -> None:
        """`calls_on` gives a service day as timetabled, or as live news has it."""
        self.feed = feed
        self._changes = changes
        self._calls_on = lru_cache(maxsize=4)(lambda day: with_through_runs(feed, calls_on(day)))
        self.calls_around = lru_cache(maxsize=4)(self._calls_around)

    def plan(self, request: Request) -> Answer:
        if found := self._found(request):
            return found
        calendar = self.feed.calendar
        if request.day > calendar.last:
            return Answer(Finding.EXPIRED)
        if request.day < calendar.first:
            return Answer(Finding.NOT_YET_VALID)
        if on_foot := self._on_foot(request):
            return Answer(Finding.ONLY_ON_FOOT, alternative=on_foot)
        if unmet := self._unmet(request):
            return unmet
        whole_day = replace(request, timing="first", not_before=-NEVER)
        runs_that_day = self._best(whole_day)
        if runs_that_day and request.timing in DEADLINES:
            start = max(request.not_before, self.feed.moment(request.day))
            soonest = self.plan(replace(request, timing="leave", moment=start))
            return Answer(Finding.NOT_IN_TIME, alternative=None if soonest.unmet else soonest.shown)
        later = self._on_a_later_day(request)
        if runs_that_day:
            return Answer(Finding.NO_MORE, later)
        tomorrow = replace(whole_day, day=request.day + _DAY)
        closest = later[0] if later else self._on_foot(tomorrow)
        if not calendar.running(request.day).intersection(self.feed.trip_services):
            return Answer(Finding.NO_SERVICE, alternative=closest)
        if closest and self._on_foot(whole_day):
            return Answer(Finding.NO_MORE, alternative=closest)
        return Answer(Finding.NOT_THAT_DAY if closest else Finding.NO_WAY, alternative=closest)

    def later(self, request: Request, journey: Journey) -> Answer:
        request = replace(request, timing="leave", moment=journey.departs + 1)
        found = self._neighbour(request, lambda search: search.after(journey))
        if found:
            return self.plan(replace(request, moment=found.departs))
        return Answer(Finding.NO_MORE, self._on_a_later_day(request, journey.departs + 1))

    def earlier(self, request: Request, journey: Journey) -> Journey | None:
        found = self._neighbour(request, lambda search: search.before(journey))
        since = min(self.feed.moment(request.day), journey.departs - _LONGEST_LEAD)
        return found if found and found.departs >= since else None

    def _neighbour(
        self, request: Request, step: Callable[[Search], Journey | None]
    ) -> Journey | None:
        return next(filter(None, map(step, self._searches(replace(request, timing="leave")))), None)

    def _unmet(self, request: Request) -> Answer | None:
        """Finds the condition that is in the way, or else drops them all."""
        given = request.conditions.given
        wishes = tuple(name for name in given if name != "wheelchair")
        for names in dict.fromkeys([*((name,) for name in given), wishes]):
            if names and (found := self._found(request.without(names))):
                # A journey that a wheelchair can't make is of no use to its rider.
                other = None if "wheelchair" in names else found.shown
                return Answer(Finding.UNMET, alternative=other, unmet=names)
        return None

    def _best(self, request: Request) -> tuple[Search, Journey] | None:
        picks = ((search, _pick(search, request)) for search in self._searches(request))
        return next(((search, journey) for search, journey in picks if journey), None)

    def _found(self, request: Request) -> Answer | None:
        if request.timing in DEADLINES:
            lead = min(self.feed.moment(request.day), request.moment - _LONGEST_LEAD)
            request = replace(request, not_before=max(request.not_before, lead))
        if not (found := self._best(request)):
            return None
        search, best = found
        journeys = [best]
        while request.timing in ("leave", "first") and len(journeys) < _JOURNEYS:
            if not (following := search.after(journeys[-1])):
                break
            journeys.append(following)
        return Answer(Finding.FOUND, tuple(journeys), self._shortcut(request, best))

    def _shortcut(self, request: Request, best: Journey) -> Journey | None:
        walking = self._on_foot(request)
        if not walking or (request.conditions.changes == "fewest" and walking.rides > best.rides):
            return None
        backwards = request.timing in (*DEADLINES, "last")
        gain = walking.departs - best.departs if backwards else best.arrives - walking.arrives
        simpler = gain >= 0 and walking.rides < best.rides
        return walking if gain >= _WORTH_A_WALK or simpler else None

    def _on_a_later_day(self, request: Request, since: int = -NEVER) -> tuple[Journey, ...]:
        for ahead in range(1, DAYS_AHEAD + 1):
            day = request.day + ahead * _DAY
            first = replace(request, day=day, timing="first", not_before=since)
            if found := self._found(first):
                return found.journeys
        return ()

    def _searches(self, request: Request) -> Iterator[Search]:
        """In the order in which to try them."""
        search, conditions = self._search(request), request.conditions
        if conditions.changes == "fewest":
            yield from (replace(search, most_rides=rides) for rides in range(1, MOST_RIDES))
        yield search
        if not conditions.no_walk:
            yield replace(search, guessed_walks=True)

    def _search(self, request: Request) -> Search:
        whole_day = request.timing in ("first", "last")
        calls = self._calls_on(request.day) if whole_day else self.calls_around(request.day)
        conditions = request.conditions
        return Search(
            _allowed(self.feed, calls, conditions) if conditions.given else calls,
            self._changes(),
            request.origins,
            request.destinations,
            conditions.via,
            1 if conditions.changes == "none" else MOST_RIDES,
        )

    def _on_foot(self, request: Request) -> Journey | None:
        """Also from and to stops nearby: often the one across the road is the right one."""
        origins, destinations = self._around(request.origins), self._around(request.destinations)
        if request.conditions.no_walk or origins.keys() & destinations.keys():
            return None
        search = replace(self._search(request), origins=origins, destinations=destinations)
        return _pick(replace(search, guessed_walks=True), request)

    def _around(self, stops: Mapping[int, int]) -> dict[int, int]:
        walks = dict(stops)
        for stop, walk in stops.items():
            for other, metres in stops_near(self.feed, stop).items():
                walks[other] = min(walks.get(other, NEVER), walk + walking_seconds(metres))
        return walks

    def _calls_around(self, day: date) -> Calls:
        """A day's runs, those still out from earlier days, and those of the night after it.

        The next morning's are left out, so that no journey waits overnight for a connection.
        """
        feed = self.feed
        days_back = int(feed.calls.arrives.max(initial=0)) // 86_400 + 1
        since = feed.moment(day) - _LONGEST_LEAD
        parts = []
        for back in range(days_back, 0, -1):
            calls = self._calls_on(day - back * _DAY)
            first = calls.first_of_run
            parts.append(calls.take(np.isin(first, first[calls.arrives >= since])))
        night = self._calls_on(day + _DAY)
        starts = night.departs[night.first_of_run]
        early = starts < feed.start_of(day + _DAY) + NIGHT_SECONDS
        return Calls.joined([*parts, self._calls_on(day), night.take(early)])


def _allowed(feed: Feed, calls: Calls, conditions: Conditions) -> Calls:
    trips = ~np.isin(feed.trip_routes, list(conditions.avoid_route))
    if conditions.route:
        trips &= np.isin(feed.trip_routes, list(conditions.route))
    if conditions.bike:
        trips &= feed.bikes != NO
    if conditions.wheelchair:
        trips &= feed.wheelchairs != NO
        usable = feed.step_free[calls.stop] != NO
        calls = replace(calls, boards=calls.boards & usable, alights=calls.alights & usable)
    return calls.only(trips[calls.trip] & ~np.isin(calls.stop, list(conditions.avoid_stop)))


def _pick(search: Search, request: Request) -> Journey | None:
    if request.timing == "leave":
        return search.leaving(request.moment)
    if request.timing == "first":
        return search.leaving(max(request.not_before, -NEVER // 4))
    if request.timing == "arrive_after":
        too_soon = search.arriving(request.moment - 1)
        journey = search.after(too_soon) if too_soon else search.leaving(-NEVER // 4)
        if journey and journey.departs < request.not_before:
            return search.leaving(request.not_before)
    elif request.timing == "arrive":
        journey = search.arriving(request.moment)
    elif request.timing == "leave_by" and (too_late := search.leaving(request.moment + 1)):
        journey = search.before(too_late)
    else:
        journey = search.arriving(NEVER // 4)
    return journey if journey and journey.departs >= request.not_before else None
