"""What one action works with: the message as heard, a copy of the memory, and lines to say."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from zlib import crc32

from duologue.agent.core.decisions import Choice, Decision
from duologue.agent.core.domain import Response
from duologue.components.linker import Entry
from duologue.components.skills.topics.extending import RESPONSE
from duologue.components.skills.topics.heard import Heard
from duologue.components.skills.topics.memory import Awaited, Memory
from duologue.components.skills.topics.settings import Aside, Language, Question, TopicsSettings
from duologue.components.skills.topics.suggesting import Suggestion
from duologue.policies.recommender.steps import Step


def digest(line: str) -> str:
    return f"{crc32(line.encode(errors='replace')) >> 8:06x}"


@dataclass
class Talk:
    settings: TopicsSettings
    language: Language
    asides: Mapping[str, Aside]
    responses: Mapping[str, Sequence[Response]]
    heard: Heard
    memory: Memory
    cues: tuple[str, ...]
    recommend: Callable[[Sequence[str]], Suggestion]
    likeness: Callable[[str], float]
    """Of a line to the message."""
    choose: Callable[[Choice], Decision]
    replies: bool
    """The action is the first to answer the message."""

    lines: list[str] = field(default_factory=list)
    used: list[str] = field(default_factory=list)
    """The responses that the lines come from."""
    steps: list[Step] = field(default_factory=list)
    waits: bool = False
    """The action has left the user something to answer."""

    @property
    def label(self) -> str:
        return self.settings.label_of(self.memory.topic) if self.memory.topic else ""

    @property
    def subject(self) -> Entry | None:
        """What "it" would mean. Of a thing that only the user knows, there is just the name."""
        if len(self.memory.subject) != 2:
            return None
        (kind, name), base = self.memory.subject, self.heard.base
        return (base.entry(kind, name) if base else None) or Entry(name, kind)

    def unasked(self, topic: str | None) -> Iterator[tuple[int, Question]]:
        questions = self.settings.catalog[topic].questions if topic else ()
        for number, question in enumerate(questions, 1):
            if self.is_new(question.ask) and question.remember not in self.memory.opinions:
                yield number, question

    def wait(self, awaits: Awaited, about: str | None = None) -> None:
        self.memory.awaits, self.memory.about, self.memory.held = awaits, about, False
        self.memory.fresh, self.waits = False, True

    def bring_up(self, entry: Entry, fresh: bool) -> None:
        subject = [entry.type, entry.name]
        self.memory.subject, self.memory.fresh = subject, fresh and subject != self.memory.subject

    def step(self, topic: str, accepted: bool) -> None:
        memory = self.memory
        self.steps.append(Step(topic, accepted, self.cues))
        memory.steps.append([topic, accepted, list(self.cues)])
        memory.refused = [other for other in memory.refused if other != topic]
        memory.refused += [] if accepted else [topic]

    def texts(self, response: str) -> list[str]:
        return [each.text for each in self.responses.get(RESPONSE + response, ()) if each.text]

    def is_new(self, line: str) -> bool:
        return bool(line) and digest(line) not in self.memory.said

    def has_new(self, response: str) -> bool:
        return any(map(self.is_new, self.texts(response)))

    def strike(self, line: str) -> None:
        """Counts it as said."""
        self.memory.said = f"{self.memory.said.replace(digest(line), '')} {digest(line)}"

    def tell(self, lines: Iterable[str]) -> bool:
        """Says the first that is new to this user, if any is."""
        if line := next(filter(self.is_new, lines), None):
            self._add(line)
        return bool(line)

    def may(self, *responses: str, **values: str) -> bool:
        """Says a new line of the first response that has one. A reply can do without."""
        return any(self._say(response, values, again=False) for response in responses)

    def must(self, *responses: str, **values: str) -> None:
        """Once all the lines have been heard, the one heard longest ago returns."""
        if not self.may(*responses, **values):
            any(self._say(response, values, again=True) for response in responses)

    def _say(self, response: str, values: Mapping[str, str], again: bool) -> bool:
        # A line is heard as the same whatever fills it, so unused ones come first.
        for text in sorted(self.texts(response), key=lambda t: self.memory.said.find(digest(t))):
            line = text
            for name, value in values.items():
                line = line.replace(f"{{{name}}}", value)
            if again or self.is_new(line):
                self.strike(text)
                self._add(line)
                self.used.append(RESPONSE + response)
                return True
        return False

    def _add(self, line: str) -> None:
        self.lines.append(line[:1].upper() + line[1:])
        self.strike(line)
