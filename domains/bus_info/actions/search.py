"""Finds the best journey in rounds: round k has the earliest arrivals with k rides.

A round is a few array operations over all calls, so it is exact even where one vehicle overtakes
another. Searching backwards is the same search on a timetable in which time runs backwards.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from .calls import NO_NEWS, Calls
from .changes import Changes
from .tables import Flags, Ints

MOST_RIDES = 6
NEVER = 2**60


@dataclass(frozen=True)
class Leg:
    trip: int
    start: int
    end: int
    departs: int
    arrives: int
    estimated: bool
    start_row: int = -1
    """In stop_times.txt, like `end_row`."""
    end_row: int = -1
    late: int = NO_NEWS
    stays: bool = False
    """The vehicle is that of the leg before."""


@dataclass(frozen=True)
class Journey:
    legs: tuple[Leg, ...]
    walk_before: int = 0
    walk_after: int = 0

    @property
    def rides(self) -> int:
        return sum(not leg.stays for leg in self.legs)

    @property
    def departs(self) -> int:
        return self.legs[0].departs - self.walk_before

    @property
    def arrives(self) -> int:
        return self.legs[-1].arrives + self.walk_after


@dataclass(frozen=True)
class Search:
    """`origins` and `destinations` give the seconds on foot to or from each of their stops."""

    calls: Calls
    changes: Changes
    origins: Mapping[int, int]
    destinations: Mapping[int, int]
    via: frozenset[int] = frozenset()
    most_rides: int = MOST_RIDES
    guessed_walks: bool = False

    def leaving(self, moment: int) -> Journey | None:
        """The earliest arrival; then the fewest changes; then the least waiting."""
        first = self._forwards.earliest(moment, self.most_rides)
        return first and self._tightened(first)

    def arriving(self, moment: int) -> Journey | None:
        """The latest departure; then the fewest changes; then the earliest arrival."""
        last = self._backwards.earliest(-moment, self.most_rides)
        return last and self._forwards.earliest(-last.arrives, last.rides)

    def after(self, journey: Journey) -> Journey | None:
        """The next that both leaves and arrives later."""
        same = self._backwards.earliest(-journey.arrives, self.most_rides)
        return self.leaving(max(journey.departs, -same.arrives if same else -NEVER) + 1)

    def before(self, journey: Journey) -> Journey | None:
        same = self._forwards.earliest(journey.departs, self.most_rides)
        return self.arriving(min(journey.arrives, same.arrives if same else NEVER) - 1)

    def _tightened(self, journey: Journey) -> Journey | None:
        # Going forwards again puts any spare time before the last change, not before the first.
        last = self._backwards.earliest(-journey.arrives, journey.rides)
        return last and self._forwards.earliest(-last.arrives, last.rides)

    @cached_property
    def _forwards(self) -> "_Rounds":
        changes = self.changes
        usable = ~changes.guessed | self.guessed_walks
        # A rider who has walked to the destination doesn't ride away in order to ride back.
        starts, ends = (
            np.isin(self.calls.stop, [stop for stop, walk in walks.items() if not walk])
            for walks in (self.origins, self.destinations)
        )
        rounds = _Rounds(
            replace(
                self.calls, boards=self.calls.boards & ~ends, alights=self.calls.alights & ~starts
            ),
            changes.points_of(self.calls),
            self.calls.first_of_run,
            (changes.start[usable], changes.end[usable], changes.seconds[usable]),
            self._by_point(self.origins),
            self._by_point(self.destinations),
        )
        return rounds.through(np.isin(changes.point_stops, list(self.via))) if self.via else rounds

    @cached_property
    def _backwards(self) -> "_Rounds":
        ahead = self._forwards
        calls = ahead.calls.take(np.arange(len(ahead.points))[::-1])
        calls = replace(
            calls,
            arrives=-calls.departs,
            departs=-calls.arrives,
            boards=calls.alights,
            alights=calls.boards,
            starts_run=np.roll(calls.starts_run, 1),
        )
        start, end, seconds = ahead.links
        return _Rounds(
            calls,
            ahead.points[::-1].copy(),
            calls.first_of_run,
            (end, start, seconds),
            ahead.walk_after,
            ahead.walk_before,
        )

    def _by_point(self, walks: Mapping[int, int]) -> Ints:
        seconds = np.full(len(self.changes.point_stops), NEVER)
        seconds[list(walks)] = list(walks.values())
        return seconds[self.changes.point_stops]


@dataclass(frozen=True)
class _Round:
    ready: Ints
    """When a rider can first board at each point."""
    reached: Ints
    """The calls at which they can then get off."""


@dataclass(frozen=True)
class _Rounds:
    calls: Calls
    points: Ints
    first_of_run: Ints
    links: tuple[Ints, Ints, Ints]
    walk_before: Ints
    walk_after: Ints

    def through(self, via: Flags) -> "_Rounds":
        """The network twice over, before those points and after. Only they lead across."""
        calls, count, (start, end, seconds) = self.calls, len(via), self.links
        parts, points = [calls, calls], [self.points, self.points + count]
        lasts = np.flatnonzero(np.roll(calls.starts_run, -1))
        for at in np.flatnonzero(via[self.points] & (calls.boards | calls.alights)):
            rows = np.arange(self.first_of_run[at], lasts[np.searchsorted(lasts, at)] + 1)
            run, past = calls.take(rows), rows >= at
            parts.append(replace(run, boards=run.boards & ~past, alights=run.alights & past))
            points.append(self.points[rows] + count * past)
        both, nowhere = Calls.joined(parts), np.full(count, NEVER)
        return _Rounds(
            both,
            np.concatenate(points),
            both.first_of_run,
            (
                np.concatenate([start, start + count]),
                np.concatenate([end + count * via[end], end + count]),
                np.tile(seconds, 2),
            ),
            np.concatenate([self.walk_before, np.where(via, self.walk_before, NEVER)]),
            np.concatenate([nowhere, self.walk_after]),
        )

    def earliest(self, moment: int, most_rides: int) -> Journey | None:
        calls, (start, end, seconds) = self.calls, self.links
        ready = np.where(self.walk_before < NEVER, moment + self.walk_before, NEVER)
        rows = np.flatnonzero(calls.departs >= moment)
        rounds: list[_Round] = []
        best, found = NEVER // 2, None
        while len(rows) and len(rounds) < most_rides:
            points = self.points[rows]
            catchable = calls.boards[rows] & (ready[points] <= calls.departs[rows])
            boarded = np.maximum.accumulate(np.where(catchable, rows, -1))
            aboard = boarded[:-1] >= self.first_of_run[rows[1:]]
            reached = rows[1:][aboard & calls.alights[rows[1:]]]
            if not len(reached):
                break
            rounds.append(_Round(ready, reached))
            arrivals = calls.arrives[reached] + self.walk_after[self.points[reached]]
            if arrivals.min() < best:
                best, found = int(arrivals.min()), (len(rounds), int(reached[arrivals.argmin()]))
                rows = rows[calls.arrives[rows] < best]
            arrived = np.full(len(ready), NEVER)
            np.minimum.at(arrived, self.points[reached], calls.arrives[reached])
            ready = ready.copy()
            np.minimum.at(ready, end, arrived[start] + seconds)
            if np.array_equal(ready, rounds[-1].ready):
                break
        return self._journey(rounds[: found[0]], found[1]) if found else None

    def _journey(self, rounds: list[_Round], off: int) -> Journey:
        calls, walk_after = self.calls, int(self.walk_after[self.points[off]])
        legs: list[Leg] = []
        for number in reversed(range(len(rounds))):
            run = np.arange(self.first_of_run[off], off)
            spare = calls.departs[run] - rounds[number].ready[self.points[run]]
            run, spare = (
                run[calls.boards[run] & (spare >= 0)],
                spare[calls.boards[run] & (spare >= 0)],
            )
            # Change where there is most time to spare; set out as late as the run allows.
            leaves = calls.departs[run] - self.walk_before[self.points[run]]
            on = int(run[(spare if number else leaves).argmax()])
            legs[:0] = self._legs(on, off)
            if number:
                off = self._feeder(rounds[number - 1].reached, int(self.points[on]))
        return Journey(tuple(legs), int(self.walk_before[self.points[on]]), walk_after)

    def _legs(self, on: int, off: int) -> list[Leg]:
        """One ride, cut wherever the vehicle goes on as another trip."""
        calls = self.calls
        cuts = (on + 1 + np.flatnonzero(np.diff(calls.trip[on : off + 1]))).tolist()
        return [
            Leg(
                int(calls.trip[start]),
                int(calls.stop[start]),
                int(calls.stop[end]),
                int(calls.departs[start]),
                int(calls.arrives[end]),
                bool(calls.estimated[start] or calls.estimated[end]),
                int(calls.row[start]),
                int(calls.row[end]),
                int(calls.late[start]),
                stays=start != on,
            )
            for start, end in zip([on, *cuts], [*(cut - 1 for cut in cuts), off], strict=True)
        ]

    def _feeder(self, reached: Ints, point: int) -> int:
        """The call from which a rider is soonest ready to board at `point`."""
        start, end, seconds = self.links
        change = np.full(len(self.walk_before), NEVER)
        change[start[end == point]] = seconds[end == point]
        return int(reached[(self.calls.arrives[reached] + change[self.points[reached]]).argmin()])
