"""Shows the policies the situation, and takes the first opinion that is allowed."""

from collections.abc import Callable, Sequence

from duologue.agent.core.decisions import SURE, UNSURE, Decision, Situation
from duologue.agent.core.domain import REQUESTED_SLOT, Domain
from duologue.agent.core.names import LISTEN
from duologue.agent.core.scripts import entities_that_count, slot_feature
from duologue.agent.core.state import State
from duologue.agent.engine.forms.moves import setbacks
from duologue.agent.engine.setup import Proposer
from duologue.agent.engine.turn import Turn, because

N_BEST = 5
_CONFIDENCE_STEPS = (0.5, 0.7, 0.8, 0.9, 0.95, 0.98)
"""The register's grades of doubt. The stack learns what to do at each."""
_MANY = 3


def consult(
    policies: Sequence[Proposer], situation: Situation, allowed: Callable[[str], bool]
) -> Decision | None:
    for policy in policies:
        proposals = [p for p in policy.propose(situation) if allowed(p.action)]
        if proposals:
            best = proposals[0]
            n_best = tuple(proposals[:N_BEST])
            return Decision(best.action, best.layer, best.score, best.reason, n_best, situation)
    return None


def choose_move(turn: Turn, moves: Sequence[str]) -> str:
    decision = None
    if len(moves) > 1:
        situation = situation_of(turn, move_register(turn), moves)
        decision = consult(turn.setup.policies, situation, moves.__contains__)
    reason = "the form's first choice" if len(moves) > 1 else "the only admissible move"
    decision = decision or because(moves[0], reason)
    turn.decisions.append(decision)
    return decision.name


def situation_of(
    turn: Turn, register: dict[str, int], admissible: Sequence[str], state: State | None = None
) -> Situation:
    text = turn.state.message.text if turn.state.message else ""
    return Situation(register, turn.state.history, text, turn.sentence(), tuple(admissible), state)


def action_register(state: State, domain: Domain) -> dict[str, int]:
    """What stories can tell apart, and no more, since they are what the stack learns it from."""
    moment = state.moment
    register = {f"entity:{name}": 1 for name, _, _ in entities_that_count(moment, domain)}
    if state.message is not None:
        register[f"intent:{state.message.parse.intent.name}"] = 1
    if state.action == LISTEN:
        register["listening"] = 1
    if state.form:
        register[f"form:{state.form.name}"] = 1
    for name, value in state.slots.items():
        slot = domain.slots.get(name)
        if slot and slot.influence_conversation and name != REQUESTED_SLOT:
            feature = slot_feature(slot, value)
            if feature is not None:
                register[f"slot:{name}"] = SURE
            if feature is not None and slot.type in ("bool", "categorical"):
                register[f"value:{name}={feature}"] = 1
    return register


def move_register(turn: Turn) -> dict[str, int]:
    state, parse, slots, given = turn.state, turn.parse, turn.slots, turn.given
    register = {
        f"form:{state.form_name}": 1,
        f"intent:{parse.intent.name}": 1,
        "tries": min(turn.tries, _MANY),
        "setbacks": min(setbacks(turn), _MANY),
        **{f"cue:{cue.name}": 1 for cue in parse.cues},
    }
    for name in turn.domain.forms[state.form_name or ""].slots:
        if slots.get(name) is None:
            continue
        heard = state.heard.get(name, 1.0)
        register[f"slot:{name}"] = SURE if heard >= turn.settings.sure_above else UNSURE
        register[f"doubt:{name}"] = sum(heard < step for step in _CONFIDENCE_STEPS)
        if name in given:
            asked = turn.question is not None and name in turn.question.about
            changed = turn.before.form and turn.before.slots.get(name) is not None
            register[f"new:{name}"] = 3 if changed else 1 if asked else 2
    # What any slot shows is learned from far fewer dialogues than what one slot does.
    register["doubt"] = max((v for k, v in register.items() if k.startswith("doubt:")), default=0)
    return register
