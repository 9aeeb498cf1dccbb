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
from .language import dated, tr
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
    return f"{', '.join(items[:-1])} {tr(last)} {items[-1]}" if len(items) > 1 else "".join(items)


def quoted(text: str) -> str:
    return f'"{text[:_LONGEST_QUOTE]}…"' if len(text) > _LONGEST_QUOTE else f'"{text}"'


def in_full(day: date) -> str:
    return dated(day, "EEEE d MMMM y")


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
            text += tr("\nThe two are only {} apart, so you could also walk.", distance(apart))
        return text

    def journeys(self, heading: str, answer: Answer, day: date | None = None) -> str:
        """`day` is the one that the heading names."""
        best = answer.shown
        assert best is not None
        lines = [f"{heading}:", *self._steps(best, day)]
        if best.departs <= self.now - MINUTE:
            lines.append(tr("That one has already left."))
        if answer.journeys and answer.alternative:
            lines += [
                tr("Better, if you don't mind a short walk:"),
                *self._steps(answer.alternative, day),
            ]
        elif others := [self._briefly(other, best) for other in answer.journeys[1:]]:
            lines.append(tr("After that: {}.", listed(others)))
        return "\n".join(lines)

    def summary(self, journey: Journey) -> str:
        changes = journey.rides - 1
        how = {0: tr("no change"), 1: tr("one change")}.get(changes, tr("{} changes", changes))
        return tr("It takes {}, with {}", span(journey.arrives - journey.departs), how)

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
            return tr("today") if day == today else tr("tomorrow ({})", dated(day))
        return tr("on {}", dated(day, "EEEE d MMMM") if day.year == today.year else in_full(day))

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
        ride = tr(
            "The {} at {} from {} to {}",
            self.feed.route_of(leg.trip),
            self.when(planned),
            self.feed.stops[leg.start].name,
            self.feed.stops[leg.end].name,
        )
        if late in (NO_NEWS, CANCELLED):
            return (
                tr("{} has no live report.", ride)
                if late == NO_NEWS
                else tr("{} is cancelled.", ride)
            )
        return tr(
            "{} is {}, and is due to arrive at {}.", ride, lateness(late), self.clock(leg.arrives)
        )

    def service(self, trip: int, row: int) -> str:
        """`row` is the call's, in stop_times.txt."""
        name = self.feed.route_of(trip)
        headsign = self.feed.stop_times.headsigns[row] or self.feed.headsigns[trip]
        return tr("the {} towards {}", name, headsign) if headsign else tr("the {}", name)

    def out_of_date(self, day: date) -> str | None:
        first, last = self.feed.calendar.first, self.feed.calendar.last
        if first <= day <= last:
            return None
        expired = last < self.feed.local(self.now).date()
        state = tr("has expired") if expired else tr("doesn't go that far ahead")
        state = tr("has not started by then") if day < first else state
        return tr(
            "I have no timetable for {}. Mine {}: it covers {} to {}.",
            in_full(day),
            state,
            in_full(first),
            in_full(last),
        )

    def _asked(self, request: Request) -> str:
        day = self.day(request.day)
        if request.timing in ("first", "last"):
            return (
                tr("The first one {}", day)
                if request.timing == "first"
                else tr("The last one {}", day)
            )
        if request.timing in _AIMS:
            aim = f"{tr(_AIMS[request.timing])} {self.clock(request.moment)}"
            return tr("To {} {}{}", aim, day, self._since(request))
        if request.moment == self.now:
            return tr("Leaving now")
        return tr("Leaving {} at {} or later", day, self.clock(request.moment))

    def _since(self, request: Request) -> str:
        stated = request.not_before > self.now
        return tr(", leaving at {} or later", self.clock(request.not_before)) if stated else ""

    def _why_not(self, finding: Finding, request: Request, trip: str) -> tuple[str, str]:
        """The reason, and the heading of whatever comes closest."""
        day = self.day(request.day)
        nothing = tr("There is no service {}{}", trip, "," * ("," in trip))
        match finding:
            case Finding.EXPIRED | Finding.NOT_YET_VALID:
                return self.out_of_date(request.day) or "", ""
            case Finding.NO_SERVICE:
                return tr("There is no service at all on {}.", in_full(request.day)), tr(
                    "The next is"
                )
            case Finding.NOT_THAT_DAY:
                return tr("{} on {}.", nothing, in_full(request.day)), tr("The next is")
            case Finding.NO_MORE:
                return tr("{} after {} {}.", nothing, self.clock(request.moment), day), tr(
                    "The next is"
                )
            case Finding.NOT_IN_TIME:
                deadline = f"{self.clock(request.moment)} {day}{self._since(request)}"
                aim = tr("gets you there") if request.timing == "arrive" else tr("leaves")
                return tr("{} that {} by {}.", nothing, aim, deadline), tr("The soonest is")
            case Finding.ONLY_ON_FOOT:
                return tr("{} then.", nothing), tr("But a short walk makes it possible")
        return tr("{} {} or in the {} days after.", nothing, day, DAYS_AHEAD), ""

    def _steps(self, journey: Journey, day: date | None) -> list[str]:
        first, last = journey.legs[0], journey.legs[-1]
        walk = (
            tr("Walk {}, then take", span(journey.walk_before))
            if journey.walk_before
            else tr("Take")
        )
        verbs = [walk, *(self._change(*pair) for pair in pairwise(journey.legs))]
        steps = []
        for verb, leg, following in zip(
            verbs, journey.legs, [*journey.legs[1:], None], strict=True
        ):
            departs = self.when(leg.departs, day) if leg is first else self.clock(leg.departs)
            stays = following is not None and following.stays
            steps.append(f"{verb} {self._ride(leg, departs, gets_off=not stays)}")
        if journey.walk_after:
            steps.append(
                tr("Walk {} from {}.", span(journey.walk_after), self.feed.stops[last.end].name)
            )
        if len(steps) > 1:
            total = span(journey.arrives - journey.departs)
            steps.append(tr("You arrive at {}, {} in all.", self.clock(journey.arrives), total))
        return [f"• {step}" for step in steps]

    def _ride(self, leg: Leg, departs: str, gets_off: bool) -> str:
        about, rows = tr("about ") if leg.estimated else "", self.feed.stop_times
        start, end = self.feed.stops[leg.start].name, self.feed.stops[leg.end].name
        news = "" if leg.late == NO_NEWS else f" ({lateness(leg.late)})"
        sentences = [
            tr(
                "{} at {}{}{} from {}.",
                self.service(leg.trip, leg.start_row),
                about,
                departs,
                news,
                start,
            ),
            None if leg.stays else tr(_TO_BOARD.get(rows.pickups[leg.start_row], "")),
            tr("It reaches {} at {}{}.", end, about, self.clock(leg.arrives)),
            tr(_TO_GET_OFF.get(rows.drop_offs[leg.end_row], "")) if gets_off else None,
        ]
        return " ".join(filter(None, sentences))

    def _change(self, previous: Leg, leg: Leg) -> str:
        pair = (previous.trip, leg.trip)
        if leg.stays or any(r.kind == STAY_ABOARD and r.trips == pair for r in self.feed.transfers):
            return tr("Stay on board. It goes on as")
        spare, how = leg.departs - previous.arrives, tr("Change")
        allowed = tr("{} to do it", span(spare)) if spare >= MINUTE else tr("no time to spare")
        if self.feed.stops[previous.end].name != self.feed.stops[leg.start].name:
            metres = float(self.feed.metres(previous.end, np.array([leg.start]))[0])
            if metres > 0:
                how = tr("Walk {} and change", distance(metres))
                spare -= walking_seconds(metres) - 60
        allowed = tr("tight: {}", allowed) if spare < _TIGHT_SECONDS else allowed
        return tr("{} ({}) to", how, allowed)

    def _briefly(self, journey: Journey, best: Journey) -> str:
        routes = (self.feed.route_of(leg.trip) for leg in journey.legs if not leg.stays)
        departs = self.when(journey.departs, self.feed.local(best.departs).date())
        ridden = tr(" then ").join(routes)
        return tr("{} ({}, arrives {})", departs, ridden, self.clock(journey.arrives))


def _unmet(names: Sequence[str], ends: str, conditions: Mapping[str, str]) -> tuple[str, str]:
    """The reason, and the heading of the journey that breaks these conditions."""
    asked = ", ".join(conditions.values())
    if list(conditions) == ["route"]:
        route = asked.removeprefix(tr("on the {}", ""))
        return tr("The {} doesn't go {} then.", route, ends), tr("This does")
    if list(conditions) == ["changes"]:
        return tr("There is no direct service {} then.", ends), tr("With a change")
    broken = listed([quoted(conditions[name]) for name in names])
    return tr("I can find no way {} then, {}.", ends, asked), tr("Leaving out {}", broken)


def lateness(late: int) -> str:
    if late == CANCELLED:
        return tr("cancelled")
    off = tr("{} late", span(late)) if late > 0 else tr("{} early", span(-late))
    return tr("on time") if abs(late) < MINUTE else off


def distance(metres: float) -> str:
    if metres >= _KILOMETRE:
        return tr("about {:.1f} km", metres / _KILOMETRE)
    return tr("about {:.0f} m", max(10, round(metres, -1)))


def span(seconds: int) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours} h {minutes} min".removeprefix("0 h ").removesuffix(" 0 min")
