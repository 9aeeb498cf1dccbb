"""Stories that the conversation matches exactly."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from pydantic import Field

from duologue.agent.core.decisions import Lesson, Proposal, Situation
from duologue.agent.core.names import LISTEN
from duologue.agent.core.plugins import PluginSettings, Workbench
from duologue.agent.core.scripts import ScriptIndex, moments_of
from duologue.agent.core.state import Moment


class StoriesSettings(PluginSettings):
    max_history: int | None = Field(default=None, ge=1)
    """How many of a story's latest steps must match. By default, all from its start."""


@dataclass(frozen=True)
class Stories:
    index: ScriptIndex

    Settings = StoriesSettings

    is_scripted = True

    @classmethod
    def train(cls, settings: StoriesSettings, bench: Workbench, lessons: Sequence[Lesson]) -> None:
        """Stories are read from the pack at each launch, so there is nothing to store."""

    @classmethod
    def load(cls, settings: StoriesSettings, bench: Workbench) -> Self:
        return cls(ScriptIndex(bench.pack.stories, bench.pack.domain, settings.max_history))

    def propose(self, situation: Situation) -> Sequence[Proposal]:
        if situation.state is None:
            return ()
        moments = moments_of(situation.state)
        readings = (self.index.best(moments), self.index.best(_without_asides(moments)))
        cuts = max(readings, key=lambda found: len(found[0].pattern) if found else 0)
        if len({cut.action for cut in cuts}) != 1:
            return ()
        reason = f"the conversation matches the story {cuts[0].script.name!r}"
        return [Proposal(cuts[0].action, 1.0, reason, "stories")]


def _without_asides(moments: Sequence[Moment]) -> tuple[Moment, ...]:
    """Leaves out the earlier turns that a rule answered, so that a story can carry on."""
    turns: list[list[Moment]] = [[]]
    for moment in moments:
        if moment.previous_action == LISTEN:
            turns.append([])
        turns[-1].append(moment)
    kept = [
        turn
        for turn in turns[:-1]
        if any(m.policy not in ("rules", "engine") or m.form != turn[0].form for m in turn)
    ]
    return tuple(moment for turn in (*kept, turns[-1]) for moment in turn)
