"""A language's words for repair: the built-in file, and a pack's changes to it."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator

from duologue.agent.core.languages import language_data
from duologue.agent.core.messages import CueName
from duologue.agent.core.plugins import PluginSettings


def _checked(pattern: str) -> str:
    try:
        compiled = re.compile(f"(?:{pattern})")
    except re.error as error:
        raise ValueError(f"{pattern!r} is not a regular expression ({error.msg})") from None
    if compiled.groupindex or pattern.count("SLOT") > 1 or pattern.count("TEXT") > 1:
        raise ValueError(f"{pattern!r} may have SLOT and TEXT once each, and no named group")
    return pattern


Patterns = tuple[Annotated[str, AfterValidator(_checked)], ...]


class CueWording(PluginSettings):
    patterns: Patterns = ()
    openers: Patterns = ()
    examples: tuple[str, ...] = ()


class Wording(PluginSettings):
    """`agent/languages/en/cues.yml` explains each key."""

    spellings: Mapping[str, str] = {}
    fillers: Patterns = ()
    glue: Patterns = ()
    afterthoughts: Patterns = ()
    cues: Mapping[CueName, CueWording] = {}
    plain_words: tuple[str, ...] = ()
    not_cues: tuple[str, ...] = ()

    joiners: Patterns = ()
    weak_joiners: Patterns = ()
    request_starts: Patterns = ()
    abbreviations: Patterns = ()

    negators: Patterns = ()
    bare_negators: Patterns = ()
    replacers: Patterns = ()
    bridges: Patterns = ()
    list_joiners: Patterns = ()
    rejections: Patterns = ()
    refusals: Patterns = ()
    new_thoughts: Patterns = ()
    endings: Patterns = ()

    def save(self, folder: Path) -> None:
        (folder / "wording.json").write_text(self.model_dump_json(), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls.model_validate_json((folder / "wording.json").read_bytes())


class WordingSettings(PluginSettings):
    extend: Wording = Wording()
    """Added to the language's lists."""
    replace: Wording = Wording()
    """Each list given here stands in for the language's."""

    def wording(self, language: str) -> Wording:
        built_in = language_data(language, "cues.yml")
        replaced = _merged(built_in, self.replace.model_dump(exclude_unset=True), extend=False)
        return Wording.model_validate(_merged(replaced, self.extend.model_dump(), extend=True))


def any_of(patterns: Sequence[str]) -> str:
    """One expression for them all, which matches nothing when there are none."""
    return f"(?:{'|'.join(patterns) or '(?!)'})"


def phrase(patterns: Sequence[str]) -> re.Pattern[str]:
    """Matches whole words only."""
    return re.compile(rf"(?<!\S){any_of(patterns)}(?!\S)")


def _merged(base: Any, change: Any, extend: bool) -> Any:
    if isinstance(change, dict):
        base = base or {}
        return base | {key: _merged(base.get(key), value, extend) for key, value in change.items()}
    return (*(base or ()), *change) if extend and isinstance(change, tuple) else change
