"""A skill is a plugin that owns a top-level key of the domain, such as `search` or `topics`.

A pack has the skill when it has the key. The key's value is the skill's settings, and may be
spread over several domain files.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Protocol, Self

from duologue.agent.core.decisions import Proposal
from duologue.agent.core.events import Event
from duologue.agent.core.messages import Reply, Vector
from duologue.agent.core.pack import Pack
from duologue.agent.core.plugins import PluginSettings, Workbench
from duologue.agent.core.state import State

URGENT = 1.0
"""A claim with this score is heard even while the agent is paused, and ends the turn."""


@dataclass(frozen=True)
class Scene:
    """What a skill sees of a turn. The latest message is `state.message`."""

    state: State
    slots: Mapping[str, Any]
    embedding: Vector
    now: datetime
    random: Random
    render: Callable[[str, Mapping[str, Any]], Reply | None]
    """Fills in one of the pack's responses, with these values besides the slots."""


class Skill(Protocol):
    Settings: ClassVar[type[PluginSettings]]

    @classmethod
    def extend(cls, settings: Any, pack: Pack) -> Pack:
        """Adds the skill's actions, slots, intents, examples, rules and default responses.

        It runs at every launch, so it must be quick. What the pack defines itself should stay.
        """

    @classmethod
    def sources(cls, settings: Any, pack: Pack) -> Iterable[Path]:
        """The files that `train` reads. It runs again when they change."""

    @classmethod
    def train(cls, settings: Any, bench: Workbench) -> None: ...

    @classmethod
    def load(cls, settings: Any, bench: Workbench) -> Self: ...

    @property
    def actions(self) -> Sequence[str]:
        """The actions that `run` performs."""

    def observe(self, scene: Scene) -> Sequence[Event]:
        """What to note about each message, before anything answers it."""

    def claim(self, scene: Scene) -> Proposal | None:
        """An action that should answer the message ahead of repair, forms and policies."""

    def run(self, action: str, scene: Scene) -> Sequence[Event]: ...
