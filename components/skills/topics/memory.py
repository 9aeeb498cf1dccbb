"""What is remembered of a user. It lives in slots, and so outlasts a session."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field, fields
from typing import Any, Literal, TypeAlias

from duologue.agent.core.domain import Slot, SlotMapping
from duologue.agent.core.events import SlotSet
from duologue.components.skills.topics.settings import TopicsSettings
from duologue.policies.recommender.steps import Step

Awaited: TypeAlias = Literal[
    "name", "choice", "offer", "question", "follow_up", "questions", "more", "verdict", "aside"
]
"""`questions` are the user's own, and a `verdict` is on a recommendation."""
KEPT_STEPS, KEPT_LINES, KEPT_OPINIONS = 30, 1000, 50
_OWN_SLOTS = {"topic": "text", "user_name": "text", "opinions": "any", "likes": "any"}
_REST = "topics_memory"
SLOTS = {
    name: Slot(type=kind, influence_conversation=False, mappings=(SlotMapping(type="custom"),))
    for name, kind in {**_OWN_SLOTS, _REST: "any"}.items()
}


@dataclass
class Memory:
    topic: str | None = None
    user_name: str | None = None
    opinions: dict[str, str] = field(default_factory=dict)
    """`favourite film`: `Alien`."""
    likes: dict[str, bool] = field(default_factory=dict)

    awaits: Awaited | None = None
    about: str | None = None
    """The topic on offer, the question that was asked, or the aside that goes on."""
    subject: list[str] = field(default_factory=list)
    """The type and name of what "it" would mean."""
    fresh: bool = False
    """The user has just brought the subject up, and it deserves a follow-up."""
    aside: str | None = None
    """The one that "another" would ask for again."""
    passive: int = 0
    lead: str | None = None
    """Why the action that is to follow was chosen."""
    held: bool = False
    """What is awaited has been asked for a second time."""
    visited: list[str] = field(default_factory=list)
    """In this session."""
    refused: list[str] = field(default_factory=list)
    steps: list[list[Any]] = field(default_factory=list)
    seed: int = 0
    """Gives each user their own order of suggestions."""
    said: str = ""
    """A short digest of each line, oldest first."""

    @classmethod
    def of(cls, slots: Mapping[str, Any], settings: TopicsSettings) -> "Memory":
        """A copy to work on. The pack may have lost a topic since, or an action a slot's shape."""
        rest = slots.get(_REST)
        kept = {**(rest if isinstance(rest, dict) else {}), **{n: slots.get(n) for n in _OWN_SLOTS}}
        memory = cls()
        for name in (each.name for each in fields(cls)):
            wanted = type(getattr(memory, name) if getattr(memory, name) is not None else "")
            if isinstance(kept.get(name), wanted):
                setattr(memory, name, wanted(kept[name]))
        if memory.topic not in settings.catalog:
            memory.topic = None
        if memory.awaits == "offer" and memory.about not in settings.catalog:
            memory.awaits = None
        return memory

    @property
    def offer(self) -> str | None:
        return self.about if self.awaits == "offer" else None

    @property
    def answering(self) -> bool:
        return self.awaits in ("question", "follow_up", "verdict")

    @property
    def journey(self) -> list[Step]:
        return [Step(topic, accepted, tuple(cues)) for topic, accepted, cues in self.steps]

    def changes(self, slots: Mapping[str, Any]) -> Iterator[SlotSet]:
        self.steps = self.steps[-KEPT_STEPS:]
        self.said = " ".join(self.said.split()[-KEPT_LINES:])
        self.opinions = dict(list(self.opinions.items())[-KEPT_OPINIONS:])
        self.likes = dict(list(self.likes.items())[-KEPT_OPINIONS:])
        rest = asdict(self)
        values = {name: rest.pop(name) or None for name in _OWN_SLOTS} | {_REST: rest}
        return (SlotSet(name, value) for name, value in values.items() if value != slots.get(name))
