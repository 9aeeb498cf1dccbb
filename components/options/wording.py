"""A language's ways of answering. Without a file for it, no pattern ever matches."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

import snowballstemmer

from duologue.agent.core.languages import language_code, language_data
from duologue.agent.core.plugins import PluginSettings
from duologue.components.entities.numerals import Numerals

_NEVER = "(?!)"
WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")


class Wording(PluginSettings):
    language: str
    stemmer: str | None = None
    minor_words: frozenset[str] = frozenset()
    usual_aliases: Mapping[str, tuple[str, ...]] = {}
    yes: str = _NEVER
    no: str = _NEVER
    after_poles: str = _NEVER
    interjections: str = _NEVER
    negators: str = _NEVER
    not_negators: str = _NEVER
    rejections: str = _NEVER
    clause_ends: str = "[,;.!?]"
    joiners: str = "[,;+&/]"
    list_ends: str = _NEVER
    contrasts: str = _NEVER
    exceptions: str = _NEVER
    everything: str = _NEVER
    nothing: str = _NEVER
    positions: tuple[str, ...] = ()
    last: str = _NEVER
    position_words: str = _NEVER
    position_marks: str = _NEVER
    below: str = "<"
    above: str = ">"
    up_to: str = "≤"
    from_on: str = "≥"
    or_more: str = r"\+"
    or_less: str = _NEVER
    between: str = "-|–"
    per: str = _NEVER
    every: str = _NEVER
    periods: Mapping[str, int] = {}
    less_often: str = _NEVER
    frequency_words: tuple[tuple[str, str], ...] = ()
    implied_units: Mapping[str, str] = {}
    numbers: Mapping[str, str] = {}
    durations: Mapping[str, int] = {}
    units: str = _NEVER
    persons: Mapping[str, str] = {}
    statements: tuple[tuple[str, str], ...] = ()
    later: str = _NEVER
    back: str = _NEVER
    withdrawal: str = _NEVER
    additions: str = _NEVER
    removals: str = _NEVER
    second_thoughts: str = _NEVER
    question_number: str = _NEVER

    def plain(self, text: str) -> str:
        """As the patterns expect it."""
        return Numerals.of(text, self.language).text.strip(" .!?")

    def stems(self, words: Sequence[str]) -> list[str]:
        # A stemmer holds state, so threads can't share one.
        stemmer = snowballstemmer.stemmer(self.stemmer) if self.stemmer else None
        return list(stemmer.stemWords(words) if stemmer else words)

    def statement(self, question: str) -> str:
        """ "Do you tan?" as "I tan."."""
        sentences = re.findall(r"[^.!?\n]+[.!?]?", question) or [question]
        asked = next((one for one in sentences if one.endswith("?")), sentences[0])
        text = WORD.sub(
            lambda word: self.persons.get(word[0].lower(), word[0]),
            asked.replace("’", "'").strip(" .!?"),
        )
        text = text if text.startswith("I ") else text[:1].lower() + text[1:]
        for pattern, template in self.statements:
            if found := re.fullmatch(f"(?:[^,]*, )??(?:{pattern})", text, re.IGNORECASE):
                text = found.expand(template)
                break
        return f"{text[:1].upper()}{text[1:]}."


@cache
def wording_of(language: str) -> Wording:
    code = language_code(language)
    return Wording(language=code, **language_data(language, "options.yml"))
