"""Tells which of a transcript's speakers are agents, and which are users."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from duologue.agent.authoring.induction.wording import is_open
from duologue.agent.core.errors import DuologueError, Where, refusal, suggest
from duologue.agent.training.parts import Progress

Side: TypeAlias = Literal["user", "agent", "system"]

_SIDES: dict[Side, str] = {
    "user": "user usr customer cust client caller visitor guest patient member passenger inbound "
    "incoming shopper student tenant",
    "agent": "agent assistant operator support rep representative advisor adviser staff bot "
    "admin clerk receptionist wizard outbound outgoing csr dispatcher helpdesk",
    "system": "system sys note",
}
_ASKS_MORE = 1.5


class Said(NamedTuple):
    speaker: str
    text: str


@dataclass(frozen=True)
class Talk:
    where: Where
    turns: list[Said]


def named_side(speaker: str) -> Side | None:
    words = set(re.findall(r"[^\W\d_]+", speaker))
    if {"customer", "service"} <= words:
        return "agent"
    order: tuple[Side, ...] = ("agent", "user", "system")
    return next((side for side in order if words & set(_SIDES[side].split())), None)


def sides_of(talks: Sequence[Talk], agents: Collection[str], progress: Progress) -> dict[str, Side]:
    """Whoever talks with a known side alone is on the other."""
    speakers = {turn.speaker for talk in talks for turn in talk.turns}
    sides = {speaker: side for speaker in speakers if (side := named_side(speaker))}
    for agent in agents if talks else ():
        if agent.casefold() not in speakers:
            remedy = suggest(agent.casefold(), speakers, "Give the name as the logs write it.")
            raise DuologueError(f"No speaker is called {agent!r}. {remedy}")
        sides[agent.casefold()] = "agent"
    if agents:
        return {speaker: sides.get(speaker, "user") for speaker in speakers}
    if "agent" not in sides.values() and sides.keys() == speakers:
        # Many corpora call the agent "System".
        sides = {speaker: "agent" if side == "system" else side for speaker, side in sides.items()}
    if not sides and (askers := _askers(talks)):
        progress(f"Taking {', '.join(sorted(askers)[:5])} for agents. If not, add --agent NAME.")
        return {speaker: "agent" if speaker in askers else "user" for speaker in speakers}
    named = dict(sides)
    for talk in talks:
        own = {turn.speaker for turn in talk.turns}
        known = {named[speaker] for speaker in own if speaker in named} - {"system"}
        unknown = sorted(own - sides.keys())
        if unknown and len(known) != 1:
            message = f"is {unknown[0]!r} a user or an agent? Name each agent with --agent NAME."
            raise refusal(talk.where, message)
        sides |= dict.fromkeys(unknown, "user" if "agent" in known else "agent")
    return sides


def _askers(talks: Sequence[Talk]) -> set[str]:
    """In each conversation, whoever is in most others. Nobody, unless they clearly ask more."""
    casts = [dict.fromkeys(turn.speaker for turn in talk.turns) for talk in talks]
    present = Counter(speaker for cast in casts for speaker in cast)
    asked = Counter(turn.speaker for talk in talks for turn in talk.turns if is_open(turn.text))
    askers = {max(cast, key=lambda name: (present[name], asked[name])) for cast in casts}
    theirs = sum(asked[speaker] for speaker in askers)
    one_each = all(len(askers & cast.keys()) == 1 for cast in casts)
    return askers if one_each and theirs > _ASKS_MORE * (asked.total() - theirs) + 2 else set()
