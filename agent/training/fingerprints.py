"""What each stage of a model was made from, so that a stage is trained again only when stale."""

import hashlib
import json
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, is_dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from duologue.agent.core.errors import Where
from duologue.agent.core.pack import Pack, PluginSpec
from duologue.agent.engine import stack
from duologue.agent.pack.registry import Kind, find


@dataclass(frozen=True)
class Fingerprints:
    encoder: str
    understanding: str
    policies: str


def of_data(pack: Pack) -> Fingerprints:
    """Responses are in none of them: they are read from the pack at each launch."""
    config, domain = pack.config, pack.domain
    spoken = (domain.intents, domain.entities, domain.slots, domain.forms)
    encoder = _digest(config.language, config.encoder)
    understanding = _digest(encoder, config.pipeline, pack.nlu, spoken)
    rest = (domain.actions, domain.stubs, domain.repair, config.engine)
    scripts = (pack.rules, pack.stories, pack.logs)
    return Fingerprints(
        encoder, understanding, _digest(understanding, config.policies, scripts, rest)
    )


def of_data_and_code(pack: Pack) -> Fingerprints:
    """For the cache, where a new version of Duologue or of a plugin makes a model stale."""
    data, config = of_data(pack), pack.config
    encoder = _digest(data.encoder, _source("encoders", config.encoder, pack))
    components = [_source("components", spec, pack) for spec in config.pipeline]
    understanding = _digest(data.understanding, encoder, components, _package("components"))
    policies = [_source("policies", spec, pack) for spec in config.policies]
    registers = Path(stack.__file__).read_text(encoding="utf-8")
    engine = [_package("policies"), _package("agent.training"), registers]
    return Fingerprints(
        encoder, understanding, _digest(data.policies, understanding, policies, engine)
    )


def _source(kind: Kind, spec: PluginSpec, pack: Pack) -> str:
    plugin, _ = find(kind, spec, pack.folder)
    path = getattr(sys.modules[plugin.__module__], "__file__", None)
    return hashlib.sha256(Path(path).read_bytes()).hexdigest() if path else ""


@cache
def _package(name: str) -> str:
    digest = hashlib.sha256()
    for path in _files_of(name):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def _files_of(name: str) -> Iterator[Path]:
    yield from sorted(Path(str(files(f"duologue.{name}"))).rglob("*.py"))
    if name == "components":
        yield from sorted(Path(str(files("duologue.agent") / "languages")).rglob("*.yml"))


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
