"""Real riders' sentences, said to `bus_info` in its own town."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.common import credit, rows_of, table
from duologue import Agent

CORPORA = ("alex_transit", "sgd_buses")
_NOW = datetime.fromisoformat("2030-06-11T07:00+01:00")
_TRIP = '/plan_trip{"origin": "Airport", "destination": "Zoo"}'
_STOPS = ("Airport", "Harbour", "Library", "Market Square", "Mill Lane", "Stadium", "Town Hall")
_ENDS = {
    **dict.fromkeys(("from_stop", "from_city", "from_location", "origin"), "origin"),
    **dict.fromkeys(("to_stop", "to_city", "to_location", "destination"), "destination"),
}
_CONDITIONS = ("route", "via", "avoid_route", "avoid_stop", "changes", "round_trip", "no_walk")
_FOLLOW_UPS = {
    "How long it takes, the changes, the stops": (
        {"action_show_again"},
        "duration num_transfers arrival_time departure_time transfers from_station to_station "
        "origin_station_name destination_station_name",
    ),
    "How far it is": ({"action_describe_walk"}, "distance"),
    "The fare": ({"action_explain_fares"}, "fare price"),
}


def run(corpora: Path) -> str:
    scores = defaultdict(list)
    for kind, _, _, right in trials(corpora, ("dev", "test")):
        scores[kind].append(right)
    rows = [(kind, str(len(s)), sum(s) / len(s)) for kind, s in sorted(scores.items())]
    method = (
        "Every user turn of these kinds in the dev and test files, by the corpora's own labels. "
        "In a request, the two places are swapped for stops of the town, and it is right if both "
        "reach their slots and no condition is invented. The rest are said after a trip, and are "
        "right if the fitting action answers. The training files showed which kinds of turn "
        "the pack's model-written examples lacked."
    )
    scored = table(("Turn", "Sentences", "Right"), rows)
    return "\n\n".join(("## Real riders", method, scored, credit(CORPORA))) + "\n"


def trials(corpora: Path, splits: Sequence[str]) -> Iterator[tuple[str, str, str, bool]]:
    """Each turn's kind, its words, the reply, and whether that was right."""
    random, senders = Random(0), map(str, count())
    with Agent.load("bus_info", store="sqlite://", now=_NOW, seed=0) as agent:
        for turn in _turns(corpora, splits):
            sender = next(senders)
            if request := _request(turn, random):
                text, ends = request
                exchange = agent.send(text, sender)
                wanted = ends | dict.fromkeys(_CONDITIONS)
                right = all(exchange.slots.get(slot) == value for slot, value in wanted.items())
                yield "A request with both places", text, exchange.text, right
            elif follow_up := _follow_up(turn):
                agent.send(_TRIP, sender)
                exchange = agent.send(turn["text"], sender)
                right = any(decision.name in follow_up[1] for decision in exchange.decisions)
                yield follow_up[0], turn["text"], exchange.text, right


def _turns(corpora: Path, splits: Sequence[str]) -> Iterator[dict[str, Any]]:
    for path in (corpora / name / f"{split}.jsonl" for name in CORPORA for split in splits):
        for turns in (row["turns"] for row in rows_of(path)):
            yield from (t for t in turns if t["speaker"] == "user" and t["text"] and t.get("acts"))


def _request(turn: dict[str, Any], random: Random) -> tuple[str, dict[str, str]] | None:
    places = [e for e in turn["entities"] if e["entity"] in _ENDS and "start" in e]
    if sorted(_ENDS[place["entity"]] for place in places) != ["destination", "origin"]:
        return None
    text, ends = turn["text"], {}
    places.sort(key=lambda place: -place["start"])
    for place, stop in zip(places, random.sample(_STOPS, 2), strict=True):
        typed = stop.lower() if turn["text"].islower() else stop
        text = text[: place["start"]] + typed + text[place["end"] :]
        ends[_ENDS[place["entity"]]] = stop
    return text, ends


def _follow_up(turn: dict[str, Any]) -> tuple[str, set[str]] | None:
    acts = {act.lower() for act in turn["acts"]}
    if acts == {"request_alts"} or [e["value"] for e in turn["entities"]] == ["next"]:
        return "Another one", {"action_later", "action_earlier"}
    for kind, (actions, slots) in _FOLLOW_UPS.items():
        if acts <= {f"request({slot})" for slot in slots.split()}:
            return kind, actions
    return None
