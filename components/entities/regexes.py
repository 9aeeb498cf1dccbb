"""Finds what a pack's regular expressions describe."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import regex

from duologue.agent.core.domain import Domain
from duologue.agent.core.errors import DuologueError
from duologue.agent.core.messages import Entity, Parse, Utterance
from duologue.agent.core.plugins import Component, PluginSettings, Workbench
from duologue.agent.core.words import tokenize
from duologue.components.entities.lookups import known_entities
from duologue.components.entities.merging import REGEX, merge
from duologue.components.entities.slots import asked_for

_SECONDS_A_PATTERN = 0.1

log = logging.getLogger(__name__)


class Patterns:
    """Named regular expressions, none of which can hold up a message for long."""

    def __init__(self, regexes: Mapping[str, Sequence[str]], case_sensitive: bool = False) -> None:
        self._patterns = []
        for name, sources in regexes.items():
            for source in sources:
                try:
                    pattern = regex.compile(source, 0 if case_sensitive else regex.IGNORECASE)
                except regex.error as error:
                    raise DuologueError(
                        f"The regex {name!r} has a pattern that can't be read, {source!r}: "
                        f"{error}. Put a backslash before a character that is meant literally."
                    ) from error
                self._patterns.append((name, pattern))

    def find(self, text: str) -> Iterator[tuple[str, int, int]]:
        """The name and span of each match that cuts no word in two."""
        if not self._patterns:
            return
        inside = {at for token in tokenize(text) for at in range(token.start + 1, token.end)}
        for name, pattern in self._patterns:
            try:
                spans = [m.span() for m in pattern.finditer(text, timeout=_SECONDS_A_PATTERN)]
            except TimeoutError:
                log.warning(
                    "The regex %r was too slow for a message and was skipped. "
                    "Avoid repeats within repeats in %r.",
                    name,
                    pattern.pattern,
                )
                continue
            for start, end in spans:
                if text[start:end].strip() and start not in inside and end not in inside:
                    yield name, start, end


@dataclass(frozen=True)
class RegexEntities:
    domain: Domain
    patterns: Patterns

    class Settings(PluginSettings):
        case_sensitive: bool = False

    @classmethod
    def train(cls, settings: Settings, bench: Workbench, earlier: Sequence[Component]) -> None:
        """The pack's data is all that it needs."""

    @classmethod
    def load(cls, settings: Settings, bench: Workbench) -> Self:
        known = known_entities(bench.pack)
        named = {name: found for name, found in bench.pack.nlu.regexes.items() if name in known}
        return cls(bench.pack.domain, Patterns(named, settings.case_sensitive))

    def understand(self, utterance: Utterance, parse: Parse) -> Parse:
        found = [
            Entity(name, utterance.text[start:end], start, end, extractor=REGEX)
            for name, start, end in self.patterns.find(utterance.text)
        ]
        return merge(parse, found, asked_for(self.domain, utterance.requested_slots))
