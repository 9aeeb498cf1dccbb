"""Finds days, longer periods and moments counted from now. dateutil reads the calendar dates."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import UTC, datetime

from dateutil import parser
from dateutil.relativedelta import relativedelta

from duologue.components.entities.amounts import SECONDS, lengths_of_time
from duologue.components.entities.numerals import Numerals
from duologue.components.entities.times.clocks import COUNTED, PARTS_OF_DAY
from duologue.components.entities.times.pieces import Expected, Period, Piece, floor, step

_NAMES = parser.parserinfo()
_MONTH = "|".join(name.lower() for names in _NAMES.MONTHS for name in reversed(names))
_WEEKDAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun"
_YEAR = r"(?:19|20|21)\d\d"
_DAY = r"[0-3]?\d(?:st|nd|rd|th)?"
_NOT_AN_HOUR = r"(?![:.]\d| ?[ap]\.?m\b| ?o'?clock)"
_WHICH = r"this coming|this|the coming|coming|next|last|previous|past|current"
_FROM_TODAY = {
    r"(?:the )?day after tomorrow": 2,
    r"(?:the )?day before yesterday": -2,
    r"today|tonight|tonite|this (?:morning|afternoon|evening|lunchtime)": 0,
    r"tomm?orr?ow|tmrw?|2morrow|tomoz": 1,
    r"yesterday|last night": -1,
}
_HOLIDAYS = {
    r"(?:christmas|xmas) eve": (12, 24),
    r"(?:christmas|xmas)(?: day)?": (12, 25),
    r"boxing day": (12, 26),
    r"new year'?s eve": (12, 31),
    r"new year'?s(?: day)?": (1, 1),
    r"valentine'?s(?: day)?": (2, 14),
    r"halloween": (10, 31),
}
_A_LEAP_YEAR = datetime.fromisoformat("2000-01-01")
_DAY_FIRST_ZONES = ("Europe/", "Australia/", "Africa/", "Asia/", "Pacific/Auckland")

Reader = Callable[[re.Match[str]], Piece | None]


class Days:
    def __init__(self, message: Numerals, now: datetime, expected: Expected) -> None:
        self.message, self.now, self.expected = message, now, expected
        self.today = floor(now, "day").replace(tzinfo=None)

    def in_digits(self) -> Iterator[Piece]:
        yield from self._each(
            r"\d{4}-\d\d-\d\dt\d\d:\d\d(:\d\d(?:\.\d+)?)?(?:z|[+-]\d\d:?\d\d)?", self._timestamp
        )
        yield from self._each(r"\d{4}([-/.])\d\d?\1\d\d?", self._year_first)
        yield from self._each(
            r"(?<![/.:-])(\d\d?)(?:([-/.])(\d\d?)\2(\d{4}|\d\d)|/(\d\d?))(?![/.:-]\d)",
            self._numeric,
        )

    def in_english(self) -> Iterator[Piece]:
        weekday = rf"(?:(?:{_WEEKDAY}),? )?"
        year = rf"(?:,? (?P<year>{_YEAR}))?"
        month = rf"(?P<month>{_MONTH})"
        day = rf"(?P<day>{_DAY}){_NOT_AN_HOUR}"
        through = r"(?: ?[-–] ?| (?:to|until|through) (?:the )?)"
        readers: dict[str, Reader] = {
            rf"{weekday}(?:the )?(?<![:.]){day}(?: of |[ -])?{month}{year}": self._date,
            rf"{weekday}{month}\.? ?(?:the )?{day}{year}": self._date,
            rf"(?:(?P<which>{_WHICH}) )?{month}(?:,? (?:of )?(?P<year>{_YEAR}))?": self._month,
            rf"{weekday}(?:the )?{day}": self._day_of_month,
            rf"(?:the )?{day} (?:day )?(?:of )?(?:the )?(?P<which>{_WHICH}) month": self._in_month,
            rf"{month} ({_DAY}){through}({_DAY}){_NOT_AN_HOUR}": self._run_of_days,
            rf"(?:the )?({_DAY}){through}({_DAY}) (?:of )?{month}": self._run_of_days,
            rf"(?:({_WHICH}) )?({_WEEKDAY})"
            rf"(?: (?:of )?({_WHICH}) week| (after next))?": self._weekday,
            rf"(?:a|1) week (?:on|from) ({_WEEKDAY})": self._week_later,
            rf"(?:the )?({_WHICH}|the) (?:(\d{{1,3}}) )?"
            r"(hour|day|weekend|week|month|quarter|year)s?( after next)?": self._period,
            _YEAR: self._year,
            "|".join(f"({words})" for words in _FROM_TODAY): self._from_today,
            "|".join(f"({words})" for words in _HOLIDAYS): self._holiday,
            r"(?:right |just )?now|asap|as soon as possible|immediately|(?:right|straight) ?away": (
                self._now
            ),
        }
        for pattern, reader in readers.items():
            yield from self._each(pattern, reader)
        yield from self._counted_from_now()

    def _each(self, pattern: str, read: Reader) -> Iterator[Piece]:
        for found in re.finditer(rf"\b(?:{pattern})\b", self.message.text):
            try:
                piece = read(found)
            except (ValueError, OverflowError):
                # No such day. The piece states nothing, and hides the "June" of "June 31st".
                piece = Piece(*found.span())
            if piece:
                yield piece

    def _upcoming(self, text: str, grain: str = "day", dayfirst: bool = False) -> Period:
        """The first date from today on that fits; it may take years, for 29 February."""
        date = parser.parse(text, default=_A_LEAP_YEAR, dayfirst=dayfirst)
        dates = (date + relativedelta(year=self.today.year + years) for years in range(9))
        earliest = floor(self.today, grain)
        return Period(next(d for d in dates if d.day == date.day and d >= earliest), grain)

    def _timestamp(self, found: re.Match[str]) -> Piece:
        moment = parser.isoparse(found[0].upper())
        moment = moment.replace(tzinfo=moment.tzinfo or self.now.tzinfo).astimezone(self.now.tzinfo)
        grain = "second" if found[1] else "minute"
        return Piece(*found.span(), instant=(floor(moment, grain), grain))

    def _year_first(self, found: re.Match[str]) -> Piece:
        date = parser.isoparse("-".join(n.zfill(2) for n in re.findall(r"\d+", found[0])))
        return Piece(*found.span(), Period(date))

    def _numeric(self, found: re.Match[str]) -> Piece | None:
        if found[0] == "24/7" or self.message.after(found.end(), COUNTED):
            return None
        numbers = int(found[1]), int(found[3] or found[5])
        if min(numbers) > 12 or max(numbers) > 31 or not min(numbers):
            return None
        dayfirst = self.message.language != "en" or str(self.now.tzinfo).startswith(
            _DAY_FIRST_ZONES
        )
        text = re.sub(r"[-.]", "/", found[0])
        either_way = max(numbers) <= 12 and numbers[0] != numbers[1]
        cued = self.expected in ("date", "time") or self.message.before(found.start(), "on|for|by")
        if found[4]:
            period = Period(parser.parse(text, dayfirst=dayfirst))
        else:
            period = self._upcoming(text, dayfirst=dayfirst)
        confidence = 0.65 if either_way and self.message.language == "en" else 1.0
        return Piece(*found.span(), period, confidence=confidence, weak=not (found[4] or cued))

    def _date(self, found: re.Match[str]) -> Piece | None:
        if found["month"] == "may" and self.message.after(found.end(), "i|we|be|have|not|need"):
            return None
        if self.message.before(found.start(), "at") and self.message.after(found.end(), _DAY):
            return None  # "at 10 June 5"
        day = int(found["day"].rstrip("stndrh"))
        counts = found.end("day") == found.end() and found["day"].isdigit()
        if not 1 <= day <= 31 or (counts and self.message.after(found.end(), COUNTED)):
            return None
        if found["year"]:
            return Piece(
                *found.span(), Period(parser.parse(f"{found['month']} {day} {found['year']}"))
            )
        return Piece(*found.span(), self._upcoming(f"{found['month']} {day}"))

    def _run_of_days(self, found: re.Match[str]) -> Piece | None:
        first, last = (int(day.rstrip("stndrh")) for day in found.groups() if day[0].isdigit())
        if not 1 <= first < last <= 31 or self.message.after(found.end(), COUNTED):
            return None
        end = self._upcoming(f"{found['month']} {last}").first
        return Piece(*found.span(), Period(end.replace(day=first), until=end + step("day")))

    def _week_later(self, found: re.Match[str]) -> Piece:
        ahead = ((_NAMES.weekday(found[1][:3]) or 0) - self.today.weekday()) % 7
        return Piece(*found.span(), Period(self.today + step("day", ahead + 7)))

    def _month(self, found: re.Match[str]) -> Piece:
        if found["year"]:
            first = parser.parse(f"{found['month']} 1 {found['year']}")
            return Piece(*found.span(), Period(first, "month"))
        first = self._upcoming(found["month"], "month").first
        if found["which"] in ("last", "previous", "past"):
            first -= step("year")
        elif found["which"] == "next" and first <= self.today:
            first += step("year")
        # Several months are also verbs or people's names.
        cued = (
            (found["which"] and found[0] != "this may")
            or self.message.before(found.start(), r"in|during|since|until|of|early|late|mid")
            or self.expected in ("date", "time")
            or (len(found[0]) > 6)
        )
        verb = found["month"] == "may" and self.message.after(found.end(), "i|we|be|have|not")
        return Piece(*found.span(), Period(first, "month"), weak=bool(verb) or not cued)

    def _day_of_month(self, found: re.Match[str]) -> Piece | None:
        day = int(found["day"].rstrip("stndrh"))
        start, end = found.span()
        if not 1 <= day <= 31 or self.message.after(end, COUNTED):
            return None
        with_weekday = bool(re.match(_WEEKDAY, found[0]))
        ends_phrase = self.message.after(
            end, r"$|[^\w ]|at|in|from|to|for|and|or|please|by|until|around|if|would|is|instead"
        )
        if found["day"].isdigit():
            if self.expected != "date" or self.message.before(start, r"at|@|around"):
                return None
            if self.message.after(end, r"[:./-]\d+|[0-5]\d") or self.message.before(
                start, r"\d+[:.]"
            ):
                return None
        elif not with_weekday and self.expected != "date":
            cued = self.message.before(start, r"on|for|by|until|from|since|before|after")
            spelt = self.message.is_spelt(end - 1) and day < 4
            dated = found[0].startswith("the") and not spelt
            if not (ends_phrase and (cued or dated or self.expected == "time")):
                return None
        months = (floor(self.today, "month") + relativedelta(months=n, day=day) for n in range(4))
        return Piece(
            start, end, Period(next(d for d in months if d.day == day and d >= self.today))
        )

    def _in_month(self, found: re.Match[str]) -> Piece | None:
        day = int(found["day"].rstrip("stndrh"))
        if found["day"].isdigit() and " of " not in found[0]:
            return None  # "I paid 20 last month."
        meant = self.today + relativedelta(months=_direction(found["which"]), day=day)
        return Piece(*found.span(), Period(meant)) if meant.day == day else None

    def _weekday(self, found: re.Match[str]) -> Piece:
        weekday = _NAMES.weekday(found[2][:3]) or 0
        which = found[3] or found[1]
        ahead = (weekday - self.today.weekday()) % 7
        if found[3] or which == "next" or found[4]:
            ahead = weekday - self.today.weekday() + 7 * _direction(which or "next")
        elif _direction(which) < 0:
            ahead -= 7
        same_day = ahead == 0 and not which
        period = Period(self.today + step("day", 7 if same_day else ahead), or_today=same_day)
        also_a_word = found[2] in ("sat", "sun", "wed", "weds", "mon")
        cued = (
            which or self.expected in ("date", "time") or self.message.before(found.start(), "on")
        )
        verb = self.message.after(found.end(), "down|there|here|up")
        return Piece(*found.span(), period, weak=also_a_word and (not cued or bool(verb)))

    def _period(self, found: re.Match[str]) -> Piece | None:
        grain, direction = found[3], 2 if found[4] else _direction(found[1])
        if grain == "weekend":
            friday = floor(self.today, "week") + relativedelta(weeks=direction, days=4, hours=18)
            return Piece(*found.span(), Period(friday, "hour", friday + step("hour", 54)))
        if found[1] == "the" and not found[4]:
            return None
        current = floor(self.now.replace(tzinfo=None), grain)
        if not found[2]:
            if grain in ("hour", "day"):
                return None
            return Piece(*found.span(), Period(current + step(grain, direction), grain))
        first = current + step(grain, -int(found[2]) if direction < 0 else 1)
        return Piece(*found.span(), Period(first, grain, first + step(grain, int(found[2]))))

    def _year(self, found: re.Match[str]) -> Piece | None:
        cued = self.message.before(found.start(), r"in|during|since|year")
        if not cued or self.message.after(found.end(), COUNTED):
            return None
        return Piece(
            *found.span(), Period(floor(self.today, "year").replace(int(found[0])), "year")
        )

    def _from_today(self, found: re.Match[str]) -> Piece:
        days = list(_FROM_TODAY.values())[(found.lastindex or 1) - 1]
        said = found[0].replace("nite", "night")
        hours = next((hours for part, hours in PARTS_OF_DAY.items() if part in said), None)
        return Piece(*found.span(), Period(self.today + step("day", days)), hours)

    def _holiday(self, found: re.Match[str]) -> Piece:
        month, day = list(_HOLIDAYS.values())[(found.lastindex or 1) - 1]
        return Piece(*found.span(), self._upcoming(f"{month}/{day}"))

    def _now(self, found: re.Match[str]) -> Piece | None:
        filler = self.message.before(found.start(), r"for|bye|goodbye|by") or self.message.after(
            found.end(), r",? ?(?:i|we|what|how|can|could|let|show|tell|that|it|you)"
        )
        if found[0] == "now" and filler and self.expected != "time":
            return None
        return Piece(*found.span(), instant=(floor(self.now, "second"), "second"))

    def _counted_from_now(self) -> Iterator[Piece]:
        for start, end, count, unit in lengths_of_time(self.message):
            lead = self.message.before(start, r"(?:in|within)(?: about| around)?")
            tail = self.message.after(end, r"ago|from (?:now|today)|hence|'? ?time")
            if not lead and not (tail and "time" not in tail[0]):
                continue
            start, end = lead.start() if lead else start, tail.end() if tail else end
            shift = step(unit, -count if tail and "ago" in tail[0] else count)
            piece = Piece(start, end)
            if count * SECONDS[unit] > 200 * SECONDS["year"]:
                yield piece
            elif SECONDS[unit] < SECONDS["day"]:
                # Elapsed time, which the wall clock misstates when daylight saving changes.
                moment = (self.now.astimezone(UTC) + shift).astimezone(self.now.tzinfo)
                grain = "minute" if unit == "hour" else "second"
                yield replace(piece, instant=(floor(moment, grain), grain))
            else:
                yield replace(piece, period=Period(self.today + shift))


def _direction(which: str | None) -> int:
    return 1 if which == "next" else -1 if which in ("last", "previous", "past") else 0
