"""What the inspector shows of one turn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from duologue.agent.authoring.replaying import played_again
from duologue.agent.authoring.tasks import stops_of
from duologue.agent.authoring.teaching.marks import marks_of
from duologue.agent.authoring.turns import PastTurn
from duologue.agent.core import events as ev
from duologue.agent.core.commands import Reading
from duologue.agent.core.decisions import EMPTY, SURE, UNSURE, Decision, Proposal
from duologue.agent.core.domain import REQUESTED_SLOT
from duologue.agent.core.masking import Mask
from duologue.agent.core.names import LISTEN, REPAIR, SESSION_START
from duologue.agent.core.state import State
from duologue.agent.engine.forms.moves import needed_slots
from duologue.agent.engine.setup import Setup
from duologue.agent.engine.stack import N_BEST
from duologue.agent.engine.turn import Turn

Json = dict[str, Any]


@dataclass(frozen=True)
class Account:
    """Why a turn went as it did, and how that is known: `live`, `replayed` or `stored`."""

    source: str
    decisions: list[Json]
    commands: Reading = ()


def account_of(turn: Turn, source: str) -> Account:
    return Account(source, _described(turn.decisions, turn.setup), tuple(turn.commands))


def _described(decisions: Sequence[Decision], setup: Setup) -> list[Json]:
    """Asks each layer again, so that an ordinary turn needs to keep only the situation."""
    return [
        {
            "name": decision.name,
            "policy": decision.policy,
            "confidence": decision.confidence,
            "reason": decision.reason,
            "tier": decision.tier,
            "register": list(decision.situation.register.items()) if decision.situation else [],
            "layers": [
                {"name": name, "n_best": [vars(proposal) for proposal in proposals[:N_BEST]]}
                for name, proposals in _opinions(decision, setup)
                if proposals
            ],
        }
        for decision in decisions
        if decision.name != SESSION_START
    ]


def _opinions(decision: Decision, setup: Setup) -> Iterator[tuple[str, Sequence[Proposal]]]:
    situation = decision.situation
    if situation is None or decision.policy in ("rules", "stories"):
        yield decision.policy, decision.n_best
        return
    for spec, policy in zip(setup.pack.config.policies, setup.policies, strict=False):
        for name, propose in getattr(policy, "parts", {}).items():
            if name != spec.name:
                yield name, propose(situation)
        yield spec.name, policy.propose(situation)


def recalled(events: Sequence[ev.Event], turn: PastTurn, setup: Setup) -> Account:
    """Reasons aren't stored, so the turn is played again, with no custom action run."""
    then = events[turn.position : turn.position + len(turn.events)]
    if turn.message:
        replay = played_again(events, turn, setup, as_understood=True)
        if _course(replay.events) == _course(then):
            return account_of(replay, "replayed")
    acted = (event for event in then if isinstance(event, ev.ActionExecuted))
    facts = [Decision(e.name, e.policy or "", e.confidence or 1.0, "") for e in acted]
    return Account("stored", _described(facts, setup))


def _course(events: Sequence[ev.Event]) -> list[object]:
    return [
        event.name if isinstance(event, ev.ActionExecuted) else (event.kind, event.about)
        for event in events
        if isinstance(event, ev.ActionExecuted | ev.Asked)
    ]


def details(turn: PastTurn, account: Account, setup: Setup, mask: Mask) -> Json:
    message = turn.message or ev.UserUttered("")
    parse = message.parse
    places = [
        (event.name, position)
        for position, event in enumerate(turn.events, turn.position)
        if isinstance(event, ev.ActionExecuted) and event.name != SESSION_START
    ]
    shown = []
    for decision in account.decisions:
        is_action = bool(places) and places[0][0] == decision["name"]
        at = places.pop(0)[1] if is_action else None
        if decision["policy"] == REPAIR or decision["name"] == turn.before.form_name:
            at = None  # No story overrules these.
        if decision["name"] != LISTEN or decision["layers"]:
            shown.append(_masked(decision, mask) | {"position": at})
    return {
        "text": turn.message and message.text,
        "masked": turn.masked,
        "intent": parse.response_key or parse.intent.name,
        "intents": [vars(intent) for intent in parse.intents[:N_BEST]],
        "answers": [vars(each) for each in parse.responses[:N_BEST] if parse.response_key],
        "cues": [cue.name for cue in parse.cues],
        "source": account.source,
        "commands": [command.as_json() for command in mask(account.commands)],
        "entities": [vars(entity) for entity in parse.entities],
        "marks": marks_of(message.text, parse.entities),
        "register": _register(turn.after, setup, mask),
        "decisions": shown,
        "form": _place_in_form(turn, setup),
    }


def _masked(decision: Json, mask: Mask) -> Json:
    """A reason may quote the message, and the register holds the values of listed slots."""
    layers = [
        layer | {"n_best": [p | {"reason": mask(p["reason"])} for p in layer["n_best"]]}
        for layer in decision["layers"]
    ]
    register = [(mask(key), level) for key, level in decision["register"]]
    return decision | {"reason": mask(decision["reason"]), "layers": layers, "register": register}


def _level(name: str, state: State, setup: Setup) -> int:
    if state.slots.get(name) is None:
        return EMPTY
    return SURE if state.heard.get(name, 1) >= setup.pack.config.engine.sure_above else UNSURE


def _register(state: State, setup: Setup, mask: Mask) -> list[Json]:
    domain = setup.pack.domain
    form = domain.forms.get(state.form_name or "")
    values = mask.slots(state.slots)
    return [
        {"slot": name, "value": values.get(name), "level": _level(name, state, setup)}
        for name in domain.slots
        if name != REQUESTED_SLOT
        and (values.get(name) is not None or (form and name in form.slots))
    ]


def _place_in_form(turn: PastTurn, setup: Setup) -> list[Json]:
    state, pack = turn.after, setup.pack
    name = state.form_name or state.finished_form or ""
    ran = {event.name for event in turn.events if isinstance(event, ev.ActionExecuted)}
    if name not in pack.domain.forms or not (state.form or name in ran):
        return []
    form, question = pack.domain.forms[name], state.question or ev.Asked("ask")
    here = {*question.about, "read back" if question.kind == "summary" else ""}
    needed = needed_slots(form, state.slots)

    def status(stop: str, kind: str) -> str:
        if state.form and stop in here:
            return "here"
        if kind in ("slot", "optional"):
            empty = "ahead" if stop in needed else "skipped"
            return (empty, "done", "unsure")[_level(stop, state, setup)]
        return "done" if kind == "start" or not state.form else "ahead"

    return [
        vars(stop) | {"status": status(stop.name, stop.kind)}
        for stop in stops_of(name, pack, setup.outline.routes)
    ]
