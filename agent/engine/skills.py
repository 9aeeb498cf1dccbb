"""Gives a pack's skills their say in a turn."""

from duologue.agent.core.commands import Urgent
from duologue.agent.core.decisions import Decision, Proposal
from duologue.agent.core.skills import Scene, Skill
from duologue.agent.engine.turn import Turn


def observe(turn: Turn) -> None:
    for skill in turn.setup.skills:
        turn.add(*skill.observe(scene_of(turn)))


def strongest_claim(turn: Turn) -> Decision | Urgent | None:
    claims = [claim for skill in turn.setup.skills if (claim := skill.claim(scene_of(turn)))]
    if alarms := [claim for claim in claims if isinstance(claim, Urgent)]:
        return alarms[0]
    proposals = (claim for claim in claims if isinstance(claim, Proposal))
    best = max(proposals, key=lambda claim: claim.score, default=None)
    return Decision(best.action, best.layer, best.score, best.reason) if best else None


def skill_for(turn: Turn, action: str) -> Skill | None:
    return next((skill for skill in turn.setup.skills if action in skill.actions), None)


def scene_of(turn: Turn) -> Scene:
    return Scene(turn.state, turn.slots, turn.sentence(), turn.now, turn.random, turn.render)
