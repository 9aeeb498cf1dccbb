"""Sentences whose words have levels of expertise, or one of whose words has a complexity."""

import re
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from duologue.agent.core.records import read_records

_SHAPE = (
    'Each line is {"text", "entities": [{"entity": "level2", "start", "end"}]} with levels from 0 '
    'to 3, or {"text", "word", "complexity"} with a complexity from 0 to 1.'
)
_CONFIG = ConfigDict(frozen=True, coerce_numbers_to_str=True, defer_build=True)


class LevelSpan(BaseModel):
    model_config = _CONFIG

    entity: str = Field(pattern=r"(?i)^(level[ _-]?)?[0-3]$")
    start: int
    end: int

    @property
    def level(self) -> int:
        return int(self.entity[-1])


class LevelledText(BaseModel):
    model_config = _CONFIG

    text: str
    entities: tuple[LevelSpan, ...] | None = None
    word: str | None = Field(default=None, min_length=1)
    complexity: float | None = Field(default=None, ge=0, le=1)

    @model_validator(mode="after")
    def _is_labelled(self) -> Self:
        if self.entities is None and (self.word is None or self.complexity is None):
            raise ValueError("the row has no labels")
        if not all(0 <= span.start < span.end <= len(self.text) for span in self.entities or ()):
            raise ValueError("an entity's offsets are no part of the text")
        return self

    def in_context(self, characters: int = 40) -> tuple[str, int, int]:
        """The rated word with the whole words near it, and its offsets there."""
        word = re.escape(self.word or "")
        found = re.search(rf"(?<!\w){word}(?!\w)", self.text, re.IGNORECASE)
        if found is None:
            return self.word or "", 0, len(self.word or "")
        before, after = self.text[: found.start()], self.text[found.end() :]
        if len(before) > characters:
            before = before[-characters:].partition(" ")[2]
        if len(after) > characters:
            after = after[:characters].rpartition(" ")[0]
        return before + found[0] + after, len(before), len(before) + len(found[0])


def read_levelled(path: Path) -> list[LevelledText]:
    return read_records(path, LevelledText, _SHAPE, ("text", "word", "complexity"))
