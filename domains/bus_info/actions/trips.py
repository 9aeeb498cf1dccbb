"""Plans the trip that the form holds, and steps from it: later, earlier, and the way back."""

from abc import abstractmethod
from dataclasses import replace
from datetime import date, timedelta

from .language import tr
from .notes import cancellations, notes_on
from .planner import Answer, Finding, Request
from .request import (
    conditions_in_words,
    ends_of,
    journey_shown,
    remembered,
    request_for,
)
from .search import Journey
from .turn import FOLLOW_UP, FORM, Slots, TimetableAction, Turn
from .when import EITHER_WAY, when_said

_ROUND_TRIP = ("round_trip", "back_date", "back_time")


class PlanTrip(TimetableAction):
    action_name = "action_plan_trip"

    def respond(self, turn: Turn) -> Slots:
        slots = turn.slots
        heard = turn.tracker.latest_message.get("entities") or turn.refused()
        if turn.intent == "inform" and not heard and journey_shown(slots):
            turn.dispatcher.utter_message(response="utter_nothing_to_change")
        changes = plan(turn, slots)
        journey = journey_shown(slots | changes)
        if journey and any(slots.get(name) for name in _ROUND_TRIP):
            said = {name: slots.get(f"back_{name}") for name in ("date", "time", "timing")}
            back = slots | _reversed(turn, slots | changes, {k: v for k, v in said.items() if v})
            plan(turn, back, tr("And back. "), with_last=not (said["time"] or said["timing"]))
        return changes


class FollowUp(TimetableAction):
    """Something asked about the journey that was shown last."""

    def respond(self, turn: Turn) -> Slots:
        slots = turn.slots
        if not (journey := journey_shown(slots)):
            return self.without_trip(turn)
        # Steps from a journey that broke a condition, as the rider was told, break it too.
        slots |= dict.fromkeys(unmet := slots["shown"].get("unmet", ()))
        request = replace(request_for(turn, slots), day=date.fromisoformat(slots["shown"]["day"]))
        changes = self.follow(turn, slots, request, journey)
        if changes.get("shown"):
            changes["shown"]["unmet"] += unmet
        return changes

    def without_trip(self, turn: Turn) -> Slots:
        return _no_trip(turn)

    @abstractmethod
    def follow(self, turn: Turn, slots: Slots, request: Request, journey: Journey) -> Slots: ...


class Later(FollowUp):
    action_name = "action_later"

    def without_trip(self, turn: Turn) -> Slots:
        """ "When's the next bus?" is also how a conversation starts."""
        return {} if turn.tracker.active_loop_name else {FOLLOW_UP: FORM}

    def follow(self, turn: Turn, slots: Slots, request: Request, journey: Journey) -> Slots:
        if said := when_said(turn, slots["timing"], EITHER_WAY):
            return said | plan(turn, slots | said)
        answer = turn.planner.later(request, journey)
        if not answer.shown:
            turn.say(tr("That is the last one that I can find."))
            return {}
        last = "" if answer.finding is Finding.FOUND else tr("That was the last of the day. ")
        text = turn.wording.journeys(tr("{}The next one", last), answer)
        if request.timing == "arrive" and answer.shown.arrives > request.moment:
            text += tr("\nThat gets you there after {}.", turn.wording.clock(request.moment))
        return _told(turn, text, slots, request, answer)


class Earlier(FollowUp):
    action_name = "action_earlier"

    def follow(self, turn: Turn, slots: Slots, request: Request, journey: Journey) -> Slots:
        if said := when_said(turn, slots["timing"], EITHER_WAY):
            return said | plan(turn, slots | said)
        earlier = turn.planner.earlier(request, journey)
        if not earlier:
            turn.say(tr("There is nothing earlier {}.", turn.wording.day(request.day)))
            return {}
        answer = Answer(Finding.FOUND, (earlier,))
        return _told(
            turn, turn.wording.journeys(tr("The one before"), answer), slots, request, answer
        )


class ShowAgain(FollowUp):
    action_name = "action_show_again"

    def follow(self, turn: Turn, slots: Slots, request: Request, journey: Journey) -> Slots:
        journey = replace(journey, legs=tuple(map(turn.live.refreshed, journey.legs)))
        answer = Answer(Finding.FOUND, (journey,))
        text = turn.wording.journeys(turn.wording.summary(journey), answer)
        _told(turn, text, slots, request, answer)
        return {}


class AnyRoute(TimetableAction):
    action_name = "action_any_route"

    def respond(self, turn: Turn) -> Slots:
        lifted = dict.fromkeys(("route", "via", "avoid_route", "avoid_stop"))
        slots = turn.slots | lifted
        if turn.tracker.active_loop_name:
            return lifted
        return lifted | (plan(turn, slots) if all(ends_of(slots)) else _no_trip(turn))


class WayBack(TimetableAction):
    action_name = "action_way_back"

    def respond(self, turn: Turn) -> Slots:
        slots = turn.slots
        if turn.tracker.active_loop_name or not all(ends_of(slots)):
            return _no_trip(turn)
        back = _reversed(turn, slots, when_said(turn, None, EITHER_WAY))
        return back | plan(turn, slots | back)


def plan(turn: Turn, slots: Slots, opening: str = "", with_last: bool = False) -> Slots:
    request = request_for(turn, slots)
    if request.origins.keys() & request.destinations.keys():
        turn.dispatcher.utter_message(response="utter_same_stop")
        return {"shown": None}
    answer = turn.planner.plan(request)
    if request.timing == "last" and not slots["date"]:
        # Just after midnight, the last bus is yesterday's, if it has yet to leave.
        tonight = replace(request, day=request.day - timedelta(days=1), not_before=turn.now)
        if (still_to_come := turn.planner.plan(tonight)).finding is Finding.FOUND:
            answer = still_to_come
    ends = tr("from {} to {}", slots["origin"], slots["destination"])
    lines = [
        *cancellations(turn, request),
        opening + turn.wording.answer(answer, request, ends, conditions_in_words(slots)),
    ]
    if with_last and answer.finding is Finding.FOUND:
        for last in turn.planner.plan(replace(request, timing="last")).journeys:
            lines.append(tr("The last one back leaves at {}.", turn.wording.clock(last.departs)))
    return _told(turn, "\n".join(lines), slots, request, answer)


def _told(turn: Turn, text: str, slots: Slots, request: Request, answer: Answer) -> Slots:
    turn.say("\n".join([text, *notes_on(turn, slots, request, answer)]), turn.wording.data(answer))
    return remembered(turn, slots, request, answer)


def _reversed(turn: Turn, slots: Slots, said: Slots) -> Slots:
    """The other way: when the rider said, or else as soon as they have arrived."""
    back = {"origin": slots["destination"], "destination": slots["origin"], "timing": None}
    if journey := journey_shown(slots):
        arrival = turn.timetable.feed.local(journey.arrives)
        back |= {"date": slots["shown"]["day"], "time": None}
        if not said:
            back |= {"date": f"{arrival:%Y-%m-%d}", "time": f"{arrival:%H:%M}"}
        elif "date" not in said and (clock := said.get("time")) and clock < f"{arrival:%H:%M}":
            # Nobody comes back before they have gone: it is that evening, or else the next day.
            evening = f"{int(clock[:2]) + 12}{clock[2:]}"
            if _is_bare_hour(turn) and f"{arrival:%H:%M}" <= evening < "24":
                said = said | {"time": evening}
            else:
                back["date"] = f"{arrival + timedelta(days=1):%Y-%m-%d}"
    return back | dict.fromkeys(_ROUND_TRIP) | said


def _is_bare_hour(turn: Turn) -> bool:
    details = [entity.get("additional_info", {}) for entity in turn.entities("time")]
    return bool(details and details[-1].get("ambiguous_hour"))


def _no_trip(turn: Turn) -> Slots:
    turn.dispatcher.utter_message(response="utter_no_trip_yet")
    return {}
