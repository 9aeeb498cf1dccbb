"""A language's code, and its built-in files in `agent/languages/`."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

LANGUAGES = Path(__file__).parents[1] / "languages"


def language_code(language: str) -> str:
    """`pt` for `pt-BR`."""
    return re.split("[-_]", language.lower())[0]


def language_path(language: str, name: str) -> Path:
    """The language's own file, or else the one for every language, which may not exist."""
    own = LANGUAGES / language_code(language) / name
    return own if own.is_file() else LANGUAGES / "neutral" / name


@cache
def language_data(language: str, name: str) -> Mapping[str, Any]:
    """Empty for a language that has no such file. Every scalar stays text, `yes` and `no` too."""
    path = language_path(language, name)
    return yaml.load(path.read_bytes(), yaml.CBaseLoader) if path.is_file() else {}
