"""What a rider should know besides the times: access, live news, and any wish left unmet."""

from collections.abc import Iterator, Sequence

from .alerts import Concern, alerts_for
from .calls import CANCELLED
from .feed import NO, UNSAID
from .language import tr
from .planner import Answer, Request
from .search import Journey
from .turn import Slots, Turn
from .wording import listed, quoted

_MOST_ALERTS = 5
_FIT = {"wheelchair": "a wheelchair", "bike": "a bike"}


def notes_on(turn: Turn, slots: Slots, request: Request, answer: Answer) -> Iterator[str]:
    if wish := slots.get("wish"):
        yield tr("The timetable doesn't say about {}, so I couldn't allow for that.", quoted(wish))
    if journey := answer.shown:
        for need in _FIT:
            if slots.get(need):
                yield access_on(turn, journey, need)
    elif answer.unmet:
        if barred := turn.planner.plan(request.without(answer.unmet)).shown:
            yield access_on(turn, barred, "wheelchair")
    else:
        yield from on_demand(turn, frozenset(request.origins), frozenset(request.destinations))
    yield from news_on(turn, journey)
    yield from turn.news_caveat(request.day)


def cancellations(turn: Turn, request: Request) -> Iterator[str]:
    """Of the journey that the rider would have expected."""
    usual = turn.timetable.planner.plan(request).shown if turn.news else None
    for leg in usual.legs if usual else ():
        if turn.live.refreshed(leg).late == CANCELLED:
            yield turn.wording.status(leg, CANCELLED)


def news_on(turn: Turn, journey: Journey | None) -> list[str]:
    legs = journey.legs if journey else ()
    return alerts(turn, [Concern(g.departs, g.arrives, [g.trip], [g.start, g.end]) for g in legs])


def alerts(turn: Turn, concerns: Sequence[Concern]) -> list[str]:
    texts = [tr("Alert: {}", text) for text in alerts_for(turn.timetable.feed, turn.news, concerns)]
    hidden = len(texts) - _MOST_ALERTS
    return texts[:_MOST_ALERTS] + ([tr("There are {} more.", hidden)] if hidden > 0 else [])


def access_on(turn: Turn, journey: Journey, need: str) -> str:
    feed = turn.timetable.feed
    vehicles = feed.wheelchairs if need == "wheelchair" else feed.bikes
    parts = [(tr("the {}", feed.route_of(leg.trip)), vehicles[leg.trip]) for leg in journey.legs]
    if need == "wheelchair":
        following = [*(leg.stays for leg in journey.legs[1:]), False]
        stops = [leg.start for leg in journey.legs if not leg.stays]
        stops += [leg.end for leg, stays in zip(journey.legs, following, strict=True) if not stays]
        parts += [(feed.stops[stop].name, feed.step_free[stop]) for stop in stops]
    return access(turn, parts, need)


def access(turn: Turn, parts: Sequence[tuple[str, int]], need: str) -> str:
    """`parts` are vehicles and stops, each with the feed's word on it."""

    def named(*codes: int) -> str:
        return listed(list(dict.fromkeys(name for name, code in parts if code in codes)))

    fit = tr(_FIT[need])
    if barred := named(NO):
        return tr("The timetable says that {} can't take {}.", barred, fit)
    if unknown := named(UNSAID):
        return tr(
            "The timetable doesn't say whether {} can take {}: ask {}.", unknown, fit, turn.operator
        )
    return tr("The timetable says that {} can take {}.", named(*(code for _, code in parts)), fit)


def on_demand(turn: Turn, *places: frozenset[int]) -> Iterator[str]:
    """Flexible service that names all of these places, or else serves zones and so may."""
    feed = turn.timetable.feed
    for trip, stops in sorted(feed.stop_times.on_demand.items(), key=lambda item: not item[1]):
        served = stops | set(feed.calls.stop[feed.calls.trip == trip].tolist())
        if not stops or all(served & place for place in places):
            yield (
                tr(
                    "The {} runs on demand, and may be of use. Those rides have no fixed times, and"
                    " must be booked with {}.",
                    feed.route_of(trip),
                    turn.operator,
                )
            )
            return
