"""Questions about a ride: its fare, whether it is on time, and what it can carry."""

import numpy as np

from .alerts import Concern
from .calls import CANCELLED, NO_NEWS
from .enquiry import Enquiry, Subject
from .feed import UNSAID
from .language import tr
from .network import departures
from .notes import access, access_on, alerts, news_on
from .planner import Request
from .search import Journey
from .turn import Turn
from .wording import lateness

_MOST_LISTED = 5
_LATE_SECONDS = 120
_SOON_SECONDS = 2 * 3600


class ExplainFares(Enquiry):
    action_name, intent = "action_explain_fares", "ask_fare"

    def answer(self, turn: Turn, subject: Subject) -> list[str]:
        fares, feed = turn.timetable.fares, turn.timetable.feed
        ask = tr("Please ask {}.", turn.operator)
        if not (fares.tickets or fares.leg_rules):
            return [tr("The timetable doesn't say what it costs, so I can't quote fares. {}", ask)]
        journey = _journey_meant(turn, subject)
        if not journey:
            singles = tr("A single costs {}. ", fares.range) if fares.range else ""
            return [
                tr("{}Ask me for the fare from one stop to another, and I'll look it up.", singles)
            ]
        first, last = journey.legs[0].start, journey.legs[-1].end
        trip = tr("from {} to {}", feed.stops[first].name, feed.stops[last].name)
        if not (price := fares.of(journey)):
            return [tr("The timetable doesn't say what it costs {}. {}", trip, ask)]
        how = tr(", as {} tickets", price.tickets) if price.tickets > 1 else ""
        if price.tickets > 1 and fares.leg_rules:
            how += tr(" before any discount for changing")
        return [
            tr(
                "The standard single fare {} is {}{}. For returns, passes, discounts or to buy "
                "a ticket, ask {}.",
                trip,
                price,
                how,
                turn.operator,
            )
        ]


class ExplainDelays(Enquiry):
    action_name, intent = "action_explain_delays", "ask_delays"

    def answer(self, turn: Turn, subject: Subject) -> list[str]:
        if not turn.news:
            known = tr("I have no live news just now, so I") if turn.sources else tr("I")
            return [
                tr(
                    "{} only know the planned timetable, not live positions, delays or "
                    "cancellations. For those, please ask {}.",
                    known,
                    turn.operator,
                )
            ]
        if journey := _journey_meant(turn, subject):
            legs = map(turn.live.refreshed, journey.legs)
            return [*(turn.wording.status(leg, leg.late) for leg in legs), *news_on(turn, journey)]
        feed = turn.timetable.feed
        trips = np.arange(len(feed.trip_routes))
        if subject.route:
            trips = trips[np.isin(feed.trip_routes, list(feed.routes_named(subject.route)))]
        place = subject.places[0] if subject.places else None
        if place:
            trips = np.intersect1d(trips, feed.calls.trip[np.isin(feed.calls.stop, [*place.stops])])
        end = turn.now + _SOON_SECONDS
        start = turn.now
        if subject.days:
            start, end = (
                max(start, feed.moment(subject.days[0])),
                feed.moment(subject.days[-1]) + 86_400,
            )
        concern = Concern(start, end, trips.tolist(), place.stops if place else None)
        lines = departures(turn, subject, place) if place else _troubles(turn, concern)
        return [*lines, *alerts(turn, [concern])]


class ExplainAccess(Enquiry):
    action_name, intent = "action_explain_access", "ask_access"

    def answer(self, turn: Turn, subject: Subject) -> list[str]:
        needs = subject.question.needs
        if not needs:
            return [tr("The timetable doesn't say. Please ask {}.", turn.operator)]
        if journey := _journey_meant(turn, subject):
            return [access_on(turn, journey, need) for need in needs]
        return [_access_of(turn, subject, need) for need in needs]


def _journey_meant(turn: Turn, subject: Subject) -> Journey | None:
    if len(subject.places) <= 1:
        return subject.journey
    start, end = subject.places[0].on_foot, subject.places[-1].on_foot
    day = (subject.days or [turn.today])[0]
    moment = max(turn.now, turn.timetable.feed.moment(day))
    return turn.timetable.planner.plan(Request(start, end, day, "leave", moment)).shown


def _troubles(turn: Turn, concern: Concern) -> list[str]:
    """Each run that is late or cancelled, at its next stop."""
    feed = turn.timetable.feed
    calls = turn.planner.calls_around(feed.local(concern.start).date())
    soon = (calls.departs >= concern.start) & (calls.departs <= concern.end)
    reported = soon & np.isin(calls.trip, list(concern.trips or ())) & (calls.late != NO_NEWS)
    rows = np.flatnonzero(reported & (calls.late >= _LATE_SECONDS))
    rows = rows[np.unique(calls.first_of_run[rows], return_index=True)[1]]
    if not len(rows):
        return [
            tr("None is reported late.") if reported.any() else tr("I have no report of any delay.")
        ]
    lines = []
    for row in rows[np.argsort(calls.departs[rows], kind="stable")][:_MOST_LISTED]:
        late = int(calls.late[row])
        planned = turn.wording.when(calls.departs[row] - (0 if late == CANCELLED else late))
        service = turn.wording.service(calls.trip[row], calls.row[row])
        lines.append(
            tr(
                "• {} from {}, {}: {}",
                planned,
                feed.stops[calls.stop[row]].name,
                service,
                lateness(late),
            )
        )
    hidden = len(rows) - len(lines)
    return [tr("Reported now:"), *lines, *([tr("• and {} more", hidden)] if hidden else [])]


def _access_of(turn: Turn, subject: Subject, need: str) -> str:
    feed = turn.timetable.feed
    if subject.places and need == "wheelchair" and not subject.route:
        name, stops = subject.places[0].label, list(subject.places[0].stops)
        codes = feed.step_free[np.intersect1d(stops, feed.calls.stop)]
    else:
        name = tr("the {}", subject.route) if subject.route else tr("the vehicles")
        codes = feed.wheelchairs if need == "wheelchair" else feed.bikes
        if subject.route:
            codes = codes[np.isin(feed.trip_routes, list(feed.routes_named(subject.route)))]
    if len(np.unique(codes)) > 1:
        return tr(
            "That varies for {}. Plan a trip and mention the {}, and I'll allow for it.",
            name,
            tr(need),
        )
    return access(turn, [(name, codes[0] if len(codes) else UNSAID)], need)
