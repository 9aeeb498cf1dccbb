"""What follows from a language and its region, as in `en-GB`. The facts are Babel's."""

from functools import cache
from typing import TYPE_CHECKING

from duologue.agent.core.languages import language_code

if TYPE_CHECKING:
    from babel import Locale

PLAIN_ENGLISH = "en"
"""With no region it could be any, so nothing is looked up for it."""


@cache
def locale_of(language: str) -> "Locale":
    from babel import Locale, UnknownLocaleError

    for name in (language, language_code(language)):
        try:
            return Locale.parse(name.replace("-", "_"))
        except (UnknownLocaleError, ValueError):
            continue
    return Locale(PLAIN_ENGLISH)


@cache
def is_day_first(language: str) -> bool | None:
    if language == PLAIN_ENGLISH:
        return None
    pattern = locale_of(language).date_formats["short"].pattern
    return bool(pattern.index("d") < pattern.index("M"))


@cache
def decimal_mark(language: str) -> str:
    if language == PLAIN_ENGLISH:
        return "."
    return "," if locale_of(language).number_symbols["latn"]["decimal"] == "," else "."


@cache
def region_of(language: str) -> str | None:
    """Where the language names none, the likeliest: DE for German."""
    if language == PLAIN_ENGLISH:
        return None
    from babel.core import get_global

    locale = locale_of(language)
    likely = get_global("likely_subtags").get(locale.language, "")
    return locale.territory or likely.rpartition("_")[2] or None


@cache
def currency_of(language: str) -> str | None:
    if (region := region_of(language)) is None:
        return None
    from babel.numbers import get_territory_currencies

    return next(iter(get_territory_currencies(region)), None)
