"""A pack as read from its folder."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from duologue.agent.core.data import Dialogue, NluData, Rule, Story
from duologue.agent.core.domain import Domain
from duologue.agent.core.errors import Problem, Where
from duologue.agent.core.messages import MAX_MESSAGE_CHARACTERS

PLACE_OF = "@"
"""Before `domain`, `data`, `config` or `endpoints`, a setting that says where those files are."""
BETWEEN_PATHS = "\n"


@dataclass(frozen=True)
class PluginSpec:
    """A plugin's entry-point name or class path, with its settings as yet unchecked."""

    name: str
    settings: Mapping[str, Any] = field(default_factory=dict)
    where: Where = Where()


@dataclass(frozen=True)
class EngineSettings:
    action_timeout: float = 30.0
    """Seconds that a custom action may take."""
    action_events: int = 200
    """How many of the session's latest events a custom action sees."""
    max_actions: int = 10
    """Actions in one turn."""
    sure_above: float = 0.7
    """A value heard with less confidence is unsure: 2 in the dialogue register."""
    fallback_below: float = 0.3
    """A learned choice of action with less confidence gives way to `fallback_action`."""
    fallback_action: str = "action_default_fallback"
    pause_timeout: float = 30.0
    """Minutes without a word from an operator, after which a paused agent answers again."""
    keep_days: float = 0.0
    """A server erases a conversation that has been idle so long. 0 keeps them all."""
    simulated_dialogues: int = 240
    """Those that the stack learns from. Where forms are long, one counts as several."""
    flow_defaults: str = "duologue"
    """`rasa` gives flows the behaviour that a Rasa Pro project counts on."""
    max_characters: int = MAX_MESSAGE_CHARACTERS
    """A longer message is turned down, unless it is an emergency."""


@dataclass(frozen=True)
class Config:
    language: str
    encoder: PluginSpec
    pipeline: tuple[PluginSpec, ...]
    policies: tuple[PluginSpec, ...]
    engine: EngineSettings = EngineSettings()
    notes: tuple[str, ...] = ()
    """What stands in for each of Rasa's components, for training to show."""
    additional_languages: tuple[str, ...] = ()

    @property
    def languages(self) -> tuple[str, ...]:
        """The one in use comes first."""
        return tuple(dict.fromkeys((self.language, *self.additional_languages)))


@dataclass(frozen=True)
class Service:
    url: str
    headers: Mapping[str, str] = field(default_factory=dict)
    params: Mapping[str, str] = field(default_factory=dict)
    basic_auth: tuple[str, str] | None = None
    cafile: str | None = None
    seconds_between_pulls: float | None = 100
    """Of a model server. With None, it is asked once."""


@dataclass(frozen=True)
class Pack:
    name: str
    folder: Path
    config: Config
    domain: Domain = field(default_factory=Domain)
    nlu: NluData = field(default_factory=NluData)
    rules: tuple[Rule, ...] = ()
    """The pack's own, and those that `triggers`, `submit` and an intent's `actions` stand for."""
    stories: tuple[Story, ...] = ()
    logs: tuple[Dialogue, ...] = ()
    settings: Mapping[str, Any] = field(default_factory=dict)
    """The declared settings' values, with paths made absolute."""
    skills: Mapping[str, Any] = field(default_factory=dict)
    """Each skill's checked settings, by its key in the domain."""
    action_server: Service | None = None
    nlg_server: Service | None = None
    endpoints_file: Path | None = None
    warnings: tuple[Problem, ...] = ()
    places: Mapping[tuple[str, str], Where] = field(default_factory=dict)
    """Where the domain declares each name, by section and name."""
