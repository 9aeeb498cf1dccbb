"""What one turn of a chat works with. The modules that make the reply share it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from duologue.components.linker import Entry, KnowledgeBase
from duologue.components.skills.topics.heard import Heard
from duologue.components.skills.topics.hearing import Ear
from duologue.components.skills.topics.memory import Memory
from duologue.components.skills.topics.settings import Question, Topic, TopicsSettings
from duologue.components.skills.topics.speech import Speech, digest
from duologue.components.skills.topics.suggesting import Suggestion
from duologue.policies.recommender.steps import Step

RELEVANT = 0.42
"""The likeness to the message at which a fact is about the same thing."""


def open_question(memory: Memory, settings: TopicsSettings) -> Question | None:
    if memory.awaits != "question" or memory.topic is None:
        return None
    questions = settings.catalog[memory.topic].questions
    return next((question for question in questions if digest(question.ask) == memory.about), None)


@dataclass
class Talk:
    settings: TopicsSettings
    ear: Ear
    base: KnowledgeBase | None
    heard: Heard
    memory: Memory
    speech: Speech
    cues: tuple[str, ...]
    recommend: Callable[[Sequence[str]], Suggestion]
    likeness: Callable[[str], float]
    """Of a line to the message."""

    reason: str = "the chat goes on"
    suggestion: Suggestion | None = None
    steps: list[Step] = field(default_factory=list)
    fresh: Entry | None = None
    """What has just been brought up, and deserves a follow-up."""
    unknown: str | None = None
    """What the user has just named, if the knowledge base lacks it."""

    @property
    def topic(self) -> Topic | None:
        return self.settings.catalog.get(self.memory.topic or "")

    @property
    def subject(self) -> Entry | None:
        """What "it" would mean. Of a thing that only the user knows, there is just the name."""
        if len(self.memory.subject) != 2:
            return None
        kind, name = self.memory.subject
        return (self.base.entry(kind, name) if self.base else None) or Entry(name, kind)

    def step(self, topic: str, accepted: bool) -> None:
        memory = self.memory
        self.steps.append(Step(topic, accepted, self.cues))
        memory.steps.append([topic, accepted, list(self.cues)])
        memory.refused = [other for other in memory.refused if other != topic]
        memory.refused += [] if accepted else [topic]

    def ranked(self, lines: Iterable[str], least: float = -1.0) -> list[str]:
        """Those that are like the message, the likest first."""
        scores = {line: self.likeness(line) for line in lines if line}
        return sorted((n for n in scores if scores[n] >= least), key=lambda n: -scores[n])

    def tell_fact(self, least: float = -1.0) -> bool:
        return self.speech.first_new(self.ranked(self.topic.facts if self.topic else (), least))
