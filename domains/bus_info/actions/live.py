"""The timetable with GTFS-Realtime's trip updates: delays, cancellations and skipped stops."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import lru_cache

import numpy as np
from google.transit.gtfs_realtime_pb2 import TripDescriptor, TripUpdate

from .calls import CANCELLED, NO_NEWS, Calls, seconds_in
from .feed import Feed
from .news import STALE_SECONDS, News
from .search import Leg
from .tables import Ints

_AT_STOP = TripUpdate.StopTimeUpdate
_GONE = (TripDescriptor.CANCELED, TripDescriptor.DELETED)
_RUNNING = (TripDescriptor.SCHEDULED, TripDescriptor.UNSCHEDULED)
_HALF_A_DAY = 43_200


class Live:
    def __init__(self, feed: Feed, news: Sequence[News]) -> None:
        self._feed = feed
        self._updates = [
            (entity.trip_update, each.message.header.timestamp)
            for each in news
            for entity in each.message.entity
            if entity.HasField("trip_update") and not entity.is_deleted
        ]
        self.calls_on = lru_cache(maxsize=4)(self._calls_on)

    def refreshed(self, leg: Leg) -> Leg:
        """The same ride, at the times now expected."""
        planned = leg.departs - (0 if leg.late == NO_NEWS else leg.late)
        for back in range(2):
            day = self._feed.local(planned).date() - timedelta(days=back)
            timetabled, calls = self._feed.calls_on(day), self.calls_on(day)
            for on in np.flatnonzero(
                (calls.row == leg.start_row) & (timetabled.departs == planned)
            ):
                off = on + int(np.argmax(calls.row[on:] == leg.end_row))
                if CANCELLED in (calls.late[on], calls.late[off]):
                    return replace(leg, departs=planned, late=CANCELLED)
                departs, arrives = int(calls.departs[on]), int(calls.arrives[off])
                return replace(leg, departs=departs, arrives=arrives, late=int(calls.late[on]))
        return leg

    def _calls_on(self, day: date) -> Calls:
        """Row for row as `Feed.calls_on`, whose arrays are made anew and so can be changed."""
        calls = self._feed.calls_on(day)
        firsts = np.flatnonzero(calls.starts_run)
        afters = np.append(firsts[1:], len(calls.trip))
        trips, starts = calls.trip[firsts], calls.departs[firsts]
        for update, sent in self._updates:
            kind = update.trip.schedule_relationship
            if (run := self._run_meant(update.trip, day, sent, trips, starts)) is None:
                continue
            rows = np.arange(firsts[run], afters[run])
            if kind in _GONE:
                _cancel(calls, rows)
            elif kind in _RUNNING and sent - (update.timestamp or sent) <= STALE_SECONDS:
                self._delay(calls, rows, update)
        return calls

    def _run_meant(
        self, named: TripDescriptor, day: date, sent: int, trips: Ints, starts: Ints
    ) -> int | None:
        feed, start = self._feed, None
        if named.start_date not in ("", f"{day:%Y%m%d}"):
            return None
        with suppress(ValueError):
            start = feed.start_of(day) + seconds_in(named.start_time)
        if named.trip_id:
            runs = np.flatnonzero(trips == feed.trip_ids.get(named.trip_id, -1))
            if len(runs) > 1 and start is not None:
                # A trip that frequencies.txt repeats is known by when it starts, near enough.
                runs = runs[[np.abs(starts[runs] - start).argmin()]]
        else:
            on_route = feed.trip_routes[trips] == feed.route_ids.get(named.route_id, -1)
            runs = np.flatnonzero(on_route & (starts == start))
            if named.HasField("direction_id"):
                runs = runs[[feed.directions[t] == str(named.direction_id) for t in trips[runs]]]
        if len(runs) != 1:
            return None
        return (
            int(runs[0]) if named.start_date or abs(starts[runs[0]] - sent) < _HALF_A_DAY else None
        )

    def _delay(self, calls: Calls, rows: Ints, update: TripUpdate) -> None:
        """A delay holds for the stops after it, until other news or `NO_DATA`."""
        planned = np.column_stack([calls.arrives[rows], calls.departs[rows]])
        late = np.full(planned.shape, update.delay if update.HasField("delay") else NO_NEWS)
        skipped = []
        for at, news in self._placed(calls, rows, update):
            if news.schedule_relationship == _AT_STOP.SKIPPED:
                skipped.append(at)
            elif news.schedule_relationship == _AT_STOP.NO_DATA:
                late[at:] = NO_NEWS
            else:
                delays = [
                    event.time - moment if event.time else event.delay
                    for event, moment in zip(
                        (news.arrival, news.departure), planned[at], strict=True
                    )
                    if event.time or event.HasField("delay")
                ]
                if delays:
                    late[at:], late[at, 0] = delays[-1], delays[0]
        known = late.ravel() != NO_NEWS
        times, first = planned.ravel() + np.where(known, late.ravel(), 0), known.argmax()
        # Calls with no news must not make the run go back in time.
        times[:first] = np.minimum(times[:first], times[first])
        calls.arrives[rows], calls.departs[rows] = np.maximum.accumulate(times).reshape(-1, 2).T
        moved = calls.departs[rows] - planned[:, 1]
        calls.late[rows] = np.where(known[1::2] | (moved != 0), moved, NO_NEWS)
        _cancel(calls, rows[skipped])

    def _placed(
        self, calls: Calls, rows: Ints, update: TripUpdate
    ) -> Iterator[tuple[int, TripUpdate.StopTimeUpdate]]:
        sequence = self._feed.stop_times.sequence[calls.row[rows]].tolist()
        stops, after = calls.stop[rows].tolist(), 0
        for news in update.stop_time_update:
            with suppress(ValueError):
                if news.HasField("stop_sequence"):
                    at = sequence.index(news.stop_sequence)
                else:
                    at = stops.index(self._feed.stop_ids.get(news.stop_id, -1), after)
                after = at + 1
                yield at, news


def _cancel(calls: Calls, rows: Ints) -> None:
    calls.boards[rows] = calls.alights[rows] = False
    calls.late[rows] = CANCELLED
