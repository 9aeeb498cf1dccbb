"""Rules: short runs of conversation that always go the same way."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from duologue.agent.core.decisions import Lesson, Proposal, Situation
from duologue.agent.core.names import LISTEN
from duologue.agent.core.plugins import PluginSettings, Workbench
from duologue.agent.core.scripts import ANY_FORM, ScriptIndex, moments_of


@dataclass(frozen=True)
class Rules:
    index: ScriptIndex

    Settings = PluginSettings

    is_scripted = True

    @classmethod
    def train(cls, settings: Any, bench: Workbench, lessons: Sequence[Lesson]) -> None:
        """Rules are read from the pack at each launch, so there is nothing to store."""

    @classmethod
    def load(cls, settings: Any, bench: Workbench) -> Self:
        return cls(ScriptIndex(bench.pack.rules, bench.pack.domain, None))

    def propose(self, situation: Situation) -> Sequence[Proposal]:
        state = situation.state
        if state is None or not (cuts := self.index.best(moments_of(state))):
            return ()
        cut = cuts[0]
        if cut.action == LISTEN and state.form and cut.state.form_name == ANY_FORM:
            # A rule that knows nothing of the form mustn't leave its question hanging.
            return ()
        return [Proposal(cut.action, 1.0, f"the rule {cut.script.name!r} applies", "rules")]
