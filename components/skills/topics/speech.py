"""Puts a reply together from lines that this user has not heard."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from zlib import crc32

from duologue.components.skills.topics.memory import Memory
from duologue.components.skills.topics.settings import Lines

_FIELD = re.compile(r"\{(\w+)\}")


def digest(line: str) -> str:
    return f"{crc32(line.encode(errors='replace')) >> 8:06x}"


@dataclass
class Speech:
    wording: Mapping[str, Lines]
    memory: Memory
    random: Random
    lines: list[str] = field(default_factory=list)

    def is_new(self, line: str) -> bool:
        return digest(line) not in self.memory.said

    def say(self, line: str) -> None:
        self.lines.append(line[:1].upper() + line[1:])
        self.strike(line)

    def strike(self, line: str) -> None:
        """Counts it as said."""
        self.memory.said = f"{self.memory.said.replace(digest(line), '')} {digest(line)}"

    def first_new(self, lines: Iterable[str | None]) -> bool:
        """Says the first that is new, if any is."""
        line = next(filter(self.is_new, filter(None, lines)), None)
        if line:
            self.say(line)
        return bool(line)

    def may(self, wording: str, **values: str) -> bool:
        """For a remark that the reply can do without."""
        lines = self.wording[wording]
        # A line is heard as the same whatever fills it, so unused ones come first.
        turns = sorted(self.random.sample(lines, len(lines)), key=self._last_said)
        chosen = next((line for line in turns if self.is_new(_filled(line, values))), None)
        if chosen:
            self.strike(chosen)
            self.say(_filled(chosen, values))
        return bool(chosen)

    def must(self, wording: str, **values: str) -> None:
        if not self.may(wording, **values):
            self.one_of([_filled(line, values) for line in self.wording[wording]])

    def one_of(self, lines: Iterable[str]) -> None:
        """The first that is new. Once all have been heard, the one heard longest ago."""
        self.say(min(lines, key=self._last_said))

    def _last_said(self, line: str) -> int:
        return self.memory.said.find(digest(line))


def _filled(line: str, values: Mapping[str, str]) -> str:
    return _FIELD.sub(lambda gap: values.get(gap[1], gap[0]), line)
