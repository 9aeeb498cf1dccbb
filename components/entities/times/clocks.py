"""Finds times of day. The words are English; the digits are any language's."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from duologue.agent.core.languages import language_data
from duologue.components.entities.amounts import is_pronoun
from duologue.components.entities.numerals import Numerals
from duologue.components.entities.times.almanac import WEEKDAY
from duologue.components.entities.times.pieces import MIDNIGHT, NOON, Clock, Expected, Piece
from duologue.components.entities.times.translating import is_translated

PARTS_OF_DAY = {
    "morning": (4, 12),
    "lunchtime": (12, 14),
    "afternoon": (12, 19),
    "evening": (18, 24),
    "night": (18, 24),
}
COUNTED = (
    r"%|(?:more )?(?:people|persons?|ppl|pax|guests?|adults?|child(?:ren)?|kids?|seats?|tickets?"
    r"|stops?|stars?|times?|points?|percent|dollars?|euros?|pounds?|bucks|miles?|km|kg|degrees?"
    r"|sec(?:ond)?s?|min(?:ute)?s?|hours?|days?|nights?|weeks?|months?|years?|bus(?:es)?|items?)"
    r"|of (?:us|them|the|my|your)|(?!(?:to|from|at|on|for) )(?:[a-z]+ )?"
    r"(?:st|street|rd|road|ave|avenue|lane|floor)"
)
"""Words that show the number before them to be no time."""

_CLOCK = re.compile(
    r"(?:(?<![a-z\d$€£#.,:/])|(?<=\D[,:]))"
    r"(?:(?P<offset>half|(?:a )?quarter|\d\d?(?: min(?:ute)?s?)?)"
    r" (?P<way>past|after|to|till?|before) |(?P<british>half) )?"
    r"(?:(?P<named>noon|mid[- ]?day|mid[- ]?night)|(?P<hour>\d\d?)"
    r"(?:(?P<mark>[:.h]| oh? | |)(?P<minute>[0-5]\d|(?:(?<=o )|(?<=oh ))\d)"
    r"(?:(?<=:\d\d):(?P<second>[0-5]\d))?)?)"
    r"(?P<oclock> ?o'? ?clock| ?(?:hrs|h|uhr)\b| noon| midnight)?"
    r"(?: ?(?P<half>[ap])(?: ?\. ?m\b(?: ?\.)?| ?m\b|(?<=\d[ap])\b))?"
    r"(?P<ish>-? ?ish)?(?![a-z\d]|[.,:/]\d)"
)
_CUE = r"at|@|by|around|before|after|until|till?|(?:at|for|by) (?:about|approx\w*|roughly)"
_CUE_ELSEWHERE = r"om|alle|kl\.?"
_LABEL = r"the|route|bus|line|number|no\.?|platform|stop|room|(?:table|party|group) (?:for|of)"


def clocks(message: Numerals, expected: Expected, dates: Iterable[Piece]) -> Iterator[Piece]:
    """The digits of `dates` are left alone."""
    letters = list(message.text)
    for date in dates:
        letters[date.start : date.end] = "|" * (date.end - date.start)
    text, at = "".join(letters), 0
    while found := _CLOCK.search(text, at):
        if found["way"] and not _is_offset(message, found, expected):
            # The "5 to 9" of "from 5 to 9" is two hours.
            found = _CLOCK.match(text, found.start(), found.start("way")) or found
        at = found.end()
        if clock := _clock(found, message.language):
            piece = _zoned(message, Piece(*found.span(), clock=clock), clock)
            if piece.end == found.end() and not _is_marked(message, found, expected):
                if message.after(found.end(), COUNTED) or message.before(found.start(), _LABEL):
                    continue
                if is_pronoun(message, *found.span()):
                    continue
                piece = replace(piece, weak=not _is_implied(message, found, expected))
            yield piece


def ends_of_day(message: Numerals) -> Iterator[Piece]:
    day = rf"today|tomorrow|(?:this |next )?(?:{WEEKDAY})"
    ends = rf"\b(?:the )?(?:eod|end of (?:the )?day|end of(?: the)?(?= (?:{day})))\b"
    for found in re.finditer(ends, message.text):
        yield Piece(*found.span(), clock=Clock(23, 59))


def _zoned(message: Numerals, piece: Piece, clock: Clock) -> Piece:
    zones = language_data("en", "times.yml")["zones"]
    if named := message.after(piece.end, rf"\(?({'|'.join(zones)})\)?(?![+-]\d)"):
        zone = next(zones[name] for name in zones if re.fullmatch(name, named[1]))
    elif named := message.after(piece.end, r"(?:utc|gmt)([+-])(1[0-2]|0?\d)(?!:)"):
        # In these names the sign is POSIX's, the reverse of the usual one.
        zone = f"Etc/GMT{'-' if named[1] == '+' else '+'}{int(named[2])}"
    else:
        return piece
    return replace(piece, end=named.end(), clock=replace(clock, zone=zone))


def parts_of_day(message: Numerals, expected: Expected) -> Iterator[Piece]:
    for found in re.finditer(
        rf"\b(in the |at )?(?:early |late )?({'|'.join(PARTS_OF_DAY)})\b", message.text
    ):
        if found[1] or not message.before(found.start(), r"good|\d|a|per|each|every"):
            weak = not found[1] and expected != "time"
            yield Piece(*found.span(), hours=PARTS_OF_DAY[found[2]], weak=weak)


def _is_offset(message: Numerals, found: re.Match[str], expected: Expected) -> bool:
    if not found["offset"].isdigit() or found["way"] == "past":
        return True
    return (
        found["offset"] in ("5", "10", "20", "25")
        and not message.after(found.end(), COUNTED)
        and not found["minute"]
        and not message.before(found.start(), r"from|between|route|bus|the")
        and bool(
            expected == "time"
            or message.is_spelt(found.start())
            or message.before(found.start(), _CUE)
        )
    )


def _clock(found: re.Match[str], language: str) -> Clock | None:
    named = re.sub("[- ]", "", found["named"] or found["oclock"] or "")
    hour = int(found["hour"]) if found["hour"] else 12
    minute = int(found["minute"] or 0)
    half = found["half"] or {"midnight": "a", "noon": "p"}.get(named, found["named"] and "p")
    if hour > MIDNIGHT or (half == "a" and hour > NOON):
        return None
    ambiguous = not half and 1 <= hour <= NOON and not found["hour"].startswith("0")
    if (
        not (language == "en" or is_translated(language))
        or found["mark"] == "h"
        or named in ("h", "hrs")
    ):
        ambiguous = False
    if half and hour <= NOON:
        hour = hour % 12 + (12 if half == "p" else 0)
    if named == "midnight":
        hour = 24
    if offset := found["offset"] or found["british"]:
        shift = 30 if "half" in offset else 15 if "quarter" in offset else int(offset.split()[0])
        backwards = found["way"] in ("to", "til", "till", "before")
        hour, minute = divmod(hour * 60 + minute + (-shift if backwards else shift), 60)
    grain = "second" if found["second"] else "minute" if found["minute"] or offset else "hour"
    return Clock(hour, minute, int(found["second"] or 0), grain, ambiguous)


def _is_marked(message: Numerals, found: re.Match[str], expected: Expected) -> bool:
    """Whether the words could be nothing but a time."""
    if found["half"] and found[0][-1] in "ap" and not found["minute"]:
        return bool(message.before(found.start(), _CUE))  # "Flat 7a", "50p".
    if found["named"] or found["half"] or found["mark"] in (":", "h"):
        return True
    if found["oclock"]:
        # "2 hrs" is a duration.
        lasts = found["oclock"].strip() in ("h", "hrs") and not found["minute"]
        return not lasts
    padded = (
        found["hour"].startswith("0")
        and found["mark"] in ("", ".")
        and len(found[0]) >= len("0900")
    )
    return padded and expected != "other"


def _is_implied(message: Numerals, found: re.Match[str], expected: Expected) -> bool:
    if expected == "time":
        return True
    if message.language != "en" and not is_translated(message.language):
        return bool(message.before(found.start(), _CUE_ELSEWHERE))
    if found["ish"]:
        return expected != "other"
    if found["way"] or found["british"]:
        return found["way"] != "to" or expected != "other" or not found["offset"].isdigit()
    if found["minute"] and found["mark"].startswith(" ") and message.is_spelt(found.start()):
        return expected != "other"
    run_together = found["minute"] and not found["mark"]
    only_at = run_together or expected == "other"
    return bool(message.before(found.start(), r"at|@|at (?:about|around)" if only_at else _CUE))
