"""What a message means, as commands. Whatever hears one offers its candidates in this form."""

from dataclasses import dataclass
from typing import Any, ClassVar, TypeAlias


@dataclass(frozen=True, kw_only=True)
class Heard:
    command: ClassVar[str]

    confidence: float = 1.0
    span: tuple[int, int] | None = None
    """The code points of the message that say so, the end exclusive."""
    reason: str = ""
    source: str = ""
    """Who heard it: `payload`, `mapping`, `options`, a component or a skill."""

    def as_json(self) -> dict[str, Any]:
        own = {key: value for key, value in vars(self).items() if value not in (None, "", ())}
        return {"command": self.command, **own}


@dataclass(frozen=True)
class Start(Heard):
    command = "start"
    flow: str


@dataclass(frozen=True)
class Cancel(Heard):
    command = "cancel"
    flow: str


@dataclass(frozen=True)
class Fill(Heard):
    """An answer, a value offered early, or a correction: the state knows which."""

    command = "fill"
    slot: str
    value: Any


@dataclass(frozen=True)
class Clear(Heard):
    """Empties a slot, so that it is asked for again."""

    command = "clear"
    slot: str


@dataclass(frozen=True)
class Reject(Heard):
    """Takes back one value: "not from Market Square"."""

    command = "reject"
    slot: str
    value: Any


@dataclass(frozen=True)
class Yes(Heard):
    command = "yes"


@dataclass(frozen=True)
class No(Heard):
    command = "no"


@dataclass(frozen=True)
class Choose(Heard):
    """Picks among the buttons that were just offered, counting from 1."""

    command = "choose"
    position: int


@dataclass(frozen=True)
class Intend(Heard):
    """Anything that a rule, a story, an FAQ or a skill answers."""

    command = "intent"
    name: str


@dataclass(frozen=True)
class Repair(Heard):
    command = "repair"
    kind: str


@dataclass(frozen=True)
class Clarify(Heard):
    """Some intents fit about equally well, or with a `slot`, none of its options is sure."""

    command = "clarify"
    options: tuple[str, ...]
    slot: str | None = None


@dataclass(frozen=True)
class Unheard(Heard):
    command = "unheard"


@dataclass(frozen=True)
class Urgent(Heard):
    """An emergency. Its action runs ahead of everything, even while the agent is paused."""

    command = "urgent"
    kind: str
    action: str
    certain: bool = True
    """If it isn't, the rest of the message is answered too."""


Command: TypeAlias = (
    Start | Cancel | Fill | Clear | Reject | Yes | No | Choose | Intend | Repair | Clarify
    | Unheard | Urgent
)  # fmt: skip
Reading: TypeAlias = tuple[Command, ...]
