"""Finds calendar dates: in digits, with a month's name, by the day alone, or by a holiday."""

import calendar
import re
from collections.abc import Iterator
from datetime import datetime, timedelta

from dateutil import parser
from dateutil.easter import easter
from dateutil.relativedelta import relativedelta, weekday

from duologue.agent.core.languages import language_data
from duologue.agent.core.locales import is_day_first
from duologue.components.entities.times.almanac import (
    DAY,
    MONTH,
    NAMES,
    WEEKDAY,
    WHICH,
    YEAR,
    Almanac,
    direction,
    number_in,
)
from duologue.components.entities.times.clocks import COUNTED
from duologue.components.entities.times.pieces import (
    LAST_DAY,
    NOON,
    UNSURE,
    Period,
    Piece,
    floor,
    step,
)

YEARS_AHEAD = 10
"""A year of two digits that would lie further ahead is in the last century."""
_DAY_FIRST_ZONES = ("Europe/", "Australia/", "Africa/", "Asia/", "Pacific/Auckland")
_NOT_AN_HOUR = r"(?![:.]\d| ?[ap]\.? ?m\b| ?o'?clock)"
_DAY = rf"(?P<day>{DAY}){_NOT_AN_HOUR}"
_MONTH = rf"(?P<month>{MONTH})"
_FULL_YEAR = rf"(?P<year>{YEAR}){_NOT_AN_HOUR}"
_OF_YEAR = (
    rf"(?:\.? ?[-/,]? ?(?:of |in )?(?:the year )?{_FULL_YEAR}"
    rf"|(?:[-/]|,? ')(?P<short>\d\d){_NOT_AN_HOUR}"
    rf"|,? (?:of )?(?P<relative>this|next|last) year)?"
)
_THROUGH = r"(?: ?[-–] ?| (?:to|until|through) (?:the )?)"
_LAST_RANK = 3
"""In words, "the first" to "the third" more often pick from a list than name a day."""


class Dates(Almanac):
    def in_digits(self) -> Iterator[Piece]:
        month, day = r"(?P<month>0[1-9]|1[0-2])", r"(?P<day>[0-2]\d|3[01])"
        year = r"(?P<year>19\d\d|20\d\d)"
        return self.each({
            r"\d{4}-\d\d-\d\dt\d\d:\d\d(:\d\d(?:\.\d+)?)?(?:z|[+-]\d\d:?\d\d)?": self._timestamp,
            r"(?P<year>\d{4})([-/.])(?P<month>\d\d?)\2(?P<day>\d\d?)": self._date,
            rf"(?<![.,+])(?<!\d ){year}( ?){month}\2{day}(?! ?[.,]?\d)": self._compact,
            r"(?<![/.:-])(\d\d?)(?:([-/.])(\d\d?)\2(\d{4}|\d\d)"
            r"|[/.](\d\d?))(?![/.:-]\d)": self._numeric,
            rf"(?<!\d )(\d\d?)( |\. )(\d\d?)\2({YEAR}|\d\d)()(?! ?[/.:-]?\d)": self._numeric,
        })  # fmt: skip

    def in_words(self) -> Iterator[Piece]:
        which, gap = rf"(?:(?:the )?(?P<which>{WHICH}) )?", r"[-/. ]"
        holidays = "|".join(language_data("en", "times.yml")["holidays"])
        return self.each({
            rf"{which}(?:the )?(?<!\d[:.])(?<![$€£]){_DAY.removesuffix(_NOT_AN_HOUR)}"
            rf"(?:(?: day)? of |[-/. ]? ?){_MONTH}{_OF_YEAR}": self._date,
            rf"{which}{_MONTH}(?:[-/]|[.,]? ?)(?:the )?{_DAY}{_OF_YEAR}": self._date,
            rf"{_FULL_YEAR},?{gap}{_MONTH}{gap}{_DAY}": self._date,
            rf"{_FULL_YEAR}[-/]{_DAY}[-/]{_MONTH}": self._date,
            rf"{_MONTH}[-/]{_FULL_YEAR}[-/]{_DAY}": self._date,
            rf"{_DAY}[-/]{_FULL_YEAR}[-/]{_MONTH}": self._date,
            rf"{which}{_MONTH}(?:,? (?:of )?(?P<year>{YEAR}))?": self._month,
            rf"(?:the )?{_DAY}": self._day_of_month,
            rf"(?:the )?{_DAY} (?:day )?(?:of )?(?:the )?(?P<which>{WHICH}) month": self._in_month,
            rf"{_MONTH} ({DAY}){_THROUGH}({DAY}){_NOT_AN_HOUR}": self._run_of_days,
            rf"(?:the )?({DAY}){_THROUGH}({DAY}) (?:of )?{_MONTH}": self._run_of_days,
            YEAR: self._year,
            rf"{which}(?P<name>{holidays})(?: day)?{_OF_YEAR}": self._holiday,
        })  # fmt: skip

    def _day(self, month: int, day: int, year: int | None, which: str | None = None) -> datetime:
        first = self.today.replace(month=month, day=1)
        if year is not None:
            return first.replace(year=year, day=day)
        fitting = (y for y in self.years if day <= calendar.monthrange(y, month)[1])
        return self.nearest((first.replace(year=y, day=day) for y in fitting), which)

    def _year_in(self, found: re.Match[str]) -> int | None:
        parts = found.groupdict()
        if parts.get("relative"):
            return self.today.year + direction(parts["relative"])
        written = parts.get("year") or parts.get("short")
        return self._in_full(written) if written else None

    def _in_full(self, year: str) -> int:
        ahead = {"past": 0, "future": 99, None: YEARS_AHEAD}[self.tense]
        latest = self.today.year + ahead
        return latest - (latest - int(year)) % 100 if len(year) == len("00") else int(year)

    def _timestamp(self, found: re.Match[str]) -> Piece:
        moment = parser.isoparse(found[0].upper())
        moment = moment.replace(tzinfo=moment.tzinfo or self.now.tzinfo).astimezone(self.now.tzinfo)
        grain = "second" if found[1] else "minute"
        return Piece(*found.span(), instant=(floor(moment, grain), grain))

    def _compact(self, found: re.Match[str]) -> Piece | None:
        """Eight digits may as well be an account's number."""
        if self.expected == "other":
            return None
        period = Period(self._day(int(found["month"]), int(found["day"]), int(found["year"])))
        return Piece(*found.span(), period, confidence=1.0 if self.expected else UNSURE)

    def _numeric(self, found: re.Match[str]) -> Piece | None:
        message, (start, end) = self.message, found.span()
        if found[0] == "24/7" or message.after(end, COUNTED):
            return None
        one, other = int(found[1]), int(found[3] or found[5])
        if not 0 < min(one, other) <= len(NAMES.MONTHS) or max(one, other) > LAST_DAY:
            return None
        lead = message.before(start, rf"({WHICH})")
        named = message.before(start, rf"on(?: the)?|(?:{WEEKDAY}),?")
        asked = self.expected == "date"
        if found[2] == " " and len(found[4]) == len("00") and not asked:
            return None
        if "." in found[0] and not found[4]:
            # "3.7" is a number or a time, unless a dot ends it too or a day is called for.
            dotted = message.language != "en" and message.text[end : end + 1] == "."
            hour = len(found[5]) == len("00") and not message.before(start, "on(?: the)?")
            if not (dotted or asked or (named and not hour)):
                return None
        settled = is_day_first(message.locale)
        day_first = (
            str(self.now.tzinfo).startswith(_DAY_FIRST_ZONES) if settled is None else settled
        )
        either_way = max(one, other) <= len(NAMES.MONTHS)
        day, month = (one, other) if (day_first if either_way else one > other) else (other, one)
        year = self._in_full(found[4]) if found[4] else None
        period = Period(self._day(month, day, year, lead[1] if lead else None))
        cued = lead or named or self.expected == "time" or asked or message.language != "en"
        cued = cued or message.before(start, "for|by") or found[0] == message.text.strip(" .!?")
        return Piece(
            start,
            end,
            period,
            confidence=UNSURE if either_way and one != other and settled is None else 1.0,
            weak=not (year or cued),
            has_year=year is not None,
        )

    def _date(self, found: re.Match[str]) -> Piece | None:
        message, name = self.message, found["month"]
        if name == "may" and message.after(found.end(), "i|we|be|have|not|need"):
            return None
        if message.before(found.start(), "at") and message.after(found.end(), DAY):
            return None  # "at 10 June 5"
        if re.fullmatch(r"[a-z]+ \d+-\d+", found[0]):
            return None  # "June 14-16" is a run of days.
        day, year = number_in(found["day"]), self._year_in(found)
        counts = found.end("day") == found.end() and found["day"].isdigit()
        if not 1 <= day <= LAST_DAY or (counts and message.after(found.end(), COUNTED)):
            return None
        end = found.end()
        if year is None and (short := self._bare_year(end)):
            year, end = self._in_full(short[1]), short.end()
        date = self._day(NAMES.month(name) or int(name), day, year, found.groupdict().get("which"))
        return Piece(found.start(), end, Period(date), has_year=year is not None)

    def _bare_year(self, at: int) -> re.Match[str] | None:
        """The 84 of "12 March 84", which no hour could be."""
        short = self.message.after(at, r",? ?(\d\d)(?![:./,]\d)")
        if short is None or self.message.after(short.end(), COUNTED):
            return None
        return short if int(short[1]) > LAST_DAY or self.tense == "past" else None

    def _run_of_days(self, found: re.Match[str]) -> Piece | None:
        first, last = (number_in(day) for day in found.groups() if day[0].isdigit())
        if not 1 <= first < last <= LAST_DAY or self.message.after(found.end(), COUNTED):
            return None
        year = self.message.after(found.end(), rf",? ?(?:of )?({YEAR})")
        end = self._day(NAMES.month(found["month"]) or 1, last, int(year[1]) if year else None)
        period = Period(end.replace(day=first), until=end + step("day"))
        return Piece(found.start(), year.end() if year else found.end(), period)

    def _month(self, found: re.Match[str]) -> Piece:
        january = floor(self.today, "year").replace(month=NAMES.month(found["month"]) or 1)
        if found["year"]:
            return Piece(*found.span(), Period(january.replace(year=int(found["year"])), "month"))
        first = self.nearest((january.replace(year=y) for y in self.years), found["which"], "month")
        # Several months are also verbs or people's names.
        cued = (
            (found["which"] and found[0] != "this may")
            or self.message.before(found.start(), r"in|during|since|until|of|early|late|mid")
            or self.expected in ("date", "time")
            or (len(found[0]) > len("august"))
        )
        verb = found["month"] == "may" and self.message.after(found.end(), "i|we|be|have|not")
        return Piece(*found.span(), Period(first, "month"), weak=bool(verb) or not cued)

    def _day_of_month(self, found: re.Match[str]) -> Piece | None:
        day, (start, end), message = number_in(found["day"]), found.span(), self.message
        if not 1 <= day <= LAST_DAY or message.after(end, COUNTED):
            return None
        with_weekday = message.before(start, rf"(?:{WEEKDAY})[,.]?") or message.after(end, WEEKDAY)
        if found["day"].isdigit():
            # "Monday 21" is a day, and "Monday 9" more likely an hour.
            beside = with_weekday and (day > NOON or found[0].startswith("the"))
            if not (self.expected == "date" or beside) or message.before(start, r"at|@|around"):
                return None
            if message.after(end, r"[:./-]\d+|[0-5]\d|h") or message.before(start, r"\d+[:.]"):
                return None
        elif not with_weekday and self.expected != "date":
            ends_phrase = message.after(
                end, r"$|[^\w ]|at|in|from|to|for|and|or|please|by|until|around|if|would|is|instead"
            )
            cued = message.before(start, r"on|for|by|until|from|since|before|after")
            spelt = message.is_spelt(end - 1) and day <= _LAST_RANK and message.language == "en"
            dated = found[0].startswith("the") and not spelt
            if not (ends_phrase and (cued or dated or self.expected == "time")):
                return None
        months = (self.today + relativedelta(months=n, day=day) for n in range(-3, 4))
        date = self.nearest(date for date in months if date.day == day)
        return Piece(start, end, Period(date), of_any_month=True)

    def _in_month(self, found: re.Match[str]) -> Piece | None:
        day = number_in(found["day"])
        if found["day"].isdigit() and " of " not in found[0]:
            return None  # "I paid 20 last month."
        meant = self.today + relativedelta(months=direction(found["which"]), day=day)
        return Piece(*found.span(), Period(meant)) if meant.day == day else None

    def _year(self, found: re.Match[str]) -> Piece | None:
        cued = self.message.before(found.start(), r"in|during|since|year")
        if not cued or self.message.after(found.end(), COUNTED):
            return None
        first = floor(self.today, "year").replace(int(found[0]))
        return Piece(*found.span(), Period(first, "year"))

    def _holiday(self, found: re.Match[str]) -> Piece:
        rules = language_data("en", "times.yml")["holidays"]
        rule = next(rules[name] for name in rules if re.fullmatch(name, found["name"]))
        year = self._year_in(found)
        dates = [self._holiday_in(each, rule) for each in ([year] if year else self.years)]
        date = dates[0] if year else self.nearest(dates, found["which"])
        return Piece(*found.span(), Period(date), confidence=UNSURE if "varies" in rule else 1.0)

    def _holiday_in(self, year: int, rule: dict[str, str]) -> datetime:
        start = easter(year)
        if "on" in rule:
            month, day = map(int, rule["on"].split("-"))
            start = start.replace(month=month, day=day)
        date: datetime = self.today.replace(year, start.month, start.day)
        if "first" in rule:
            date += relativedelta(weekday=weekday(NAMES.weekday(rule["first"]) or 0))
        return date + timedelta(int(rule.get("days", 0)))
