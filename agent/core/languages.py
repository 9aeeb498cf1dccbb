"""A language's code, and its built-in files in `agent/languages/`."""

import re
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

LANGUAGES = Path(__file__).parents[1] / "languages"


def language_code(language: str) -> str:
    """`pt` for `pt-BR`."""
    return re.split("[-_]", language.lower())[0]


def closest_language(wanted: object, among: Collection[str]) -> str | None:
    """The same language and region, or else the same language."""
    if not isinstance(wanted, str):
        return None
    same = [one for one in among if language_code(one) == language_code(wanted)]
    exact = (
        one for one in same if one.lower().replace("_", "-") == wanted.lower().replace("_", "-")
    )
    return next(exact, same[0] if same else None)


def language_path(language: str, name: str) -> Path:
    """The language's own file, or else the one for every language, which may not exist."""
    own = LANGUAGES / language_code(language) / name
    return own if own.is_file() else LANGUAGES / "neutral" / name


@cache
def language_data(language: str, name: str) -> Mapping[str, Any]:
    """Empty for a language that has no such file. Every scalar stays text, `yes` and `no` too."""
    path = language_path(language, name)
    return yaml.load(path.read_bytes(), yaml.CBaseLoader) if path.is_file() else {}
