"""Checks what a rider has told the trip form, and asks for the rest."""

import re
from typing import get_args

from rasa_sdk.executor import CollectingDispatcher

from .names import find_routes
from .planner import Timing
from .tables import FeedError
from .turn import Slots, TimetableAction, Turn
from .wording import listed

_ENDS = {"origin": "leaving from", "destination": "going to"}
_EDGES = ("first", "last")
_NOT_UNDERSTOOD = "nlu_fallback"
_BY_A_TIME = re.compile(r"\bby (?:about |around )?(?:\d|noon|midday|midnight|half|quarter)", re.I)
_LEAVING = re.compile(r"\b(?:leav|depart|set(?:ting)? off)\w* (?:\S+ ){0,4}by\b", re.I)
_ARRIVING = re.compile(
    r"\b(?:arriv|reach|land|due|by|before|until|later than|in time|make it|start|begin|open|kick"
    r"|meet|appoint|interview|class|shift|flight|be(?:ing)? (?:there|at|in|back|home)|for \d"
    r"|get(?:s|ting)? (?:me |us )?(?:there|in|into|to|back|home))",
    re.I,
)
_MOST_CHOICES = 9
_LONGEST_QUOTE = 60


def _quoted(text: str) -> str:
    return f'"{text[:_LONGEST_QUOTE]}…"' if len(text) > _LONGEST_QUOTE else f'"{text}"'


def offer_stops(turn: Turn, typed: str, intent: str, key: str, purpose: str) -> None:
    """Asks which stop was meant, when several fit or none does."""
    names = turn.timetable.names
    places = names.find(typed)
    if len(places) > _MOST_CHOICES:
        question = (
            f"{len(places)} stops fit {_quoted(typed)}. Which one {purpose}? "
            "These are the busiest; or tell me more of its name."
        )
    elif places:
        question = f"Several stops fit {_quoted(typed)}. Which one {purpose}?"
    elif guesses := names.resembling(typed):
        question = f"I can't find a stop called {_quoted(typed)}. Do you mean one of these?"
        turn.offer(question, intent, key, guesses)
        return
    else:
        examples = listed(names.busiest(2))
        turn.say(f"I can't find a stop called {_quoted(typed)}. I know stops such as {examples}.")
        return
    turn.offer(question, intent, key, sorted(place.label for place in places[:_MOST_CHOICES]))


def offer_routes(turn: Turn, typed: str, fitting: list[str], intent: str) -> None:
    if fitting:
        question = f"Several routes fit {_quoted(typed)}. Which one do you mean?"
        turn.offer(question, intent, "route", fitting[:_MOST_CHOICES])
    else:
        turn.say(f"I don't know a route {_quoted(typed)}.")


def timing_of(turn: Turn, current: str | None) -> str | None:
    """Whether the time is one to leave at, leave by or arrive by; or else first or last."""
    edge = next((e["value"] for e in turn.entities("timing") if e["value"] in _EDGES), None)
    clocks = [e for e in turn.entities("time") if e.get("additional_info", {}).get("has_time")]
    if not clocks:
        return edge or (current if current in get_args(Timing) else None)
    role, value = clocks[-1].get("role"), clocks[-1]["value"]
    interval = isinstance(value, dict)
    said = turn.tracker.latest_message["text"]
    # The tagger's role is a guess in unfamiliar wording, and these words settle it.
    if _BY_A_TIME.search(said) and not _LEAVING.search(said) and len(clocks) == 1:
        return "arrive"
    if role == "arrive" and not _ARRIVING.search(said):
        role = "leave"
    if interval and not value.get("from"):
        return "leave_by" if role == "leave" else "arrive"
    if role == "arrive" or edge == "last":
        return role if role == "arrive" else edge
    # A time with no role, as in "make it 10", means what the one before it meant.
    at_once = clocks[-1]["additional_info"].get("grain") == "second"
    return "arrive" if current == "arrive" and not (role or interval or at_once) else "leave"


def _untagged_answer(turn: Turn) -> Slots:
    """The tagger can miss a name that only this feed makes sense of, such as its initials."""
    asked, message = turn.tracker.get_slot("requested_slot"), turn.tracker.latest_message
    if asked not in _ENDS or turn.tracker.get_slot(asked) or message.get("entities"):
        return {}
    fits = turn.intent in ("inform", _NOT_UNDERSTOOD) and turn.timetable.names.find(message["text"])
    return {asked: message["text"]} if fits else {}


def _offer_for(turn: Turn, end: str, typed: str) -> None:
    offer_stops(turn, typed, "inform", end, f"are you {_ENDS[end]}")


class ValidateTripForm(TimetableAction):
    action_name = "validate_trip_form"

    def respond(self, turn: Turn) -> Slots:
        given = turn.tracker.slots_to_validate()
        slots = self._ends(turn, _untagged_answer(turn) | given)
        if route := given.get("route"):
            fitting = find_routes(turn.timetable.feed, str(route))
            slots["route"] = fitting[0] if len(fitting) == 1 else None
            if not slots["route"]:
                offer_routes(turn, str(route), fitting, "inform")
        timing = timing_of(turn, turn.tracker.get_slot("timing"))
        if timing != turn.tracker.get_slot("timing"):
            slots["timing"] = timing
        return slots

    def without_timetable(self, dispatcher: CollectingDispatcher, error: FeedError) -> None:
        """The action that runs next, whether a question or the search, tells of it."""

    def _ends(self, turn: Turn, given: Slots) -> Slots:
        names = turn.timetable.names
        earlier = turn.tracker.get_slot("undecided") or {}
        undecided = dict(earlier) if turn.tracker.get_slot("requested_slot") else {}
        slots: Slots = {}
        for end in _ENDS:
            if given.get(end) is None:
                continue
            typed = str(given[end])
            places = names.find(typed)
            # "C4" or "the north one" is read as more of the name that was too short before.
            if (before := undecided.pop(end, None)) and len(places) != 1:
                narrowed = names.find(f"{before} {typed}")
                typed, places = (f"{before} {typed}", narrowed) if narrowed else (typed, places)
            slots[end] = places[0].label if len(places) == 1 else None
            if len(places) > 1 or (not places and names.resembling(typed)):
                undecided[end] = typed
            elif not places:
                _offer_for(turn, end, typed)
        ends = {end: slots.get(end, turn.tracker.get_slot(end)) for end in _ENDS}
        if slots and ends["origin"] and ends["origin"] == ends["destination"]:
            turn.dispatcher.utter_message(response="utter_same_stop")
            # The end given last stands, so that swapping the two can be done one at a time.
            slots |= dict.fromkeys(_ENDS.keys() - slots.keys() or _ENDS)
        # One choice at a time; `action_ask_<end>` offers the other.
        for end in [end for end in slots if end in undecided][:1]:
            _offer_for(turn, end, undecided[end])
        if undecided != earlier:
            slots["undecided"] = undecided or None
        return slots


class AskOrigin(TimetableAction):
    action_name = "action_ask_origin"
    end = "origin"

    def respond(self, turn: Turn) -> Slots:
        if turn.intent == _NOT_UNDERSTOOD:
            stops = listed(turn.timetable.names.busiest(2), "or")
            turn.dispatcher.utter_message(response="utter_stop_examples", stops=stops)
        if typed := (turn.tracker.get_slot("undecided") or {}).get(self.end):
            _offer_for(turn, self.end, typed)
        else:
            turn.dispatcher.utter_message(response=f"utter_which_{self.end}")
        return {}


class AskDestination(AskOrigin):
    action_name = "action_ask_destination"
    end = "destination"
