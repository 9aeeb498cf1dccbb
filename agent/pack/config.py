"""The default `config.yml`, and a pack's own, which overrides it key by key."""

import re
from dataclasses import asdict, replace
from functools import cache
from importlib.resources import as_file, files
from pathlib import Path
from typing import Literal

from pydantic import Field

from duologue.agent.core.domain import Model
from duologue.agent.core.messages import MAX_MESSAGE_CHARACTERS
from duologue.agent.core.pack import Config, EngineSettings, PluginSpec
from duologue.agent.pack.document import read_document
from duologue.agent.pack.nodes import Node, Report
from duologue.agent.pack.rasa_config import with_pipeline, with_policies
from duologue.agent.pack.schema import parse

_KEYS = ("language", "additional_languages", "encoder", "pipeline", "policies", "engine", "llm")
_RASA_KEYS = ("version", "recipe", "assistant_id")


class _Engine(Model):
    """The bounds of `EngineSettings`, which has the defaults."""

    action_timeout: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    action_events: int | None = Field(default=None, ge=1)
    max_actions: int | None = Field(default=None, ge=1)
    sure_above: float | None = Field(default=None, ge=0, le=1)
    fallback_below: float | None = Field(default=None, ge=0, le=1)
    fallback_action: str | None = None
    pause_timeout: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    keep_days: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    simulated_dialogues: int | None = Field(default=None, ge=0)
    flow_defaults: Literal["duologue", "rasa"] | None = None
    max_characters: int | None = Field(default=None, ge=1, le=MAX_MESSAGE_CHARACTERS)


def default_config(language: str = "en") -> Config:
    return replace(_shipped(), language=language)


@cache
def _shipped() -> Config:
    report = Report()
    with as_file(files("duologue") / "config.yml") as path:
        root = read_document(path, report)
    config = Config(
        root.get("language").text(),
        _plugins(root.get("encoder"))[0],
        _plugins(root.get("pipeline")),
        _plugins(root.get("policies")),
        _engine(root.get("engine"), EngineSettings()),
    )
    report.finish()
    return config


def read_config(root: Node, folder: Path) -> Config:
    root.fields((*_KEYS, *_RASA_KEYS), lenient=True)
    config = _shipped()
    if not (language := root.get("language")).is_null:
        config = replace(config, language=_language(language))
    others = dict.fromkeys(map(_language, root.get("additional_languages").items()))
    config = replace(config, additional_languages=tuple(o for o in others if o != config.language))
    if not (encoder := root.get("encoder")).is_null:
        name = encoder.get("name").text() if isinstance(encoder.content, dict) else encoder.text()
        config = replace(config, encoder=_plugin(encoder, name or config.encoder.name))
    config = with_pipeline(config, _plugins(root.get("pipeline")), folder, root.report)
    if not (llm := root.get("llm")).is_null:
        config = replace(config, pipeline=(*config.pipeline, _plugin(llm, "llm")))
    config = with_policies(config, _plugins(root.get("policies")), folder, root.report)
    return replace(config, engine=_engine(root.get("engine"), config.engine))


def _language(node: Node) -> str:
    code = node.text().strip().lower().replace("_", "-")
    if not re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]+)*", code):
        node.error(f"{code!r} is no language code. Write one such as es or pt-BR.")
    return code


def _plugins(node: Node) -> tuple[PluginSpec, ...]:
    plugins = []
    for item in node.items():
        if name := item.content if isinstance(item.content, str) else item.get("name").text():
            plugins.append(_plugin(item, name))
        else:
            item.error("this entry has no name. Write '- name: NAME', with its settings below.")
    return tuple(plugins)


def _plugin(node: Node, name: str) -> PluginSpec:
    entries = node.content if isinstance(node.content, dict) else {}
    settings = {key: item.value() for key, item in entries.items() if key != "name"}
    return PluginSpec(name, settings, node.where)


def _engine(node: Node, base: EngineSettings) -> EngineSettings:
    given = None if node.is_null else parse(node, _Engine)
    changes = given.model_dump(exclude_none=True) if given else {}
    return EngineSettings(**{**asdict(base), **changes})
