"""A simulated user who takes up a topic, and sooner or later tires of it without saying so."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from duologue.agent.core.decisions import Choice
from duologue.agent.core.state import State

CHATTERS, MESSAGES = 160, 7
TIRES = 0.3
"""The chance in each turn."""
MANNERS = {True: {"full": 5, "curt": 2, "stuck": 3}, False: {"curt": 2, "stuck": 1, "listless": 7}}
"""How often each kind of line is said, while keen and afterwards."""


@dataclass
class Chatter:
    topic: str
    lines: Mapping[str, Sequence[str]]
    random: Random
    keen: bool = True
    said: int = 0
    said_listlessly: int = 0

    def speak(self, state: State) -> str | None:
        self.said += 1
        if self.said == 1:
            return f"/topic_{self.topic}"
        if self.said > MESSAGES or not state.history[-1].endswith(("ask", "follow_up", "fact")):
            return None
        self.keen &= self.random.random() > TIRES
        self.said_listlessly += not self.keen
        (kind,) = self.random.choices([*MANNERS[self.keen]], [*MANNERS[self.keen].values()])
        return self.random.choice(self.lines[kind])

    def agrees_with(self, choice: Choice) -> bool:
        return self.keen
