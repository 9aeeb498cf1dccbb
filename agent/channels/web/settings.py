"""The `web` keys of credentials.yml."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from duologue.agent.core.errors import suggest
from duologue.agent.core.languages import language_data
from duologue.agent.core.plugins import PluginSettings

_SITE = re.compile(r"\*|https?://(\*\.)?[A-Za-z0-9.-]+(:(\d+|\*))?/?")
_COLOUR = re.compile(r"#[0-9A-Fa-f]{6}")


def _site(text: str) -> str:
    if not _SITE.fullmatch(text):
        raise ValueError("must be a site's origin with no path, such as https://shop.example")
    return text.rstrip("/")


def _colour(text: str) -> str:
    if not _COLOUR.fullmatch(text):
        raise ValueError('must be six hex digits in quotes, such as "#0b6e4f"')
    return text


def _wording(own: dict[str, str]) -> dict[str, str]:
    known = language_data("en", "web.yml")
    for name in own.keys() - known.keys():
        remedy = suggest(name, known, f"Choose from {', '.join(known)}.")
        raise ValueError(f"has the unknown key {name!r}. {remedy}")
    return own


class WebSettings(PluginSettings):
    title: str | None = None
    """By default, the pack's name."""
    accent: Annotated[str, AfterValidator(_colour)] = "#3451c6"
    embed_in: tuple[Annotated[str, AfterValidator(_site)], ...] = (
        "http://localhost:*",
        "http://127.0.0.1:*",
    )
    """The sites that may show the widget."""
    visitor_timezone: bool = False
    """Read dates in the browser's time zone rather than the pack's."""
    wording: Annotated[dict[str, str], AfterValidator(_wording)] = Field(default_factory=dict)
    """In place of what the page says by itself."""

    def wording_in(self, language: str) -> dict[str, str]:
        english, own = (language_data(one, "web.yml") for one in ("en", language))
        return {**english, **own, **self.wording}
