"""What each stage of a model was made from, so that a stage is trained again only when stale."""

import hashlib
import json
import sys
from collections.abc import Mapping
from dataclasses import dataclass, is_dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from duologue.agent.core.errors import Where
from duologue.agent.core.pack import Pack, PluginSpec
from duologue.agent.engine import stack
from duologue.agent.pack.registry import Kind, find, installed

_ROOT = Path(str(files("duologue")))


@dataclass(frozen=True)
class Fingerprints:
    encoder: str
    understanding: str
    policies: str
    skills: str


def of_data(pack: Pack) -> Fingerprints:
    """Responses are in none of them: they are read from the pack at each launch."""
    config, domain = pack.config, pack.domain
    spoken = (domain.intents, domain.entities, domain.slots, domain.forms)
    encoder = _digest(config.language, config.encoder)
    understanding = _digest(encoder, config.pipeline, pack.nlu, spoken)
    rest = (domain.actions, domain.stubs, domain.repair, config.engine)
    policies = _digest(understanding, config.policies, pack.rules, pack.stories, pack.logs, rest)
    sources = [
        [_file(path) for path in installed("skills")[key].load().sources(settings, pack)]
        for key, settings in pack.skills.items()
    ]
    return Fingerprints(encoder, understanding, policies, _digest(encoder, pack.skills, sources))


def of_data_and_code(pack: Pack) -> Fingerprints:
    """For the cache, where a new version of Duologue or of a plugin makes a model stale."""
    data, config = of_data(pack), pack.config

    def code(kind: Kind, *specs: PluginSpec) -> list[str]:
        return [_code_of(find(kind, spec, pack.folder)[0]) for spec in specs]

    encoder = _digest(data.encoder, code("encoders", config.encoder))
    heard = (encoder, code("components", *config.pipeline), _tree("agent/languages", "cues.yml"))
    understanding = _digest(data.understanding, heard)
    lessons = (_tree("agent/training", "*.py"), _file(Path(stack.__file__)))
    layers = [
        _code_of(point.load())
        for point in installed("policies").values()
        if point.module.startswith("duologue.")
    ]
    deciders = (code("policies", *config.policies), layers)
    skills = [_code_of(installed("skills")[key].load()) for key in pack.skills]
    return Fingerprints(
        encoder,
        understanding,
        _digest(data.policies, understanding, deciders, lessons),
        _digest(data.skills, encoder, skills),
    )


def _code_of(plugin: type) -> str:
    """A built-in plugin's whole folder, and of anyone else's the module."""
    path = Path(sys.modules[plugin.__module__].__file__ or "")
    top = plugin.__module__.split(".")[:3]
    folder = "/".join(top[1:])
    built_in = top[0] == "duologue" and (_ROOT / folder).is_dir()
    return _tree(folder, "*.py") if built_in else _file(path)


def _file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@cache
def _tree(folder: str, pattern: str) -> str:
    return _digest([_file(path) for path in sorted((_ROOT / folder).rglob(pattern))])


def _digest(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, default=_plain).encode()).hexdigest()[:16]


def _plain(value: Any) -> Any:
    if isinstance(value, Where):
        return None  # Moving a story down a line changes nothing.
    if isinstance(value, BaseModel):
        return value.model_dump(exclude_unset=True, exclude={"why"})
    if is_dataclass(value):
        return vars(value)
    return dict(value) if isinstance(value, Mapping) else str(value)
