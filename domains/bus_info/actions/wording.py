"""Puts the planner's answers into words, and into the JSON that goes with them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from typing import Any

import numpy as np

from .changes import WALK_METRES, walking_seconds
from .feed import Feed
from .planner import DAYS_AHEAD, Answer, Finding, Request
from .search import Journey, Leg

_TIGHT_SECONDS = 120
_DEADLINES = {"arrive": "arrive", "leave_by": "leave"}


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def in_full(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B %Y}"


@dataclass(frozen=True)
class Wording:
    feed: Feed
    now: int

    def answer(self, answer: Answer, request: Request, ends: str, route: str | None) -> str:
        """`ends` is "from A to B"."""
        if answer.finding is Finding.FOUND:
            text = self.journeys(f"{self._asked(request)}, {ends}", answer, request.day)
        else:
            reason, offer = self._why_not(answer.finding, request, ends, route)
            text = f"{reason} {self.journeys(offer, answer)}" if answer.shown else reason
        destinations = np.array(list(request.destinations))
        apart = min(float(self.feed.metres(stop, destinations).min()) for stop in request.origins)
        if 0 < apart <= 2 * WALK_METRES:
            text += f"\nThe two are only {_distance(apart)} apart, so you could also walk."
        return text

    def journeys(self, heading: str, answer: Answer, day: date | None = None) -> str:
        """`day` is the one that the heading names."""
        best = answer.shown
        assert best is not None
        lines = [f"{heading}:", *self._steps(best, day)]
        if best.departs < self.now - 59:
            lines.append("That one has already left.")
        if answer.journeys and answer.alternative:
            lines += [
                "Better, if you don't mind a short walk:",
                *self._steps(answer.alternative, day),
            ]
        elif others := [self._briefly(other, best) for other in answer.journeys[1:]]:
            lines.append(f"After that: {listed(others)}.")
        return "\n".join(lines)

    def summary(self, journey: Journey) -> str:
        changes = len(journey.legs) - 1
        how = {0: "no change", 1: "one change"}.get(changes, f"{changes} changes")
        return f"It takes {_span(journey.arrives - journey.departs)}, with {how}"

    def data(self, answer: Answer) -> dict[str, Any]:
        feed = self.feed

        def legs(journey: Journey) -> dict[str, Any]:
            return {
                "legs": [
                    {
                        "route": feed.routes[feed.trip_routes[leg.trip]].name,
                        "from": feed.stops[leg.start].name,
                        "to": feed.stops[leg.end].name,
                        "departs": feed.local(leg.departs).isoformat(),
                        "arrives": feed.local(leg.arrives).isoformat(),
                    }
                    for leg in journey.legs
                ]
            }

        extra = {"alternative": legs(answer.alternative)} if answer.alternative else {}
        return {"journeys": [legs(journey) for journey in answer.journeys], **extra}

    def day(self, day: date) -> str:
        today = self.feed.local(self.now).date()
        if day in (today, today + timedelta(days=1)):
            return "today" if day == today else f"tomorrow ({day:%A})"
        return f"on {in_full(day).removesuffix(f' {today.year}')}"

    def clock(self, moment: int) -> str:
        return f"{self.feed.local(moment):%H:%M}"

    def when(self, moment: int, understood: date | None = None) -> str:
        """The time, with its day unless that goes without saying, as today does by default."""
        day = self.feed.local(moment).date()
        if day == (understood or self.feed.local(self.now).date()):
            return self.clock(moment)
        return f"{self.clock(moment)} {self.day(day)}"

    def service(self, trip: int) -> str:
        name = self.feed.routes[self.feed.trip_routes[trip]].name
        headsign = self.feed.headsigns[trip]
        return f"the {name} towards {headsign}" if headsign else f"the {name}"

    def out_of_date(self, day: date) -> str | None:
        first, last = self.feed.calendar.first, self.feed.calendar.last
        if first <= day <= last:
            return None
        expired = last < self.feed.local(self.now).date()
        state = "has expired" if expired else "doesn't go that far ahead"
        return (
            f"I have no timetable for {in_full(day)}. "
            f"Mine {'has not started by then' if day < first else state}: "
            f"it covers {in_full(first)} to {in_full(last)}."
        )

    def _asked(self, request: Request) -> str:
        day = self.day(request.day)
        if request.timing in ("first", "last"):
            return f"The {request.timing} one {day}"
        if request.timing in _DEADLINES:
            return f"To {_DEADLINES[request.timing]} by {self.clock(request.moment)} {day}"
        if request.moment == self.now:
            return "Leaving now"
        return f"Leaving {day} at {self.clock(request.moment)} or later"

    def _why_not(
        self, finding: Finding, request: Request, ends: str, route: str | None
    ) -> tuple[str, str]:
        """The reason, and the heading of whatever comes closest."""
        day = self.day(request.day)
        nothing = f"There is no service {f'on the {route} ' if route else ''}{ends}"
        match finding:
            case Finding.EXPIRED | Finding.NOT_YET_VALID:
                return self.out_of_date(request.day) or "", ""
            case Finding.NO_SERVICE:
                return f"There is no service at all on {in_full(request.day)}.", "The next is"
            case Finding.NOT_THAT_DAY:
                return f"{nothing} on {in_full(request.day)}.", "The next is"
            case Finding.NO_MORE:
                return f"{nothing} after {self.clock(request.moment)} {day}.", "The next is"
            case Finding.NOT_IN_TIME:
                deadline = f"{self.clock(request.moment)} {day}"
                aim = "gets you there" if request.timing == "arrive" else "leaves"
                return f"{nothing} that {aim} by {deadline}.", "The soonest is"
            case Finding.NOT_ON_ROUTE:
                return f"The {route} doesn't go {ends} then.", "This does"
            case Finding.ONLY_ON_FOOT:
                return f"{nothing} then.", "But a short walk makes it possible"
        return f"{nothing} {day} or in the {DAYS_AHEAD} days after, even with changes.", ""

    def _steps(self, journey: Journey, day: date | None) -> list[str]:
        first, last = journey.legs[0], journey.legs[-1]
        walk = f"Walk {_span(journey.walk_before)}, then take" if journey.walk_before else "Take"
        steps = [f"{walk} {self._ride(first, self.when(first.departs, day))}"]
        for previous, leg in pairwise(journey.legs):
            steps.append(
                f"{self._change(previous, leg)} {self._ride(leg, self.clock(leg.departs))}"
            )
        if journey.walk_after:
            steps.append(f"Walk {_span(journey.walk_after)} from {self.feed.stops[last.end].name}.")
        if len(steps) > 1:
            total = _span(journey.arrives - journey.departs)
            steps.append(f"You arrive at {self.clock(journey.arrives)}, {total} in all.")
        return [f"• {step}" for step in steps]

    def _ride(self, leg: Leg, departs: str) -> str:
        about = "about " if leg.estimated else ""
        start, end = self.feed.stops[leg.start].name, self.feed.stops[leg.end].name
        return (
            f"{self.service(leg.trip)} at {about}{departs} from {start}. "
            f"It reaches {end} at {about}{self.clock(leg.arrives)}."
        )

    def _change(self, previous: Leg, leg: Leg) -> str:
        spare, how = leg.departs - previous.arrives, "Change"
        allowed = f"{_span(spare)} to do it" if spare >= 60 else "no time to spare"
        if self.feed.stops[previous.end].name != self.feed.stops[leg.start].name:
            metres = float(self.feed.metres(previous.end, np.array([leg.start]))[0])
            if metres > 0:
                how = f"Walk {_distance(metres)} and change"
                spare -= walking_seconds(metres) - 60
        return f"{how} ({'tight: ' if spare < _TIGHT_SECONDS else ''}{allowed}) to"

    def _briefly(self, journey: Journey, best: Journey) -> str:
        routes = (self.feed.routes[self.feed.trip_routes[leg.trip]].name for leg in journey.legs)
        departs = self.when(journey.departs, self.feed.local(best.departs).date())
        return f"{departs} ({' then '.join(routes)}, arrives {self.clock(journey.arrives)})"


def _distance(metres: float) -> str:
    return f"about {max(10, round(metres, -1)):.0f} m"


def _span(seconds: int) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours} h {minutes} min".removeprefix("0 h ").removesuffix(" 0 min")
