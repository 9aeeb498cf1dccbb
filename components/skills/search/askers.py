"""Simulated users who ask about a page, or about something that has none."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from duologue.agent.core.decisions import Choice
from duologue.agent.core.state import State
from duologue.agent.core.words import words
from duologue.components.skills.search.index import Index, Record

ASKERS = "askers.yml"
_CLAUSE = 12
"""Words of a passage, for what someone tells of their own case."""


@dataclass
class Asker:
    question: str | None
    pages: Sequence[str]
    """The titles of those that it is about."""

    def speak(self, state: State) -> str | None:
        question, self.question = self.question, None
        return question

    def agrees_with(self, choice: Choice) -> bool:
        return choice.guess in self.pages


def askers(index: Index, frames: Mapping[str, Sequence[str]], random: Random) -> Iterator[Asker]:
    while frames and len(index) > 1:
        page, other = (index.read(number) for number in random.sample(range(len(index)), 2))
        frame = random.choice(frames["questions"])
        question = frame.format(
            name=random.choice(page.names).lower(),
            other=random.choice(other.names).lower(),
            clause=_clause(page, random),
            unknown=random.choice(frames["unknown"]),
        )
        yield Asker(question, () if "{unknown}" in frame else page.names[:1])


def _clause(page: Record, random: Random) -> str:
    said = [word.folded for word in words(random.choice(page.passages).text)]
    start = random.randrange(max(len(said) - _CLAUSE, 1))
    return " ".join(said[start : start + _CLAUSE])
