"""The actions' wording in the conversation's language. `es.yml` is keyed by the English."""

from contextvars import ContextVar
from datetime import date
from functools import cache
from pathlib import Path

import yaml
from babel.dates import format_date

from duologue.agent.core.languages import language_code

spoken = ContextVar("spoken", default="en")


def tr(english: str, *values: object) -> str:
    return _translations(spoken.get()).get(english, english).format(*values)


def dated(day: date, pattern: str = "EEEE") -> str:
    """By default, its weekday."""
    return format_date(day, tr(pattern), language_code(spoken.get()))


@cache
def _translations(language: str) -> dict[str, str]:
    file = Path(__file__).with_name(f"{language_code(language)}.yml")
    return yaml.load(file.read_bytes(), yaml.CBaseLoader) if file.is_file() else {}
