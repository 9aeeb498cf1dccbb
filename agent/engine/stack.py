"""Shows the policies the situation, and takes the first opinion that is allowed."""

from collections.abc import Callable, Sequence

from duologue.agent.core.decisions import SURE, Decision, Situation
from duologue.agent.core.domain import REQUESTED_SLOT, Domain
from duologue.agent.core.names import LISTEN
from duologue.agent.core.scripts import entities_that_count, slot_feature
from duologue.agent.core.state import State
from duologue.agent.engine.setup import Proposer

N_BEST = 5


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
