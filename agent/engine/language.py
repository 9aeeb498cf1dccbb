"""The engine's own wording and word lists, by language."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from duologue.agent.core.domain import Response
from duologue.agent.core.languages import language_data, language_path
from duologue.agent.pack.reader import read_responses

_NEVER = "(?!)"


@dataclass(frozen=True)
class Words:
    positions: Sequence[str] = ()
    last: str = ""
    pick: str = _NEVER
    request: str = _NEVER

    def position_in(self, said: str, count: int) -> int:
        """2 for "the second one"; 0 where the text picks nothing."""
        match = re.fullmatch(self.pick, said)
        word = (match["position"] or match["number"]) if match else ""
        if word in self.positions:
            return self.positions.index(word) + 1
        return int(word) if word.isdecimal() else count if word and word == self.last else 0

    def is_request(self, text: str) -> bool:
        """Whether the text is worded as a question or a request, rather than as an answer."""
        said = text.strip().casefold()
        return said.endswith(("?", "？", "؟")) or bool(re.match(self.request, said[:80]))


@cache
def words_of(language: str) -> Words:
    return Words(**language_data(language, "words.yml"))


@cache
def built_in_responses(language: str) -> Mapping[str, tuple[Response, ...]]:
    return read_responses(language_path(language, "responses.yml"))
