"""Rewords another language's dates in the English grammar's terms, so that one grammar reads all.

A language's `times.yml` lists the rewordings in order. Each gives its result in capitals, which
later ones can match and none can mistake for the language's own words.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from duologue.agent.core.languages import language_data
from duologue.agent.core.words import fold
from duologue.components.entities.numerals import Numerals

_PART = re.compile(r"<(\w+)>")
_LEFT_OVER = re.compile(r"(?<![^\W_])[^\W\dA-Z_]+(?:'[^\W\dA-Z_]*)?")


def is_translated(language: str) -> bool:
    return "rewordings" in language_data(language, "times.yml")


def in_english(message: Numerals) -> Numerals:
    if not is_translated(message.language):
        return message
    plain = "".join(c if c in "ºª°" else (fold(c) or c)[0] for c in message.text)
    message = replace(message, text=plain)
    for pattern, english in _rewordings(message.language):
        message = message.reworded(pattern, english)
    # "An" and "die" are no English words here.
    message = message.reworded(_LEFT_OVER, "_")
    return replace(message, text="".join(c.lower()[0] for c in message.text))


@cache
def _rewordings(language: str) -> list[tuple[re.Pattern[str], str]]:
    data = language_data(language, "times.yml")
    parts = {**language_data("en", "times.yml")["parts"], **data.get("parts", {})}
    pairs = [*data.get("names", {}).items(), *_names(language), *data["rewordings"].items()]
    return [
        (
            re.compile(rf"(?<!\w)(?:{_PART.sub(lambda p: f'(?:{parts[p[1]]})', source)})(?!\w)"),
            english,
        )
        for source, english in pairs
    ]


def _names(language: str) -> Iterator[tuple[str, str]]:
    """Months and weekdays. A short one counts only beside a number: "mar" and "so" are words."""
    from babel.dates import get_day_names, get_month_names

    for names_in in (get_month_names, get_day_names):
        english, short = names_in("wide", locale="en"), names_in("abbreviated", locale=language)
        for number, name in names_in("wide", locale=language).items():
            brief = fold(short[number]).rstrip(".")
            brief = f"(?:{brief}|{brief[:3]})"
            after_a_day = r"(?:(?<=\d[-/. ])|(?<=\d\. )|(?<=\d de ))"
            beside = rf"{after_a_day}{brief}\.?|{brief}\.?(?=[-/ ]\d)|{brief}\.(?= \w)"
            yield f"{fold(name)}|{beside}", english[number].upper()
