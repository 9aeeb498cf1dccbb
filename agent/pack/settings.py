"""The values of a pack's declared settings: its defaults, overridden by `--set`."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from duologue.agent.core.domain import Setting
from duologue.agent.core.errors import Where
from duologue.agent.pack.nodes import Node, Report


def resolve_settings(
    declared: Mapping[str, Setting],
    nodes: Mapping[str, Node],
    given: Mapping[str, str],
    folder: Path,
    report: Report,
) -> dict[str, Any]:
    """A setting whose value is refused is left out."""
    for name in given:
        if name not in declared and report.whole:
            choices = f"It has: {', '.join(declared)}." if declared else "It has none."
            remedy = report.remedy(name, declared, choices)
            report.error(Where(f"--set {name}"), f"the pack has no setting {name!r}. {remedy}")
    values: dict[str, Any] = {}
    for name, setting in declared.items():
        default = nodes[name].get("default")
        if name in given:
            text, base, where = str(given[name]), Path(), Where(f"--set {name}")
        elif default.is_null:
            values[name] = None
            continue
        else:
            text, base, where = default.text(), folder, default.where
        try:
            values[name] = _typed(text, setting, base)
        except ValueError as error:
            report.error(where, f"the setting {name!r} {error}.")
    return values


def _typed(text: str, setting: Setting, base: Path) -> Any:
    if setting.type == "path":
        try:
            if not text:
                raise ValueError("needs a path")
            return str((base / Path(text).expanduser()).resolve(strict=True))
        except (OSError, RuntimeError):
            raise ValueError(f"names {(base / text).absolute()}, which doesn't exist") from None
    try:
        if setting.type == "bool":
            return TypeAdapter(bool).validate_python(text)
        if setting.type == "number":
            number = float(text)
            return math.trunc(number) if number == math.trunc(number) else number
    except (ValueError, OverflowError):
        wanted = "true or false" if setting.type == "bool" else "a number"
        raise ValueError(f"must be {wanted}, not {text!r}") from None
    return text
