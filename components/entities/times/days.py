"""Finds days, longer periods and moments by their distance from now, or from another day."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC

from dateutil.relativedelta import relativedelta

from duologue.components.entities.amounts import SECONDS, lengths_of_time
from duologue.components.entities.times.almanac import NAMES, WEEKDAY, WHICH, Almanac, direction
from duologue.components.entities.times.clocks import PARTS_OF_DAY
from duologue.components.entities.times.pieces import UNSURE, Period, Piece, floor, step

FURTHEST = 200 * SECONDS["year"]
_FROM_TODAY = {
    r"(?:the )?day after tomorrow": 2,
    r"(?:the )?day before yesterday": -2,
    r"today|tonight|tonite|this (?:morning|afternoon|evening|lunchtime)": 0,
    r"tomm?orr?ow|tmrw?|2morrow|tomoz": 1,
    r"yesterday|last night": -1,
}


class Days(Almanac):
    def in_words(self) -> Iterator[Piece]:
        return self.each({
            rf"(?:(?P<which>{WHICH}) )?(?P<name>{WEEKDAY})"
            rf"(?:,? (?:o[fn] )?(?:the )?(?P<week>{WHICH}) week"
            r"| (?P<later>after next))?": self._weekday,
            rf"(?:the )?(?P<week>{WHICH}) week(?:'s|,| on| -)? (?P<name>{WEEKDAY})": self._weekday,
            rf"(?:the )?({WHICH}|the) (?:(\d{{1,3}}) )?"
            r"(hour|day|weekend|week|month|quarter|year)s?( after next)?": self._period,
            "|".join(f"({words})" for words in _FROM_TODAY): self._from_today,
            r"(?:right |just )?now|asap|as soon as possible|immediately|(?:right|straight) ?away"
            r"|at (?:the|this) (?:moment|minute)|at (?:this time|present)": self._now,
        })  # fmt: skip

    def counted(self, days: Sequence[Piece]) -> Iterator[Piece]:
        """ "In an hour", "2 days ago", or from one of `days`: "3 weeks from tomorrow"."""
        message, origins = self.message, {day.start: day for day in days if day.period}
        for start, end, count, unit, shift in self._lengths():
            lead = message.before(start, r"(?:in|within|after)(?: about| around)?")
            tail = message.after(end, r"ago|earlier|from now|hence|later|'? ?time")
            link = message.after(end, r"(?:from|after|before|since|on)(?: the)?")
            at = (link.end() if link else end) + 1
            origin = origins.get(at) or (origins.get(at - len("the ")) if link else None)
            # "A week on Friday" counts from that day, but "2 days on Friday" doesn't.
            loosely = link is None or link[0].startswith(" on")
            counts_weeks = unit == "week" and not message.before(start, "for")
            piece = Piece(lead.start() if lead else start, end, is_counted=True)
            if count * SECONDS[unit] > FURTHEST:
                yield piece
            elif origin and origin.period and (counts_weeks or not loosely):
                if SECONDS[unit] >= SECONDS["day"]:
                    date = origin.period.first + (-shift if link and "before" in link[0] else shift)
                    confidence = origin.confidence
                    yield replace(piece, end=origin.end, period=Period(date), confidence=confidence)
            elif (lead and not lead[0].startswith("after")) or (tail and "time" not in tail[0]):
                back = tail is not None and tail[0].strip() in ("ago", "earlier")
                unread = link and not tail and not link[0].startswith((" on", " from"))
                confidence = UNSURE if unread else 1.0
                piece = replace(piece, end=tail.end() if tail else end, confidence=confidence)
                yield self._from_now(piece, -shift if back else shift, unit)

    def _lengths(self) -> Iterator[tuple[int, int, int, str, relativedelta]]:
        """Months and years are the calendar's, even beside days: "1 month 21 days"."""
        for start, end, count, unit in lengths_of_time(self.message):
            parts = re.findall(r"(\d+) (year|month|week|day)s?", self.message.text[start:end])
            exact = sum((step(each, int(n)) for n, each in parts), relativedelta())
            whole = len(parts) > 1 and unit == parts[-1][1]
            yield start, end, count, unit, exact if whole else step(unit, count)

    def _from_now(self, piece: Piece, shift: relativedelta, unit: str) -> Piece:
        if SECONDS[unit] >= SECONDS["day"]:
            return replace(piece, period=Period(self.today + shift))
        # Elapsed time, which the wall clock misstates when daylight saving changes.
        moment = (self.now.astimezone(UTC) + shift).astimezone(self.now.tzinfo)
        grain = "minute" if unit == "hour" else "second"
        return replace(piece, instant=(floor(moment, grain), grain))

    def _weekday(self, found: re.Match[str]) -> Piece:
        parts, message = found.groupdict(), self.message
        weekday, which = NAMES.weekday(found["name"][:3]) or 0, parts.get("which")
        in_this_week = weekday - self.today.weekday()
        ahead, confidence = in_this_week % 7, 1.0
        if parts["week"] or direction(which) > 0 or parts.get("later"):
            ahead = in_this_week + 7 * direction(parts["week"] or which or "next")
        elif which == "last" and in_this_week < 0:
            # This week's has passed too, and people differ on which is the last.
            ahead, confidence = in_this_week - 7, UNSURE
        elif direction(which) < 0 or (self.tense == "past" and ahead and not which):
            ahead -= 7
        same_day = ahead == 0 and not (which or parts["week"] or self.tense == "past")
        period = Period(self.today + step("day", 7 if same_day else ahead), or_today=same_day)
        also_a_word = found["name"] in ("sat", "sun", "wed", "weds", "mon")
        cued = which or self.expected in ("date", "time") or message.before(found.start(), "on")
        weak = also_a_word and (not cued or bool(message.after(found.end(), "down|there|here|up")))
        return Piece(*found.span(), period, confidence=confidence, weak=weak, weekday=weekday)

    def _period(self, found: re.Match[str]) -> Piece | None:
        grain, ahead = found[3], 2 if found[4] else direction(found[1])
        if grain == "weekend":
            friday = floor(self.today, "week") + relativedelta(weeks=ahead, days=4, hours=18)
            return Piece(*found.span(), Period(friday, "hour", friday + step("hour", 54)))
        if found[1] == "the" and not found[4]:
            return None
        current = floor(self.now.replace(tzinfo=None), grain)
        if not found[2]:
            if grain in ("hour", "day"):
                return None
            return Piece(*found.span(), Period(current + step(grain, ahead), grain))
        first = current + step(grain, -int(found[2]) if ahead < 0 else 1)
        return Piece(*found.span(), Period(first, grain, first + step(grain, int(found[2]))))

    def _from_today(self, found: re.Match[str]) -> Piece:
        days = list(_FROM_TODAY.values())[(found.lastindex or 1) - 1]
        said = found[0].replace("nite", "night")
        hours = next((hours for part, hours in PARTS_OF_DAY.items() if part in said), None)
        return Piece(*found.span(), Period(self.today + step("day", days)), hours)

    def _now(self, found: re.Match[str]) -> Piece | None:
        filler = self.message.before(found.start(), r"for|bye|goodbye|by") or self.message.after(
            found.end(), r",? ?(?:i|we|what|how|can|could|let|show|tell|that|it|you)"
        )
        if found[0] == "now" and filler and self.expected != "time":
            return None
        return Piece(*found.span(), instant=(floor(self.now, "second"), "second"))
