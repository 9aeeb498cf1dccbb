"""The channels that `credentials.yml` sets up."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from duologue.agent.core.channels import Channel
from duologue.agent.core.errors import Problem
from duologue.agent.core.files import yaml_file
from duologue.agent.core.pack import PluginSpec
from duologue.agent.pack.document import read_document
from duologue.agent.pack.endpoints import fill_variables
from duologue.agent.pack.nodes import Node, Report
from duologue.agent.pack.registry import class_of, find
from duologue.agent.pack.schema import parse

ALWAYS_ON = ("rest", "web")
_TERMINAL_ONLY = ("terminal", "json_lines")
_RASA_ONLY = (
    "mattermost", "rocketchat", "botframework", "webexteams", "hangouts", "twilio_voice",
)  # fmt: skip
_SHORTEST_SECRET = 8


@dataclass(frozen=True)
class ChannelSpec:
    name: str
    plugin: type[Channel]
    settings: Any

    @classmethod
    def find(cls, spec: PluginSpec, pack_folder: Path) -> Self:
        plugin, settings = find("channels", spec, pack_folder)
        return cls(plugin.name or spec.name, plugin, settings)


@dataclass(frozen=True)
class Credentials:
    channels: tuple[ChannelSpec, ...]
    secrets: frozenset[str]
    """Values that must never reach a log."""
    warnings: tuple[Problem, ...]


def read_credentials(pack_folder: Path, path: Path | None = None) -> Credentials:
    """From the pack's own file, unless another is given. `NAME: false` turns a channel off."""
    report = Report()
    path = path or yaml_file(pack_folder, "credentials")
    nothing = Node("", report, "")
    entries = read_document(path, report).entries() if path else {}
    channels: dict[str, ChannelSpec] = {}
    for key, node in {**dict.fromkeys(ALWAYS_ON, nothing), **entries}.items():
        # `rasa` names a Rasa Enterprise server, and is in every project that `rasa init` made.
        if key == "rasa" or node.value() is False:
            continue
        if key in _RASA_ONLY:
            node.warn(f"Duologue has no {key} channel, so it is left out. See docs/deploying.md.")
        elif key in _TERMINAL_ONLY:
            node.error(f"{key} can't be served. Use `duologue shell`.")
        elif channel := _channel(key, nothing if node.value() is True else node, pack_folder):
            if channels.setdefault(channel.name, channel) is not channel:
                node.error(f"another channel is called {channel.name!r} too. Remove one.")
    secrets = frozenset(
        value
        for channel in channels.values()
        for name, value in vars(channel.settings).items()
        if isinstance(value, str) and len(value) >= _SHORTEST_SECRET
        if not type(channel.settings).model_fields[name].repr
    )
    return Credentials(tuple(channels.values()), secrets, report.finish())


def _channel(key: str, node: Node, pack_folder: Path) -> ChannelSpec | None:
    with node.report.catching():
        try:
            plugin = class_of("channels", PluginSpec(key, where=node.where), pack_folder)
        except ImportError as error:
            node.error(f"the {key} channel needs {error.name}. Run: pip install 'duologue[{key}]'")
            return None
        if not (isinstance(plugin, type) and issubclass(plugin, Channel)):
            node.error(f"{key} is not a subclass of Duologue's Channel. See docs/plugins.md.")
        elif fill_variables(node) and (settings := _settings(node, plugin)):
            return ChannelSpec(plugin.name or key, plugin, settings)
    return None


def _settings(node: Node, plugin: type[Channel]) -> Any:
    """A faulty value is not quoted, as it may be a secret."""
    problems, first = node.report.problems, len(node.report.problems)
    settings = parse(node, plugin.Settings)
    for scalar in node.scalars():
        quoted = f", not {scalar.text()[:40]!r}"
        problems[first:] = [
            replace(problem, message=problem.message.replace(quoted, ""))
            for problem in problems[first:]
        ]
    return settings
