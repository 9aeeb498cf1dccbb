"""What logged dialogues show of how each action is used."""

from collections import Counter
from collections.abc import Sequence

from duologue.agent.core.data import Dialogue


class LoggedRoutes:
    def __init__(self, logs: Sequence[Dialogue]) -> None:
        uses: Counter[str] = Counter()
        sides: Counter[tuple[str, str, str | None]] = Counter()
        for dialogue in logs:
            speakers = [None, *(turn.speaker for turn in dialogue.turns), None]
            for position, turn in enumerate(dialogue.turns):
                if turn.speaker == "agent" and turn.action:
                    uses[turn.action] += 1
                    sides[turn.action, "after", speakers[position]] += 1
                    sides[turn.action, "before", speakers[position + 2]] += 1

        def mostly(side: str, speaker: str) -> frozenset[str]:
            return frozenset(a for a, count in uses.items() if 2 * sides[a, side, speaker] > count)

        self.actions = tuple(uses)
        self.lookups = mostly("before", "system")
        """Those that ask a system for something."""
        self.reports = mostly("after", "system")
        """Those that tell what a system answered."""
        self.preludes = mostly("before", "agent")
        """Those after which the agent goes on."""
