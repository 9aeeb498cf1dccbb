"""Turns choices into lessons. The teacher knows the truth; the learner sees what was heard."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from duologue.agent.core.decisions import GRADES, Choice, Lesson, Proposal, Situation

PRIMER = 6.0
"""In lessons at each grade: where users give no sign, the confidence is taken at its word."""


@dataclass
class Teacher:
    """It plays at face value, so that the learner meets the slips that this lets through."""

    is_right: Callable[[Choice], bool | None]
    """None where the user can't say."""
    dialogue: str
    lessons: list[Lesson] = field(default_factory=list)
    taught: list[object] = field(default_factory=list)
    """A dialogue that goes round in circles teaches each thing once."""

    def propose(self, situation: Situation) -> Sequence[Proposal]:
        if (choice := situation.choice) is None:
            return ()
        right = self.is_right(choice)
        if right is not None and (choice.kind, choice.guess, right) not in self.taught:
            self.taught.append((choice.kind, choice.guess, right))
            costs = choice.expected_costs(right + choice.faith * (choice.confidence - right))
            self.lessons += _lessons(situation, costs, self.dialogue)
        return [Proposal(choice.at_face_value, 1.0, "it is the cheapest", "teacher")]


def primer(lessons: Sequence[Lesson]) -> Iterator[Lesson]:
    """For each kind of choice that was met, a lesson at every grade of confidence."""
    met = {
        (choice.kind, *choice.costs.items()): (lesson.situation, choice)
        for lesson in lessons
        if (choice := lesson.situation.choice)
    }
    for number, (situation, choice) in enumerate(met.values()):
        for low, high in pairwise((0, *GRADES, 1)):
            bare = replace(choice, confidence=(low + high) / 2, evidence={})
            blank = Situation(bare.register, (), "", 0 * situation.embedding, (*bare.costs,))
            for share, truth in ((bare.confidence, 1), (1 - bare.confidence, 0)):
                costs, name = bare.expected_costs(truth), f"primer {number} {low}"
                yield from _lessons(blank, costs, name, PRIMER * share)


def _lessons(
    situation: Situation, costs: Mapping[str, float], dialogue: str, scale: float = 1
) -> Iterator[Lesson]:
    """Each move weighs what it saves on the worst, so the likeliest comes to be the cheapest."""
    for move, cost in costs.items():
        if saving := max(costs.values()) - cost:
            yield Lesson(situation, move, dialogue, scale * saving)
