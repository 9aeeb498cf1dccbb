"""Finds a language's built-in files."""

import re
from importlib.resources import files
from pathlib import Path


def language_code(language: str) -> str:
    """`pt` for `pt-BR`."""
    return re.split("[-_]", language.lower())[0]


def language_path(language: str, name: str) -> Path:
    return Path(str(files("duologue.agent"))) / "languages" / language_code(language) / name
