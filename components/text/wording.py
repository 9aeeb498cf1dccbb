"""A language's closed classes of words, and the patterns that they are written in."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import AfterValidator

from duologue.agent.core.languages import language_data
from duologue.agent.core.plugins import PluginSettings
from duologue.agent.core.words import fold


def _checked(pattern: str) -> str:
    try:
        compiled = re.compile(f"(?:{pattern})")
    except re.error as error:
        raise ValueError(f"{pattern!r} is not a regular expression ({error.msg})") from None
    if compiled.groupindex or pattern.count("SLOT") > 1 or pattern.count("TEXT") > 1:
        raise ValueError(f"{pattern!r} may have SLOT and TEXT once each, and no named group")
    return re.sub(r"[^\x00-\x7f]+", lambda letters: fold(letters[0]), pattern)


Patterns = tuple[Annotated[str, AfterValidator(_checked)], ...]


class TextWording(PluginSettings):
    """`agent/languages/en/text.yml` explains each key."""

    spellings: Mapping[str, str] = {}
    negators: Patterns = ()
    bare_negators: Patterns = ()
    replacers: Patterns = ()
    bridges: Patterns = ()
    list_joiners: Patterns = ()
    rejections: Patterns = ()
    refusals: Patterns = ()
    list_ends: Patterns = ()
    far_negators: Patterns = ()
    false_negators: Patterns = ()
    far_rejections: Patterns = ()
    scope_ends: Patterns = ()


def text_wording(language: str) -> TextWording:
    return TextWording(**language_data(language, "text.yml"))


def any_of(patterns: Sequence[str]) -> str:
    """One expression for them all, which matches nothing when there are none."""
    return f"(?:{'|'.join(patterns) or '(?!)'})"


def phrase(patterns: Sequence[str]) -> re.Pattern[str]:
    """Matches whole words only."""
    return re.compile(rf"(?<!\S){any_of(patterns)}(?!\S)")
