"""Training dialogues. The teacher knows what the user meant; the learner sees what was heard."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from duologue.agent.core.data import Example
from duologue.agent.core.decisions import Lesson, Proposal, Situation
from duologue.agent.core.pack import Pack
from duologue.agent.engine.actions.stubs import StubbedActions
from duologue.agent.engine.forms.moves import SUMMARY
from duologue.agent.engine.setup import Setup
from duologue.agent.engine.turn import Turn
from duologue.agent.training import parts
from duologue.agent.training.simulation.goals import draw_goal
from duologue.agent.training.simulation.noise import LEVELS, TRAINING_NOISE, traits_of
from duologue.agent.training.simulation.phrasebook import Phrasebook
from duologue.agent.training.simulation.user import User, converse, remembering

FOLDS = 3
MAX_FORMS_WORTH = 3
"""Much of what one form teaches holds for the next, so more forms need few more dialogues."""
COST_OF_A_WRONG_VALUE = 14.0
"""In needless questions: a value is worth confirming once it is wrong one time in fifteen."""
COST_IN_A_SEARCH = 6.0
"""The same, for a form that is safe to run again: its answer shows the slip."""
CLOCK = datetime(2030, 3, 12, 8, tzinfo=UTC)


@dataclass
class Teacher:
    """Takes the cheapest move toward the user's goal, and notes it as a lesson."""

    user: User
    dialogue: str
    turn: Turn | None = None
    lessons: list[Lesson] = field(default_factory=list)

    def watch(self, turn: Turn) -> None:
        self.turn = turn

    def propose(self, situation: Situation) -> Sequence[Proposal]:
        moves = situation.admissible
        if situation.state or not moves or not self.turn:
            return ()
        if self.turn.state.form_name != self.user.goal.form:
            return ()
        wrong = [s for s in self.user.wrong_slots(self.turn) if s not in self.user.mistakes]
        # A summary sets right any number of values, and missed ones too, so it comes first.
        remedies = [SUMMARY] if wrong or self.user.missed_slots(self.turn) else []
        required = [f"confirm:{slot}" for slot in wrong if f"confirm:{slot}" == moves[0]]
        hopeless = [f"ask_again:{s}" for s in wrong if self.turn.state.heard.get(s, 1) < 0.3]
        remedies = [*hopeless, *required, *remedies, *(f"confirm:{slot}" for slot in wrong)]
        remedy = next((move for move in remedies if move in moves), None)
        is_search = self.turn.form is not None and self.turn.form.resubmit
        cost = COST_IN_A_SEARCH if is_search else COST_OF_A_WRONG_VALUE
        weight = cost if remedy and remedy not in hopeless else 1.0
        if (
            remedy is None
            and SUMMARY in moves
            and sum(m.startswith("ask_again") for m in moves) > 1
        ):
            remedy = SUMMARY  # One question in place of several.
        self.lessons.append(Lesson(situation, remedy or moves[0], self.dialogue, weight))
        return [Proposal(remedy or moves[0], 1.0, "it leads to the user's goal", "teacher")]


def simulated_lessons(
    pack: Pack, pipeline: parts.Pipeline, progress: parts.Progress
) -> list[Lesson]:
    forms = [name for name, form in pack.domain.forms.items() if form.moves == "learned"]
    if not forms or not pack.nlu.examples:
        return []
    count = round(pack.config.engine.simulated_dialogues * min(len(forms) ** 0.5, MAX_FORMS_WORTH))
    progress(f"Simulating {count:,} conversations")
    random, lessons = Random(0), []
    with tempfile.TemporaryDirectory() as scratch:
        scripted = parts.scripted_policies(pack, pipeline.encode)
        stubs = StubbedActions(pack.domain.stubs)
        setup = Setup(pack, pipeline.understand, pipeline.encode, scripted, stubs)
        for fold in range(FOLDS):
            known, unseen = split_examples(pack.nlu.examples, FOLDS, fold)
            learner = replace(pack, nlu=replace(pack.nlu, examples=known))
            hearing = parts.train_pipeline(learner, Path(scratch) / f"fold{fold}", pipeline.encode)
            understand = remembering(hearing.understand)
            book = Phrasebook(setup, unseen, CLOCK)
            for number in range(fold, count, FOLDS):
                form = forms[number // FOLDS % len(forms)]
                if goal := draw_goal(setup, form, book, CLOCK, random):
                    traits = traits_of(random.choice(list(LEVELS)), random)
                    lenient = f"validate_{form}" in pack.domain.actions
                    user = User(goal, traits, TRAINING_NOISE, book, random, lenient)
                    teacher = Teacher(user, f"simulated {number}")
                    taught = setup.but(understand=understand, policies=(*scripted, teacher))
                    converse(taught, user, CLOCK, teacher.watch)
                    lessons += teacher.lessons
    return lessons


def split_examples(
    examples: Sequence[Example], folds: int, fold: int
) -> tuple[tuple[Example, ...], tuple[Example, ...]]:
    """Those to train on and those to hold out. An intent's only example is in both."""
    by_intent: dict[str | None, list[Example]] = {}
    for example in examples:
        by_intent.setdefault(example.intent, []).append(example)
    known: list[Example] = []
    unseen: list[Example] = []
    for group in by_intent.values():
        Random(0).shuffle(group)
        held = group[fold::folds]
        unseen += held or group[:1]
        known += [example for example in group if example not in held] or group
    return tuple(known), tuple(unseen)
