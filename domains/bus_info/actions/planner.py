"""Answers a rider's request, or finds out why there is no answer and what comes closest."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, time, timedelta
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import Literal, TypeAlias

import numpy as np

from .calls import Calls
from .changes import Changes, find_changes, stops_near, walking_seconds
from .feed import Feed
from .search import NEVER, Journey, Search

Timing: TypeAlias = Literal["leave", "leave_by", "arrive", "first", "last"]

DEADLINES = ("leave_by", "arrive")
DAYS_AHEAD = 7
_DAY = timedelta(days=1)
_NIGHT_ENDS = time(4)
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
    NOT_ON_ROUTE = auto()
    ONLY_ON_FOOT = auto()
    NO_WAY = auto()


@dataclass(frozen=True)
class Request:
    origins: frozenset[int]
    destinations: frozenset[int]
    day: date
    timing: Timing
    moment: int
    """When to leave or arrive. It means nothing for the first or last journey."""
    routes: frozenset[int] = frozenset()
    not_before: int = -NEVER


@dataclass(frozen=True)
class Answer:
    finding: Finding
    journeys: tuple[Journey, ...] = ()
    """Earliest arrival first."""
    alternative: Journey | None = None
    """Worth knowing of, though it is not quite what was asked for."""

    @property
    def shown(self) -> Journey | None:
        return self.journeys[0] if self.journeys else self.alternative


class Planner:
    def __init__(self, feed: Feed, change_seconds: int = 0) -> None:
        self.feed = feed
        self._change_seconds = change_seconds
        self.calls_around = lru_cache(maxsize=4)(self._calls_around)

    def plan(self, request: Request) -> Answer:
        if found := self._found(request):
            return found
        calendar = self.feed.calendar
        if request.day > calendar.last:
            return Answer(Finding.EXPIRED)
        if request.day < calendar.first:
            return Answer(Finding.NOT_YET_VALID)
        if request.routes:
            by_any_route = self.plan(replace(request, routes=frozenset()))
            if by_any_route.finding is Finding.FOUND:
                return Answer(Finding.NOT_ON_ROUTE, alternative=by_any_route.shown)
        if on_foot := self._on_foot(request):
            return Answer(Finding.ONLY_ON_FOOT, alternative=on_foot)
        whole_day = replace(request, timing="first", not_before=-NEVER)
        runs_that_day = _pick(replace(self._search(whole_day), guessed_walks=True), whole_day)
        if runs_that_day and request.timing in DEADLINES:
            start = max(request.not_before, self.feed.moment(request.day))
            soonest = self.plan(replace(request, timing="leave", moment=start))
            return Answer(Finding.NOT_IN_TIME, alternative=soonest.shown)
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
        search = self._search(replace(request, timing="leave"))
        return step(search) or step(replace(search, guessed_walks=True))

    def _found(self, request: Request) -> Answer | None:
        if request.timing in DEADLINES:
            lead = min(self.feed.moment(request.day), request.moment - _LONGEST_LEAD)
            request = replace(request, not_before=max(request.not_before, lead))
        search = self._search(request)
        best = _pick(search, request)
        if not best:
            search = replace(search, guessed_walks=True)
            best = _pick(search, request)
        if not best:
            return None
        journeys = [best]
        while request.timing in ("leave", "first") and len(journeys) < _JOURNEYS:
            if not (following := search.after(journeys[-1])):
                break
            journeys.append(following)
        return Answer(Finding.FOUND, tuple(journeys), self._shortcut(request, best))

    def _shortcut(self, request: Request, best: Journey) -> Journey | None:
        walking = self._on_foot(request)
        if not walking:
            return None
        backwards = request.timing in (*DEADLINES, "last")
        gain = walking.departs - best.departs if backwards else best.arrives - walking.arrives
        simpler = gain >= 0 and len(walking.legs) < len(best.legs)
        return walking if gain >= _WORTH_A_WALK or simpler else None

    def _on_a_later_day(self, request: Request, since: int = -NEVER) -> tuple[Journey, ...]:
        for ahead in range(1, DAYS_AHEAD + 1):
            day = request.day + ahead * _DAY
            first = replace(request, day=day, timing="first", not_before=since)
            if found := self._found(first):
                return found.journeys
        return ()

    def _search(self, request: Request) -> Search:
        whole_day = request.timing in ("first", "last")
        calls = self.feed.calls_on(request.day) if whole_day else self.calls_around(request.day)
        if request.routes:
            on_route = np.isin(self.feed.trip_routes, list(request.routes))
            calls = calls.take(on_route[calls.trip])
        ends = (dict.fromkeys(stops, 0) for stops in (request.origins, request.destinations))
        return Search(calls, self._changes, next(ends), next(ends))

    def _on_foot(self, request: Request) -> Journey | None:
        """Also from and to stops nearby: often the one across the road is the right one."""
        origins, destinations = self._around(request.origins), self._around(request.destinations)
        if origins.keys() & destinations.keys():
            return None
        search = replace(self._search(request), origins=origins, destinations=destinations)
        return _pick(replace(search, guessed_walks=True), request)

    def _around(self, stops: frozenset[int]) -> dict[int, int]:
        walks = dict.fromkeys(stops, 0)
        for stop in stops:
            for other, metres in stops_near(self.feed, stop).items():
                walks[other] = min(walks.get(other, NEVER), walking_seconds(metres))
        return walks

    @cached_property
    def _changes(self) -> Changes:
        return find_changes(self.feed, self._change_seconds)

    def _calls_around(self, day: date) -> Calls:
        """A day's runs, those still out from earlier days, and those of the night after it.

        The next morning's are left out, so that no journey waits overnight for a connection.
        """
        feed = self.feed
        days_back = int(feed.calls.arrives.max(initial=0)) // 86_400 + 1
        since = feed.moment(day) - _LONGEST_LEAD
        parts = []
        for back in range(days_back, 0, -1):
            calls = feed.calls_on(day - back * _DAY)
            first = calls.first_of_run
            parts.append(calls.take(np.isin(first, first[calls.arrives >= since])))
        night = feed.calls_on(day + _DAY)
        starts = night.departs[night.first_of_run]
        early = starts < feed.moment(day + _DAY, _NIGHT_ENDS)
        return Calls.joined([*parts, feed.calls_on(day), night.take(early)])


def _pick(search: Search, request: Request) -> Journey | None:
    if request.timing == "leave":
        return search.leaving(request.moment)
    if request.timing == "first":
        return search.leaving(max(request.not_before, -NEVER // 4))
    if request.timing == "arrive":
        journey = search.arriving(request.moment)
    elif request.timing == "leave_by" and (too_late := search.leaving(request.moment + 1)):
        journey = search.before(too_late)
    else:
        journey = search.arriving(NEVER // 4)
    return journey if journey and journey.departs >= request.not_before else None
