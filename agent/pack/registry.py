"""Finds a plugin by its entry point or class path, and checks its settings."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any, Literal, TypeAlias

from pydantic import ValidationError

from duologue.agent.core.errors import PackError, Problem, suggest
from duologue.agent.core.pack import Pack, PluginSpec
from duologue.agent.pack.code import import_from_pack

Kind: TypeAlias = Literal["encoders", "components", "policies", "skills", "channels"]

_METHODS: dict[Kind, tuple[str, ...]] = {
    "encoders": ("prepare", "load", "encode"),
    "components": ("train", "load", "understand"),
    "policies": ("train", "load", "propose"),
    "skills": ("extend", "sources", "train", "load", "observe", "claim", "run"),
    "channels": ("routes", "receive", "deliver"),
}


def find(kind: Kind, spec: PluginSpec, pack_folder: Path) -> tuple[Any, Any]:
    """The plugin's class, and its settings as an instance of the class's `Settings`."""
    plugin = class_of(kind, spec, pack_folder)
    missing = [name for name in ("Settings", *_METHODS[kind]) if not hasattr(plugin, name)]
    if missing:
        raise _error(spec, f"{spec.name!r} lacks {', '.join(missing)}. See docs/plugins.md.")
    try:
        return plugin, plugin.Settings.model_validate(dict(spec.settings))
    except ValidationError as error:
        known = list(plugin.Settings.model_fields)
        messages = []
        for fault in error.errors():
            key = ".".join(map(str, fault["loc"]))
            if fault["type"] == "extra_forbidden":
                choices = f"It has: {', '.join(known)}." if known else "It has none."
                remedy = suggest(key, known, choices)
                messages.append(f"{spec.name} has no setting {key!r}. {remedy}")
            else:
                messages.append(f"{spec.name}, setting {key!r}: {fault['msg']}.")
        raise _error(spec, *messages) from None


def check_plugins(pack: Pack) -> None:
    """Reports every plugin that can't be found or is wrongly set, all at once."""
    config = pack.config
    named: dict[Kind, tuple[PluginSpec, ...]] = {
        "encoders": (config.encoder,),
        "components": config.pipeline,
        "policies": config.policies,
    }
    problems: list[Problem] = []
    for kind, specs in named.items():
        for spec in specs:
            try:
                find(kind, spec, pack.folder)
            except PackError as error:
                problems += error.problems
    if problems:
        raise PackError(problems)


@cache
def installed(kind: Kind) -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group=f"duologue.{kind}")}


def class_of(kind: Kind, spec: PluginSpec, pack_folder: Path) -> Any:
    if spec.name in installed(kind):
        return installed(kind)[spec.name].load()
    module, _, name = spec.name.replace(":", ".").rpartition(".")
    if not module:
        choices = f"Use a class path or one of: {', '.join(sorted(installed(kind)))}."
        remedy = suggest(spec.name, installed(kind), choices)
        raise _error(spec, f"{spec.name!r} is not among the installed {kind}. {remedy}")
    try:
        return getattr(import_from_pack(pack_folder, module), name)
    except Exception as error:
        if isinstance(error, ImportError) and (error.name or "").partition(".")[0] == "rasa":
            raise _error(
                spec,
                f"{spec.name!r} imports rasa, so it can't run here. "
                "docs/plugins.md ports a Rasa channel and a component, step by step.",
            ) from error
        raise _error(spec, f"can't load {spec.name!r}: {error!r}. Check the class path.") from error


def _error(spec: PluginSpec, *messages: str) -> PackError:
    return PackError([Problem(spec.where, message) for message in messages])
