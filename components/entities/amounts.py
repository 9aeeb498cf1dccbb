"""Numbers, ordinals, and numbers with units."""

import re
from collections.abc import Iterator
from typing import Any

from duologue.agent.core.locales import currency_of
from duologue.agent.core.messages import Entity
from duologue.components.entities.numerals import NUMBER, Numerals, tidy

_SCALES = {
    "k": 1e3, "grand": 1e3, "lakh": 1e5, "lakhs": 1e5, "lac": 1e5, "lacs": 1e5, "crore": 1e7,
    "crores": 1e7, "mn": 1e6, "mio": 1e6, "mill": 1e6, "bn": 1e9, "mrd": 1e9, "100": 1e2,
    "1000": 1e3, "1000000": 1e6, "1000000000": 1e9, "million": 1e6, "millions": 1e6,
    "millionen": 1e6, "millones": 1e6, "milhões": 1e6,
}  # fmt: skip
_SCALES_OF_MONEY = {"m": 1e6, "mm": 1e6, "mil": 1e6, "b": 1e9}
"""Anywhere else they are metres and the like."""
_PRONOUN_ONE = (
    r"the|this|that|which|no|any|every|some|each|another|other|next|last|first|1st|2nd|3rd|same"
    r"|previous|(?:the|an?|that|this|my|your) (?!(?:is|was|for|to|at|number) )\w+"
)
_CURRENCIES = {
    "$": r"\$|d[oó]ll?are?s?|bucks?",
    "USD": r"usd|us\$|us dollars?",
    "AUD": r"aud|a\$",
    "CAD": r"cad|c\$",
    "EUR": r"€|eur|euros?",
    "£": r"£|pounds?|quid|libras?|pfund",
    "GBP": r"gbp",
    "INR": r"₹|inr|rs\.?|rupees?",
    "JPY": r"¥|jpy|yen|円",
    "CHF": r"chf|francs?",
    "CNY": r"cny|rmb|yuan|元",
    "BRL": r"r\$|brl|reais",
    "NOK": r"nok",
    "SEK": r"sek",
    "DKK": r"dkk",
    "cent": r"¢|cents?|pence|centavos?|c[eé]ntim[oe]s?",
}
_ANY_CURRENCY = "|".join(_CURRENCIES.values())
UNITS = {
    "amount-of-money": _CURRENCIES,
    "distance": {
        "kilometre": r"kms?|kilomet(?:er|re)s?",
        "metre": r"m|met(?:er|re)s?",
        "centimetre": r"cm|centimet(?:er|re)s?",
        "millimetre": r"mm|millimet(?:er|re)s?",
        "mile": r"mi|miles?",
        "yard": r"yds?|yards?",
        "foot": r"ft|foot|feet",
        "inch": r"inch(?:es)?",
    },
    "volume": {
        "millilitre": r"ml|millilit(?:er|re)s?",
        "litre": r"l|lit(?:er|re)s?",
        "gallon": r"gal|gallons?",
    },
    "temperature": {
        "celsius": r"(?:° ?|degrees? )c|(?:° ?|degrees? )?(?:celsius|centigrade)",
        "fahrenheit": r"(?:° ?|degrees? )f|(?:° ?|degrees? )?fahrenheit",
        "degree": r"°|degrees?",
    },
    "quantity": {
        "kilogram": r"kgs?|kilos?|kilograms?",
        "milligram": r"mg|milligrams?",
        "gram": r"g|grams?",
        "pound": r"lbs?|pounds?",
        "ounce": r"oz|ounces?",
        "cup": r"cups?",
    },
}
_DOLLARS = ("AUD", "CAD", "HKD", "NZD", "SGD", "ARS", "CLP", "COP", "MXN", "UYU")
_IN_GRAMS = {"kilogram": 1000, "milligram": 0.001}

SECONDS = {
    "second": 1,
    "minute": 60,
    "hour": 3600,
    "day": 86_400,
    "week": 604_800,
    "month": 2_592_000,
    "year": 31_536_000,
}
_PERIOD = r"sec(?:ond)?s?|min(?:ute)?s?|h(?:ou)?rs?|h|days?|weeks?|fortnights?|months?|y(?:ea)?rs?"
_LENGTH = re.compile(
    rf"(?:(?P<count>{NUMBER})[ -]?|\b(?P<share>half an?|half|(?:a )?quarter of an|3 quarters of an"
    rf"|a few|an?) )(?P<half>and a half )?(?P<unit>{_PERIOD})\b(?P<half_after> and a half\b)?"
)
_SHARES = {"half": 0.5, "3 quarters": 0.75, "quarter": 0.25, "few": 3}
_ONE_OR_ARTICLE = 0.5
"""The confidence in a "one" that is as likely to mean "a"."""


def numbers(message: Numerals) -> Iterator[Entity]:
    for row in re.finditer(r"(?<![\w.,])\d\d?(?:,\d\d?){2,}(?![\w.,])", message.text):
        for item in re.compile(r"\d+").finditer(message.text, *row.span()):
            yield message.entity("number", *item.span(), {"value": int(item[0]), "type": "value"})
    for start, end, value in _numbers(message):
        if not re.match(r"[a-z]", message.text[end : end + 1]) and not is_pronoun(
            message, start, end
        ):
            # In many languages "one" is also "a".
            article = value == 1 and message.language != "en" and message.is_spelt(start)
            confidence = _ONE_OR_ARTICLE if article and message.after(end, r"\w+") else 1.0
            yield message.entity(
                "number", start, end, {"value": value, "type": "value"}, confidence
            )


def ordinals(message: Numerals) -> Iterator[Entity]:
    for found in re.finditer(r"\b(\d{1,9})(?:st|nd|rd|th|er|ère|ème|e|º|ª)\b", message.text):
        if found[0] != "2nd" or not message.before(found.start(), r"an?|1|per|every"):
            details = {"value": int(found[1]), "type": "value"}
            yield message.entity("ordinal", *found.span(), details)


def measures(message: Numerals, dimension: str) -> Iterator[Entity]:
    units = UNITS[dimension]
    any_unit = "|".join(units.values())
    money = dimension == "amount-of-money"
    done = 0
    for start, end, value in _numbers(message):
        suffix = message.after(end, rf"-?(?:de |d')?({any_unit})")
        prefix = message.before(start, rf"({any_unit})") if money else None
        found = prefix if prefix and prefix.start() >= done else suffix
        if found is None or start < done:
            continue
        unit = next(name for name, written in units.items() if re.fullmatch(written, found[1]))
        start, end = min(start, found.start()), suffix.end() if suffix else end
        if money and (cents := message.after(end, rf"(?:and )?(\d\d?) (?:{_CURRENCIES['cent']})")):
            value, end = tidy(value + int(cents[1]) / 100), cents.end()
        if unit in _IN_GRAMS:
            value, unit = tidy(value * _IN_GRAMS[unit]), "gram"
        done = end
        details: dict[str, object] = {"value": value, "type": "value", "unit": unit}
        if money:
            details["currency"] = _currency(unit, message.locale)
        yield message.entity(dimension, start, end, details)


def _currency(unit: str, locale: str) -> str | None:
    """As an ISO code. A dollar is the region's own, if it has one."""
    own = currency_of(locale)
    if unit == "$":
        return own if own in _DOLLARS else "USD"
    return {"£": "GBP", "cent": own}.get(unit, unit)


def lengths_of_time(message: Numerals) -> list[tuple[int, int, int, str]]:
    """The span of each, and its length as a whole number of some unit."""
    lengths: list[tuple[int, int, int, str]] = []
    for found in _LENGTH.finditer(message.text):
        start, end = found.span()
        if found["count"]:
            count = message.number(found["count"])
        else:
            count = next((n for word, n in _SHARES.items() if word in found["share"]), 1)
        if count is None:
            continue
        count += 0.5 if found["half"] or found["half_after"] else 0
        if found["unit"].startswith("fortnight"):
            count, unit = count * 2, "week"
        else:
            initials = found["unit"][: 2 if found["unit"][0] == "m" else 1]
            unit = next(name for name in SECONDS if name.startswith(initials))
        if count != int(count):
            smaller = {"year": "month", "month": "day", "week": "day", "day": "hour"}.get(
                unit, "minute" if unit == "hour" else "second"
            )
            count, unit = count * (SECONDS[unit] // SECONDS[smaller]), smaller
        if lengths and message.text[lengths[-1][1] : start] in (" ", " and ", ", "):
            first, _, larger_count, larger = lengths[-1]
            if SECONDS[larger] > SECONDS[unit]:
                lengths.pop()
                start, count = first, count + larger_count * (SECONDS[larger] // SECONDS[unit])
        lengths.append((start, end, round(count), unit))
    return lengths


def durations(message: Numerals) -> Iterator[Entity]:
    for start, end, count, unit in lengths_of_time(message):
        if message.text[start] == "a" and message.before(start, r"wait|hang on|hold on|just|me"):
            continue
        normalized = {"value": count * SECONDS[unit], "unit": "second"}
        details: dict[str, Any] = {"value": count, unit: count, "type": "value", "unit": unit}
        yield message.entity("duration", start, end, {**details, "normalized": normalized})


def _numbers(message: Numerals) -> Iterator[tuple[int, int, int | float]]:
    # Scripts without spaces put digits straight after a letter.
    pattern = NUMBER.replace(r"(?<![\w.:/])", r"(?<![a-z\d_.:/])(?<![a-z]-)")
    done = 0
    for found in re.finditer(pattern, message.text):
        start, end = found.span()
        if start < done or (value := message.number(found[0])) is None:
            continue
        of_money = message.before(start, _ANY_CURRENCY) or message.after(
            end, rf"\w+ ?(?:{_ANY_CURRENCY})"
        )
        scales = _SCALES | (_SCALES_OF_MONEY if of_money and message.language == "en" else {})
        scale = message.after(end, "|".join(scales))
        if scale and (not scale[0][-1].isdigit() or message.is_spelt(scale.end() - 1)):
            value, end = tidy(value * scales[scale[0].strip()]), scale.end()
        if half := message.after(end, r"and a half"):
            value, end = value + 0.5, half.end()
        sign = message.before(start, r"(?<!\d )-(?! )|minus|negative")
        done = end
        yield (sign.start(), end, -value) if sign else (start, end, value)


def is_pronoun(message: Numerals, start: int, end: int) -> bool:
    """Whether this is the "one" of "the red one" or "one moment"."""
    return message.as_typed(start, end).lower() == "one" and bool(
        message.before(start, _PRONOUN_ONE)
        or message.after(end, r"moment|sec|2nd|of (?:the|my|your|those|these|them)|more thing")
    )
