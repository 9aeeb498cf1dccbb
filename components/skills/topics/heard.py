"""What a message does in a chat: which topics it asks for or turns down, and what else it says."""

from dataclasses import dataclass, field

from duologue.agent.core.messages import Parse
from duologue.components.linker import Entry
from duologue.components.skills.topics.words import CLAUSE

ASKING = ("question", "request", "more", "recommend", "about_you")


@dataclass(frozen=True)
class Named:
    entry: Entry
    topic: str | None
    liked: bool | None
    typed: str
    doubtful: bool


@dataclass
class Heard:
    text: str
    plain: str
    parse: Parse
    acts: set[str] = field(default_factory=set)
    aside: str | None = None
    aside_matched: bool = False
    """By a pattern, and not by its likeness to examples alone."""
    named: list[Named] = field(default_factory=list)
    affirmed: str = ""
    """The clauses that turn nothing down."""
    called_for: list[str] = field(default_factory=list)
    """Topics that it calls by name."""
    touched: list[str] = field(default_factory=list)
    """Topics whose keywords it uses."""
    keywords: list[str] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    likely: str | None = None
    """The intent classifier's topic."""
    sure: bool = False

    @property
    def clauses(self) -> int:
        return len(CLAUSE.findall(self.text))

    def does(self, *acts: str) -> bool:
        return not self.acts.isdisjoint(acts)
