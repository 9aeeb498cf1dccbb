"""Joins the pieces of a time, and resolves them into Duckling's values and intervals."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from duologue.agent.core.messages import Entity
from duologue.components.entities.numerals import Numerals
from duologue.components.entities.times.clocks import (
    PARTS_OF_DAY,
    clocks,
    ends_of_day,
    parts_of_day,
)
from duologue.components.entities.times.dates import Dates
from duologue.components.entities.times.days import Days
from duologue.components.entities.times.pieces import (
    MIDNIGHT,
    NOON,
    UNSURE,
    Clock,
    Expected,
    Period,
    Piece,
    Tense,
    floor,
    step,
)
from duologue.components.entities.times.translating import in_english, is_translated
from duologue.components.entities.times.weekdays import with_weekdays

_JOINS = re.compile(
    r"[,.]? ?-?(?:(?:at|@|on|of|by|around|about|at about|at around|for|om|alle|kl\.?) ){0,2}"
)
_LEADS_TO_RANGE = re.compile(r",? (?:between|from) ")
_RANGE = re.compile(r" ?[-–] ?| (?:to|until|till?|through|thru) ")
_UNABLE = r"(?:can'?t|can ?not|won'?t|(?:don'?t|do not) want to)(?: [a-z]+){1,4}"
_REFUSED = r"(?:not|n't|instead of|rather than)(?: on| for| at)?"
_UNREAD_BEFORE = (
    r"((?:hour|day|night|week|fortnight|month|year)s? (?:after|before|prior to)"
    r"|(?:end|start|beginning|middle|week) of|following|previous|every)(?: the)?"
)
_UNREAD_AFTER = (
    r",? ?(?:of |in )?((?:1[7-9]|20)\d\d|week|fortnight|ago|(?:after|before) (?:next|last)|ist"
    r"|(?:next|last) (?:week|month|year)|(?!the|this|that|any|what|some|on|in)[a-z]+ time|utc|gmt)"
)
_SMALL_HOURS = range(6)
_YEARS = range(1700, 2300)
_EARLIEST_MEANT = 7
"""On another day, a bare hour before this one is in the afternoon."""


def times(
    message: Numerals, now: datetime, expected: Expected, tense: Tense = None
) -> Iterator[Entity]:
    message = in_english(message)
    pieces = _joined(message, _pieces(message, now, expected, tense))
    pieces = _doubted(message, pieces)
    days = [p for p in pieces if _is_day(p) and not p.weak and not p.clock]
    # A lone day in a message is the day of an hour stated elsewhere in it.
    context = days[0] if len(days) == 1 and not message.before(days[0].start, _REFUSED) else None
    if context and context.period and context.period.first.date() < now.date():
        context = None
    position = 0
    while position < len(pieces):
        piece, following = pieces[position], pieces[position + 1 : position + 3]
        position += 1
        if len(following) > 1 and _is_day(piece) and not piece.clock:
            lead = _LEADS_TO_RANGE.fullmatch(message.text, piece.end, following[0].start)
            if (
                lead
                and following[0].clock
                and _is_range(message, following[0], following[1], expected)
            ):
                yield _range(message, _union(piece, following[0]), following[1], now)
                position += 2
                continue
        if following and _is_range(message, piece, following[0], expected):
            yield _range(message, piece, following[0], now)
            position += 1
        elif not piece.weak:
            yield _single(message, piece, context, now)


def _pieces(message: Numerals, now: datetime, expected: Expected, tense: Tense) -> list[Piece]:
    calendar, days = Dates(message, now, expected, tense), Days(message, now, expected, tense)
    if message.language == "en" or is_translated(message.language):
        dates = _longest([*calendar.in_words(), *calendar.in_digits(), *days.in_words()])
        dates = _longest([*dates, *days.counted(dates), *parts_of_day(message, expected)])
        dates = with_weekdays(dates, message.text, days.today)
        sure = (date for date in dates if not date.weak)
        found = [*dates, *ends_of_day(message), *clocks(message, expected, sure)]
    else:
        from duologue.components.entities.times.other_languages import in_words

        dates = list(calendar.in_digits())
        found = [*dates, *clocks(message, expected, dates)]
        found += in_words(
            message, now, [piece for piece in found if piece.clock and not piece.weak]
        )
    return [
        piece
        for piece in _longest(found)
        if (
            piece.period.first.year in _YEARS
            if piece.period
            else piece.hours or piece.clock or piece.instant
        )
    ]


def _doubted(message: Numerals, pieces: list[Piece]) -> list[Piece]:
    """Unread words of the calendar beside a time might change it, so it is to be read back."""
    read = {at for piece in pieces if not piece.weak for at in range(piece.start, piece.end)}

    def is_unread(words: re.Match[str] | None) -> bool:
        return words is not None and read.isdisjoint(range(*words.span(1)))

    return [
        replace(piece, confidence=min(piece.confidence, UNSURE))
        if is_unread(message.before(piece.start, _UNREAD_BEFORE))
        or is_unread(message.after(piece.end, _UNREAD_AFTER))
        else piece
        for piece in pieces
    ]


def _longest(pieces: list[Piece]) -> list[Piece]:
    """In order, and of those that overlap the longest."""
    taken: set[int] = set()
    kept = []
    for piece in sorted(pieces, key=lambda piece: (piece.weak, piece.start - piece.end)):
        if taken.isdisjoint(places := range(piece.start, piece.end)):
            taken.update(places)
            kept.append(piece)
    return sorted(kept, key=lambda piece: piece.start)


def _is_day(piece: Piece) -> bool:
    return piece.period is not None and piece.period.grain == "day" and not piece.period.until


def _joined(message: Numerals, pieces: list[Piece]) -> list[Piece]:
    joined: list[Piece] = []
    for piece in pieces:
        if joined and _belong_together(message, joined[-1], piece):
            joined[-1] = _union(joined[-1], piece)
        else:
            joined.append(piece)
    return joined


def _belong_together(message: Numerals, left: Piece, right: Piece) -> bool:
    gap = message.text[left.end : right.start]
    if not _JOINS.fullmatch(gap) or left.instant or right.instant:
        return False
    if (
        (left.period and right.period)
        or (left.clock and right.clock)
        or (left.hours and right.hours)
    ):
        return False
    if any(piece.period and not _is_day(piece) for piece in (left, right)):
        return False
    if "," in gap and message.before(left.start, _REFUSED):
        return False
    for piece, other in ((left, right), (right, left)):
        if piece.weak and piece.clock and piece.clock.grain == "hour":
            # "For 2 tonight" and "tomorrow for 2" count people; "7 in the evening" does not.
            part_of_day = message.after(
                piece.end, r",? ?(?:(?:in the|at|this|tomorrow|early) \w+|tonight)"
            )
            says_which = part_of_day and re.search(
                "morning|afternoon|evening|night", part_of_day[0]
            )
            counts = (
                message.before(piece.start, "for")
                and "in the" not in message.text[other.start : other.end]
            )
            if counts or not (says_which or (piece is right and gap == " ")):
                return False
    return not (left.weak and right.weak) or bool(left.period and right.hours)


def _union(left: Piece, right: Piece) -> Piece:
    return Piece(
        left.start,
        right.end,
        left.period or right.period,
        left.hours or right.hours,
        left.clock or right.clock,
        confidence=min(left.confidence, right.confidence),
    )


def _is_range(message: Numerals, left: Piece, right: Piece, expected: Expected) -> bool:
    if bool(left.clock) != bool(right.clock) or not (left.clock or (left.period and right.period)):
        return False
    if message.text[left.end : right.start] == " and ":
        return bool(message.before(left.start, "between")) and not (
            left.weak and right.weak and expected == "other"
        )
    moved = message.before(left.start, r"(?:change|move|switch|reschedule)\w*(?: \w+){0,3}")
    linked = _RANGE.fullmatch(message.text, left.end, right.start)
    dated = left.period and right.period
    return bool(linked and not moved and (dated or not (left.weak and right.weak)))


def _single(message: Numerals, piece: Piece, context: Piece | None, now: datetime) -> Entity:
    placed = piece
    if context and not piece.period and not piece.instant:
        placed = replace(piece, period=context.period, hours=piece.hours or context.hours)
    first, until, grain = _resolve(placed, now)
    start = piece.start
    if bound := message.before(start, r"(after|since|later than)|before|until|till?|earlier than"):
        refused = message.before(bound.start(), "no|not")
        unable = message.before(bound.start(), _UNABLE)
        side = "from" if bool(bound[1]) != bool(refused or unable) else "to"
        if bound[1] == "since" and piece.period and first.date() > now.date():
            first = _last_time(message.text[start : piece.end], first, now)
        start, shape = (refused or bound).start(), _interval(now, grain, **{side: first})
    elif until:
        shape = _interval(now, grain, **{"from": first, "to": until})
    else:
        shape = {**_point(first, grain, now), "type": "value"}
    return _entity(message, start, piece.end, shape, [piece], bool(placed.hours))


def _last_time(said: str, upcoming: datetime, now: datetime) -> datetime:
    """What "since Monday" or "since March" means, where the plain words look ahead."""
    if re.search(r"\d{4}|next|tom", said):
        return upcoming
    earlier: datetime = upcoming - step("week" if said.endswith("day") else "year")
    return earlier


def _range(message: Numerals, left: Piece, right: Piece, now: datetime) -> Entity:
    opening = replace(left, period=left.period or right.period, hours=left.hours or right.hours)
    if left.clock and right.clock and left.clock.ambiguous and not right.clock.ambiguous:
        # In "3 to 5pm" the start is the last such hour before the end.
        hour = right.clock.hour - (right.clock.hour - left.clock.hour) % 12
        opening = replace(opening, clock=replace(left.clock, hour=hour % 24, ambiguous=False))
    if right.clock and right.clock.zone:
        left = replace(left, confidence=UNSURE)  # The hours stay as they were said.
    first, _, grain = _resolve(opening, now)
    if right.clock and not (left.period and right.period):
        closings = _occurrences(right.clock, floor(first, "day"), days=2)
        last, last_grain = next(m for m in closings if m > first), right.clock.grain
    else:
        last, _, last_grain = _resolve(right, now)
        if last < first and last_grain in ("day", "month"):
            weekly = message.text[right.start : right.end].endswith("day")
            if weekly:
                last += step("week")
            else:
                first -= step("year")
    grain = "minute" if "minute" in (grain, last_grain) else last_grain
    # Duckling's intervals end one grain after what was said.
    shape = _interval(now, grain, **{"from": first, "to": last + step(grain)})
    lead = message.before(left.start, "between|from")
    settled = bool(opening.hours) or not (opening.clock and opening.clock.ambiguous)
    return _entity(
        message, lead.start() if lead else left.start, right.end, shape, [left, right], settled
    )


def _resolve(piece: Piece, now: datetime) -> tuple[datetime, datetime | None, str]:
    """The start, the end if it is an interval, and the grain."""
    if piece.instant:
        return piece.instant[0], None, piece.instant[1]
    if piece.clock and piece.clock.zone:
        zone, local = ZoneInfo(piece.clock.zone), replace(piece.clock, zone=None)
        there, _, grain = _resolve(replace(piece, clock=local), now.astimezone(zone))
        return there.replace(tzinfo=zone).astimezone(now.tzinfo).replace(tzinfo=None), None, grain
    wall = now.replace(tzinfo=None)
    period = piece.period
    if period and period.or_today and (piece.clock or piece.hours):
        today = _resolve(replace(piece, period=Period(floor(wall, "day"))), now)
        if (today[1] or today[0]) >= wall:
            return today
    day = period.first if period else floor(wall, "day")
    if piece.clock:
        return _hour_meant(piece.clock, piece.hours, period, wall), None, piece.clock.grain
    if piece.hours:
        first, until = (day + timedelta(hours=hour) for hour in piece.hours)
        late = step("day", int(not period and until <= wall))
        return first + late, until + late, "hour"
    return day, period.until if period else None, period.grain if period else "day"


def _occurrences(clock: Clock, day: datetime, days: int) -> list[datetime]:
    hours = (clock.hour % 12, clock.hour % 12 + 12) if clock.ambiguous else (clock.hour,)
    return [
        day + timedelta(days=later, hours=hour, minutes=clock.minute, seconds=clock.second)
        for later in range(days)
        for hour in hours
    ]


def _hour_meant(
    clock: Clock, hours: tuple[int, int] | None, period: Period | None, wall: datetime
) -> datetime:
    if clock.ambiguous and hours:
        hour = clock.hour % 12
        after_midnight = hours[1] == MIDNIGHT and hour < PARTS_OF_DAY["morning"][0]
        early_lunch = hour == NOON - 1 < hours[1] <= PARTS_OF_DAY["lunchtime"][1]
        shift = MIDNIGHT if after_midnight else 0 if hours[0] < NOON or early_lunch else NOON
        clock = replace(clock, hour=hour + shift, ambiguous=False)
    today = floor(wall, "day")
    options = _occurrences(clock, period.first if period else today, days=1 if period else 2)
    if not clock.ambiguous:
        return next((m for m in options if m + step(clock.grain) > wall), options[0])
    if not period or period.first == today:
        for moment in options:
            soon = moment - wall <= timedelta(hours=2)
            if moment >= floor(wall, "minute") and (soon or moment.hour not in _SMALL_HOURS):
                return moment
        return options[-1]
    return options[0] if options[0].hour >= _EARLIEST_MEANT else options[1]


def _point(moment: datetime, grain: str, now: datetime) -> dict[str, str]:
    zoned = moment if moment.tzinfo else moment.replace(tzinfo=now.tzinfo)
    # Going through UTC moves an hour that daylight saving skips to one that exists.
    zoned = zoned.astimezone(UTC).astimezone(now.tzinfo)
    return {"value": zoned.isoformat(timespec="milliseconds"), "grain": grain}


def _interval(now: datetime, grain: str, **sides: datetime) -> dict[str, Any]:
    return {**{side: _point(at, grain, now) for side, at in sides.items()}, "type": "interval"}


def _entity(
    message: Numerals,
    start: int,
    end: int,
    shape: dict[str, Any],
    pieces: list[Piece],
    hour_is_settled: bool,
) -> Entity:
    details = {
        "values": [shape],
        **shape,
        "has_date": any(piece.period or piece.instant for piece in pieces),
        "has_time": any(piece.clock or piece.hours or piece.instant for piece in pieces),
    }
    if not hour_is_settled and any(piece.clock and piece.clock.ambiguous for piece in pieces):
        details["ambiguous_hour"] = True
    return message.entity("time", start, end, details, min(piece.confidence for piece in pieces))
