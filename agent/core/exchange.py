"""A message and all that it led to."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from duologue.agent.core.commands import Reading
from duologue.agent.core.decisions import Decision
from duologue.agent.core.messages import Entity, Intent, Reply


@dataclass(frozen=True)
class Exchange:
    replies: tuple[Reply, ...]
    intent: Intent
    entities: tuple[Entity, ...]
    slots: Mapping[str, Any]
    """Those that are filled."""
    decisions: tuple[Decision, ...]
    """Each action, and each move within a form, with who chose it and why."""
    paused: bool = False
    commands: Reading = ()
    """What the message was taken to mean, and why."""
    choices: tuple[tuple[str, Decision], ...] = ()
    """The kind of each choice that a form or a skill put to the stack, and the move picked."""

    @property
    def text(self) -> str:
        return "\n".join(reply.text for reply in self.replies if reply.text)

    def as_json(self) -> dict[str, Any]:
        keys = ("entity", "value", "start", "end", "confidence")
        return {
            "replies": [reply.as_json() for reply in self.replies],
            "intent": vars(self.intent),
            "entities": [
                {key: getattr(entity, key) for key in keys}
                | {key: value for key in ("role", "group") if (value := getattr(entity, key))}
                for entity in self.entities
            ],
            "commands": [command.as_json() for command in self.commands],
            "slots": dict(self.slots),
            "actions": [_explained(decision) for decision in self.decisions],
            "choices": [{"kind": kind, **_explained(move)} for kind, move in self.choices],
        }


def _explained(decision: Decision) -> dict[str, Any]:
    return {key: getattr(decision, key) for key in ("name", "policy", "confidence", "reason")}
