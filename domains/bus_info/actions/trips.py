"""Plans the trip that the form holds, and steps from it: later, earlier, and the way back."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import astuple, replace
from datetime import date, time, timedelta
from typing import Any

from .form import timing_of
from .planner import DEADLINES, Answer, Finding, Request, Timing
from .search import NEVER, Journey, Leg
from .turn import Slots, TimetableAction, Turn

_DAY = timedelta(days=1)


class PlanTrip(TimetableAction):
    action_name = "action_plan_trip"

    def respond(self, turn: Turn) -> Slots:
        return _plan(turn, turn.tracker.current_slot_values())


class FollowUp(TimetableAction):
    """Something asked about the journey that was shown last."""

    def respond(self, turn: Turn) -> Slots:
        slots = turn.tracker.current_slot_values()
        shown = slots.get("shown")
        if not shown or shown["ends"] != _ends(slots):
            return _no_trip(turn)
        request = replace(_request(turn, slots), day=date.fromisoformat(shown["day"]))
        return self.follow(turn, slots, request, _journey(shown))

    @abstractmethod
    def follow(self, turn: Turn, slots: Slots, request: Request, journey: Journey) -> Slots: ...


class Later(FollowUp):
    action_name = "action_later"

    def follow(self, turn: Turn, slots: Slots, request: Request, journey: Journey) -> Slots:
        if _stated_time(turn):
            return _plan_for_stated_time(turn, slots)
        answer = turn.timetable.planner.later(request, journey)
        if not answer.shown:
            turn.say("That is the last one that I can find.")
            return {}
        last = "" if answer.finding is Finding.FOUND else "That was the last of the day. "
        turn.say(turn.wording.journeys(f"{last}The next one", answer), turn.wording.data(answer))
        return _remembered(turn, slots, request, answer)


class Earlier(FollowUp):
    action_name = "action_earlier"

    def follow(self, turn: Turn, slots: Slots, request: Request, journey: Journey) -> Slots:
        if _stated_time(turn):
            return _plan_for_stated_time(turn, slots)
        earlier = turn.timetable.planner.earlier(request, journey)
        if not earlier:
            turn.say(f"There is nothing earlier {turn.wording.day(request.day)}.")
            return {}
        answer = Answer(Finding.FOUND, (earlier,))
        turn.say(turn.wording.journeys("The one before", answer), turn.wording.data(answer))
        return _remembered(turn, slots, request, answer)


class ShowAgain(FollowUp):
    action_name = "action_show_again"

    def follow(self, turn: Turn, slots: Slots, request: Request, journey: Journey) -> Slots:
        answer = Answer(Finding.FOUND, (journey,))
        turn.say(
            turn.wording.journeys(turn.wording.summary(journey), answer), turn.wording.data(answer)
        )
        return {}


class AnyRoute(TimetableAction):
    action_name = "action_any_route"

    def respond(self, turn: Turn) -> Slots:
        slots = turn.tracker.current_slot_values() | {"route": None}
        if turn.tracker.active_loop_name:
            return {"route": None}
        return {"route": None} | (_plan(turn, slots) if all(_ends(slots)) else _no_trip(turn))


class WayBack(TimetableAction):
    action_name = "action_way_back"

    def respond(self, turn: Turn) -> Slots:
        slots = turn.tracker.current_slot_values()
        if turn.tracker.active_loop_name or not all(_ends(slots)):
            return _no_trip(turn)
        stated = _stated_time(turn)
        back = {
            "origin": slots["destination"],
            "destination": slots["origin"],
            "timing": timing_of(turn, None),
        }
        if shown := slots["shown"]:
            back |= {"date": shown["day"], "time": None}
            if not stated and not back["timing"]:
                arrival = turn.timetable.feed.local(_journey(shown).arrives)
                back |= {"date": f"{arrival:%Y-%m-%d}", "time": f"{arrival:%H:%M}"}
        back |= stated
        return back | _plan(turn, slots | back)


def _no_trip(turn: Turn) -> Slots:
    turn.dispatcher.utter_message(response="utter_no_trip_yet")
    return {}


def _journey(shown: Mapping[str, Any]) -> Journey:
    return Journey(tuple(Leg(*leg) for leg in shown["legs"]), *shown["walks"])


def _plan(turn: Turn, slots: Slots) -> Slots:
    request = _request(turn, slots)
    if request.origins & request.destinations:
        turn.dispatcher.utter_message(response="utter_same_stop")
        return {"shown": None}
    planner = turn.timetable.planner
    answer = planner.plan(request)
    if request.timing == "last" and not slots["date"]:
        # Just after midnight, the last bus is yesterday's, if it has yet to leave.
        tonight = replace(request, day=request.day - _DAY, not_before=turn.now)
        if (still_to_come := planner.plan(tonight)).finding is Finding.FOUND:
            answer = still_to_come
    ends = f"from {slots['origin']} to {slots['destination']}"
    turn.say(turn.wording.answer(answer, request, ends, slots["route"]), turn.wording.data(answer))
    return _remembered(turn, slots, request, answer)


def _plan_for_stated_time(turn: Turn, slots: Slots) -> Slots:
    """For "something later, around five" and the like."""
    changes = _stated_time(turn) | {"timing": timing_of(turn, slots["timing"])}
    return changes | _plan(turn, slots | changes)


def _request(turn: Turn, slots: Slots) -> Request:
    feed, now = turn.timetable.feed, turn.now
    day = date.fromisoformat(slots["date"]) if slots["date"] else turn.today
    timing: Timing = slots["timing"] or "leave"
    moment = now
    if timing in ("first", "last"):
        moment = feed.moment(day)
    elif slots["time"]:
        clock = time.fromisoformat(slots["time"])
        if not slots["date"] and feed.moment(day, clock) < now - 59:
            day += _DAY
        moment = feed.moment(day, clock)
    elif day == turn.today:
        timing = "leave"
    elif not turn.entities("stop") and (leaving := (slots["shown"] or {}).get("leaving")):
        # "What about tomorrow?" after leaving now means at this time tomorrow.
        timing, moment = "leave", feed.moment(day, time.fromisoformat(leaving))
    else:
        timing, moment = "first", feed.moment(day)
    origins, destinations = (
        frozenset().union(*(place.stops for place in turn.timetable.names.find(label)))
        for label in _ends(slots)
    )
    routes = frozenset(i for i, route in enumerate(feed.routes) if route.name == slots["route"])
    not_before = now - 59 if timing in DEADLINES and moment >= now else -NEVER
    return Request(origins, destinations, day, timing, moment, routes, not_before)


def _stated_time(turn: Turn) -> Slots:
    """The message's date and time. The form takes none from a message that isn't an answer."""
    stated: Slots = {}
    for entity in turn.entities("time"):
        value, details = entity["value"], entity.get("additional_info", {})
        moment = (value.get("from") or value["to"]) if isinstance(value, dict) else value
        parts = {"date": moment[:10], "time": moment[11:16]}
        stated |= {part: text for part, text in parts.items() if details.get(f"has_{part}")}
    return stated


def _ends(slots: Slots) -> list[str]:
    return [slots["origin"], slots["destination"]]


def _remembered(turn: Turn, slots: Slots, request: Request, answer: Answer) -> Slots:
    journey = answer.shown
    if not journey:
        return {"shown": None}
    # A night bus belongs to the day before; anything after it, to its own day.
    day = max(request.day, turn.timetable.feed.local(journey.departs - 4 * 3600).date())
    shown: dict[str, Any] = {
        "ends": _ends(slots),
        "day": day.isoformat(),
        "leaving": turn.wording.clock(request.moment) if request.timing == "leave" else None,
        "legs": [list(astuple(leg)) for leg in journey.legs],
        "walks": [journey.walk_before, journey.walk_after],
    }
    off_route = {"route": None} if answer.finding is Finding.NOT_ON_ROUTE else {}
    return {"shown": shown, **off_route}
