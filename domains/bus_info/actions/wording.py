"""Puts the planner's answers into words, and into the JSON that goes with them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from typing import Any

import numpy as np

from .calls import CANCELLED, NO_NEWS, PHONE, TELL_DRIVER
from .changes import WALK_METRES, walking_seconds
from .feed import MINUTE, STAY_ABOARD, Feed
from .planner import DAYS_AHEAD, Answer, Finding, Request
from .search import Journey, Leg

_TIGHT_SECONDS = 120
_LONGEST_QUOTE = 60
_AIMS = {"arrive": "arrive by", "leave_by": "leave by", "arrive_after": "arrive after"}
_TO_BOARD = {
    PHONE: "Phone ahead to be picked up.",
    TELL_DRIVER: "Signal the driver to stop for you.",
}
_TO_GET_OFF = {PHONE: "Phone ahead to be set down.", TELL_DRIVER: "Ask the driver to stop there."}
_KILOMETRE = 1000


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def quoted(text: str) -> str:
    return f'"{text[:_LONGEST_QUOTE]}…"' if len(text) > _LONGEST_QUOTE else f'"{text}"'


def in_full(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B %Y}"


@dataclass(frozen=True)
class Wording:
    feed: Feed
    now: int

    def answer(
        self, answer: Answer, request: Request, ends: str, conditions: Mapping[str, str]
    ) -> str:
        """`ends` is "from A to B". Every condition is said back, so that a missed one shows."""
        trip = ", ".join([ends, *conditions.values()])
        if answer.finding is Finding.FOUND:
            text = self.journeys(f"{self._asked(request)}, {trip}", answer, request.day)
        else:
            reason, offer = self._why_not(answer.finding, request, trip)
            if answer.unmet:
                reason, offer = _unmet(answer.unmet, ends, conditions)
            text = f"{reason} {self.journeys(offer, answer)}" if answer.shown else reason
        destinations = np.array(list(request.destinations))
        apart = min(float(self.feed.metres(stop, destinations).min()) for stop in request.origins)
        if 0 < apart <= 2 * WALK_METRES and "no_walk" not in conditions:
            text += f"\nThe two are only {distance(apart)} apart, so you could also walk."
        return text

    def journeys(self, heading: str, answer: Answer, day: date | None = None) -> str:
        """`day` is the one that the heading names."""
        best = answer.shown
        assert best is not None
        lines = [f"{heading}:", *self._steps(best, day)]
        if best.departs <= self.now - MINUTE:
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
        changes = journey.rides - 1
        how = {0: "no change", 1: "one change"}.get(changes, f"{changes} changes")
        return f"It takes {span(journey.arrives - journey.departs)}, with {how}"

    def data(self, answer: Answer) -> dict[str, Any]:
        feed = self.feed

        def legs(journey: Journey) -> dict[str, Any]:
            return {
                "legs": [
                    {
                        "route": feed.route_of(leg.trip),
                        "from": feed.stops[leg.start].name,
                        "to": feed.stops[leg.end].name,
                        "departs": feed.local(leg.departs).isoformat(),
                        "arrives": feed.local(leg.arrives).isoformat(),
                    }
                    | ({} if leg.late in (NO_NEWS, CANCELLED) else {"delay": leg.late})
                    | ({"stay_aboard": True} if leg.stays else {})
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

    def status(self, leg: Leg, late: int) -> str:
        planned = leg.departs - (0 if leg.late in (NO_NEWS, CANCELLED) else leg.late)
        ride = (
            f"The {self.feed.route_of(leg.trip)} at {self.when(planned)} "
            f"from {self.feed.stops[leg.start].name} to {self.feed.stops[leg.end].name}"
        )
        if late in (NO_NEWS, CANCELLED):
            return f"{ride} {'has no live report' if late == NO_NEWS else 'is cancelled'}."
        return f"{ride} is {lateness(late)}, and is due to arrive at {self.clock(leg.arrives)}."

    def service(self, trip: int, row: int) -> str:
        """`row` is the call's, in stop_times.txt."""
        name = self.feed.route_of(trip)
        headsign = self.feed.stop_times.headsigns[row] or self.feed.headsigns[trip]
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
        if request.timing in _AIMS:
            aim = f"{_AIMS[request.timing]} {self.clock(request.moment)}"
            return f"To {aim} {day}{self._since(request)}"
        if request.moment == self.now:
            return "Leaving now"
        return f"Leaving {day} at {self.clock(request.moment)} or later"

    def _since(self, request: Request) -> str:
        stated = request.not_before > self.now
        return f", leaving at {self.clock(request.not_before)} or later" if stated else ""

    def _why_not(self, finding: Finding, request: Request, trip: str) -> tuple[str, str]:
        """The reason, and the heading of whatever comes closest."""
        day = self.day(request.day)
        nothing = f"There is no service {trip}{',' * (',' in trip)}"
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
                deadline = f"{self.clock(request.moment)} {day}{self._since(request)}"
                aim = "gets you there" if request.timing == "arrive" else "leaves"
                return f"{nothing} that {aim} by {deadline}.", "The soonest is"
            case Finding.ONLY_ON_FOOT:
                return f"{nothing} then.", "But a short walk makes it possible"
        return f"{nothing} {day} or in the {DAYS_AHEAD} days after.", ""

    def _steps(self, journey: Journey, day: date | None) -> list[str]:
        first, last = journey.legs[0], journey.legs[-1]
        walk = f"Walk {span(journey.walk_before)}, then take" if journey.walk_before else "Take"
        verbs = [walk, *(self._change(*pair) for pair in pairwise(journey.legs))]
        steps = []
        for verb, leg, following in zip(
            verbs, journey.legs, [*journey.legs[1:], None], strict=True
        ):
            departs = self.when(leg.departs, day) if leg is first else self.clock(leg.departs)
            stays = following is not None and following.stays
            steps.append(f"{verb} {self._ride(leg, departs, gets_off=not stays)}")
        if journey.walk_after:
            steps.append(f"Walk {span(journey.walk_after)} from {self.feed.stops[last.end].name}.")
        if len(steps) > 1:
            total = span(journey.arrives - journey.departs)
            steps.append(f"You arrive at {self.clock(journey.arrives)}, {total} in all.")
        return [f"• {step}" for step in steps]

    def _ride(self, leg: Leg, departs: str, gets_off: bool) -> str:
        about, rows = "about " if leg.estimated else "", self.feed.stop_times
        start, end = self.feed.stops[leg.start].name, self.feed.stops[leg.end].name
        news = "" if leg.late == NO_NEWS else f" ({lateness(leg.late)})"
        sentences = [
            f"{self.service(leg.trip, leg.start_row)} at {about}{departs}{news} from {start}.",
            None if leg.stays else _TO_BOARD.get(rows.pickups[leg.start_row]),
            f"It reaches {end} at {about}{self.clock(leg.arrives)}.",
            _TO_GET_OFF.get(rows.drop_offs[leg.end_row]) if gets_off else None,
        ]
        return " ".join(filter(None, sentences))

    def _change(self, previous: Leg, leg: Leg) -> str:
        pair = (previous.trip, leg.trip)
        if leg.stays or any(r.kind == STAY_ABOARD and r.trips == pair for r in self.feed.transfers):
            return "Stay on board. It goes on as"
        spare, how = leg.departs - previous.arrives, "Change"
        allowed = f"{span(spare)} to do it" if spare >= MINUTE else "no time to spare"
        if self.feed.stops[previous.end].name != self.feed.stops[leg.start].name:
            metres = float(self.feed.metres(previous.end, np.array([leg.start]))[0])
            if metres > 0:
                how = f"Walk {distance(metres)} and change"
                spare -= walking_seconds(metres) - 60
        return f"{how} ({'tight: ' if spare < _TIGHT_SECONDS else ''}{allowed}) to"

    def _briefly(self, journey: Journey, best: Journey) -> str:
        routes = (self.feed.route_of(leg.trip) for leg in journey.legs if not leg.stays)
        departs = self.when(journey.departs, self.feed.local(best.departs).date())
        return f"{departs} ({' then '.join(routes)}, arrives {self.clock(journey.arrives)})"


def _unmet(names: Sequence[str], ends: str, conditions: Mapping[str, str]) -> tuple[str, str]:
    """The reason, and the heading of the journey that breaks these conditions."""
    asked = ", ".join(conditions.values())
    if list(conditions) == ["route"]:
        return f"The {asked.removeprefix('on the ')} doesn't go {ends} then.", "This does"
    if list(conditions) == ["changes"]:
        return f"There is no direct service {ends} then.", "With a change"
    broken = listed([quoted(conditions[name]) for name in names])
    return f"I can find no way {ends} then, {asked}.", f"Leaving out {broken}"


def lateness(late: int) -> str:
    if late == CANCELLED:
        return "cancelled"
    return (
        "on time" if abs(late) < MINUTE else f"{span(abs(late))} {'late' if late > 0 else 'early'}"
    )


def distance(metres: float) -> str:
    if metres >= _KILOMETRE:
        return f"about {metres / _KILOMETRE:.1f} km"
    return f"about {max(10, round(metres, -1)):.0f} m"


def span(seconds: int) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours} h {minutes} min".removeprefix("0 h ").removesuffix(" 0 min")
