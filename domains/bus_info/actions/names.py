"""Finds stops and routes from their names as people type them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import takewhile

import numpy as np

from duologue.agent.core.words import words as typed_words
from duologue.components.text.spelling import is_real, neighbours, resembling

from .feed import ANY, Feed

_SAME_PLACE_METRES = 300
_MOST_WORDS = 16
_SHORT_FORMS = {
    "street": "st", "saint": "st", "road": "rd", "avenue": "ave", "av": "ave", "drive": "dr",
    "highway": "hwy", "boulevard": "blvd", "lane": "ln", "place": "pl", "square": "sq",
    "close": "cl", "court": "ct", "crescent": "cr", "cres": "cr", "terrace": "tce",
    "parade": "pde", "esplanade": "esp", "parkway": "pkwy", "mount": "mt", "mountain": "mt",
    "mtn": "mt", "fort": "ft", "centre": "ctr", "center": "ctr", "station": "stn", "sta": "stn",
    "school": "sch", "park": "pk", "junction": "jct", "heights": "hts", "university": "uni",
    "univ": "uni", "hospital": "hosp", "railway": "rail", "train": "rail", "north": "n",
    "nth": "n", "south": "s", "sth": "s", "so": "s", "east": "e", "west": "w",
    "harbour": "harbor", "shops": "shopping", "mall": "shopping", "gardens": "garden",
    "norte": "n", "sur": "s", "este": "e", "oeste": "w",
}  # fmt: skip
_JOINING_WORDS = {"the", "and", "at", "of"}
_STOP_WORDS = {"stop", "bus", "stn", "terminus", "platform", "bay", "stand", "location"}
_LOOSE_WORDS = {"rail", "near", "by", "in", "on", "to", "from", "please", "downtown", "corner"}
_LOOSE_WORDS |= {"el", "la", "de", "del", "parada"}
_ROUTE_WORDS = {"route", "line", "bus", "number", "no", "service", "rail", "a", "linea"}
_RAILWAY = re.compile(r"\b(railway|rail|train) (?=station|stn)")
_BAY = re.compile(r"(?<=\s)[A-Z]$")
_BRACKETS = re.compile(r"\([^()]*\)|hail (and|&) ride", re.IGNORECASE)
_SHORTEST_PREFIX, _ONE_SLIP_FROM, _TWO_SLIPS_FROM = 3, 5, 8
"""Letters. A shorter word begins, or is a slip from, too many of a feed's."""
_COMMON_SHARE, _COMMON_COUNT = 0.7, 5
"""A word in so many names, such as the operator's, tells none of them apart."""
_WORTH_A_GUESS, _MOST_GUESSES = 72, 4
"""Out of 100. A guess is only offered, so it may be further off than a slip."""
_ALIKE = 80
"""Out of 100: about one slip in five letters of a route's name."""


@dataclass(frozen=True)
class Place:
    """One stop name, or several that a rider would call one place. `label` finds it again."""

    label: str
    stops: frozenset[int]
    walks: Mapping[int, int] = field(default_factory=dict)
    """For a landmark, the seconds on foot to each of its stops."""

    @property
    def on_foot(self) -> dict[int, int]:
        return {stop: self.walks.get(stop, 0) for stop in self.stops}


def words_of(text: str) -> tuple[str, ...]:
    plain = _RAILWAY.sub("", " ".join(word.folded for word in typed_words(text, as_spaced=True)))
    return tuple(_SHORT_FORMS.get(w, w) for w in plain.split() if w not in _JOINING_WORDS)


class StopNames:
    def __init__(self, feed: Feed, landmarks: Mapping[str, Mapping[int, int]] = {}) -> None:
        """`landmarks` gives each local name's stops, with the seconds on foot to them."""
        self._feed, self._landmarks = feed, landmarks
        self._calls = np.bincount(feed.calls.stop, minlength=len(feed.stops))
        stops, codes = defaultdict(set), defaultdict(set)
        for row, stop in enumerate(feed.stops):
            owners = [stop] if stop.station == ANY else [stop, feed.stops[stop.station]]
            if stop.name and (self._calls[row] or stop.station == ANY):
                for owner in owners:
                    stops[owner.name].add(row)
                    codes[words_of(owner.code)].add(owner.name)
        stops |= {name: set(walks) for name, walks in landmarks.items()}
        self._stops = {name: frozenset(rows) for name, rows in stops.items()}
        self._words = {name: words_of(name) for name in stops}
        self._codes = {code: names for code, names in codes.items() if code}
        self._having: dict[str, set[str]] = {}
        self._spelt: dict[str, set[str]] = {}
        for name, words in self._words.items():
            self._spelt.setdefault("".join(words), set()).add(name)
            for word in words:
                self._having.setdefault(word, set()).add(name)
        most = max(_COMMON_COUNT, _COMMON_SHARE * len(stops))
        common = {w for w, names in self._having.items() if len(names) > most}
        self._filler = _STOP_WORDS | common

    def find(self, text: str) -> list[Place]:
        """Every place that fits equally well, the busiest first."""
        names = self._fitting(text)
        # A landmark is for what no stop is called, so "market" stays Market Square.
        names = names.difference(self._landmarks) or names
        if self._one_place(names):
            return [self._place(names) or Place(text.strip(), self._stops_of(names))]
        alike = defaultdict(set)
        for name in names:
            alike[self._core(name)].add(name)
        places = []
        for group in alike.values():
            whole = self._place(group) if len(alike) > 1 and self._close(group) else None
            places += [whole] if whole else [self._named(name) for name in group]
        return sorted(places, key=lambda place: (-self._traffic(place.stops), place.label))

    def resembling(self, text: str) -> list[str]:
        """Guesses, for when nothing fits."""
        typed = " ".join(self._telling(words_of(text)[:_MOST_WORDS]))
        cores = {name: " ".join(self._core(name)) for name in self._stops}
        return resembling(typed, cores, _WORTH_A_GUESS, part=True)[:_MOST_GUESSES]

    def busiest(self, count: int) -> list[str]:
        """Where most runs start: well-known places, to use as examples."""
        calls = self._feed.calls
        traffic = Counter(self._feed.stops[s].name for s in calls.stop[calls.starts_run].tolist())
        by_core: dict[tuple[str, ...], str] = {}
        for name, _ in traffic.most_common():
            by_core.setdefault(self._core(name), name)
        return list(by_core.values())[:count]

    def _fitting(self, text: str) -> set[str]:
        if text in self._stops:
            return {text}
        typed = words_of(text)
        if not typed or len(typed) > _MOST_WORDS:
            return set()
        if exact := self._spelt.get("".join(typed)) or self._codes.get(self._telling(typed)):
            return exact
        telling = self._telling(typed)
        for words in (telling, tuple(word for word in telling if word not in _LOOSE_WORDS)):
            for forgiving in (False, True):
                readings = [self._readings(word, forgiving) for word in words]
                fits = [set().union(*(self._having[w] for w in reading)) for reading in readings]
                if fits and (names := set.intersection(*fits)):
                    return self._closest(names, readings, typed)
        return self._run_together(telling)

    def _readings(self, word: str, forgiving: bool) -> set[str]:
        """The feed's words that a typed one may stand for."""
        found = {word} & self._having.keys()
        if (
            not forgiving
            or (len(word) < _SHORTEST_PREFIX and word.isascii())
            or any(c.isdigit() for c in word)
        ):
            return found
        found |= {known for known in self._having if known.startswith(word)}
        if len(word) >= _ONE_SLIP_FROM and not is_real(word):
            near = neighbours(
                word, [*self._having, *_SHORT_FORMS], 1 + (len(word) >= _TWO_SLIPS_FROM)
            )
            found |= {_SHORT_FORMS.get(other, other) for other, _ in near}
        return found & self._having.keys()

    def _closest(
        self, names: set[str], readings: list[set[str]], typed: tuple[str, ...]
    ) -> set[str]:
        """Names that were given in full beat those that only contain the words."""
        said = set().union(*readings)
        if whole := {name for name in names if said.issuperset(self._words[name])}:
            return whole
        full = {name for name in names if said.issuperset(self._core(name))}
        # "Edmonton (Wiseman St)" has no better claim to "Edmonton" than "Farmer St (Edmonton)".
        if any("(" not in name for name in full):
            names = full | {name for name in names if self._close({name, *full})}
        kind = {"stn", "terminus"}.intersection(typed)
        of_kind = {name for name in names if kind.issubset(self._words[name])}
        return of_kind if of_kind and not self._close(names) else names

    def _run_together(self, words: tuple[str, ...]) -> set[str]:
        """Initials (`jcu`), and names with their spaces elsewhere (`paloalto`, `sunny vale`)."""
        typed = "".join(words)
        return {
            name
            for name in self._stops
            if (core := self._core(name))
            and len(typed) > 1
            and typed in ("".join(core), "".join(word[0] for word in core))
        }

    def _one_place(self, names: set[str]) -> bool:
        if len(names) <= 1:
            return bool(names)
        cores = {self._core(name) for name in names}
        shortest = min(cores, key=len)
        return all(set(shortest) <= set(core) for core in cores) and self._close(names)

    def _place(self, names: set[str]) -> Place | None:
        """Named by what the names share, if that leads back to just these."""
        if len(names) == 1:
            return self._named(min(names))
        columns = zip(*(name.split() for name in names), strict=False)
        shared = [words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns)]
        for length in range(len(shared), 0, -1):
            label = " ".join(shared[:length]).rstrip(" -,/(")
            if shared[length - 1].casefold() not in _STOP_WORDS and self._fitting(label) == names:
                return Place(label, self._stops_of(names))
        return None

    def _named(self, name: str) -> Place:
        return Place(name, self._stops[name], self._landmarks.get(name, {}))

    def _core(self, name: str) -> tuple[str, ...]:
        """A name without its notes, and without a closing bay letter or pole number."""
        words = list(self._telling(words_of(_BAY.sub("", _BRACKETS.sub(" ", name)))))
        while len(words) > 1 and re.fullmatch(r"[a-z]?\d+", words[-1]):
            words.pop()
        return tuple(words) or words_of(name)

    def _telling(self, words: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(word for word in words if word not in self._filler) or words

    def _close(self, names: Iterable[str]) -> bool:
        stops = np.array(list(self._stops_of(names)))
        return all((self._feed.metres(s, stops) <= _SAME_PLACE_METRES).all() for s in stops)

    def _stops_of(self, names: Iterable[str]) -> frozenset[int]:
        return frozenset().union(*(self._stops[name] for name in names))

    def _traffic(self, stops: frozenset[int]) -> int:
        return int(self._calls[list(stops)].sum())


def find_routes(feed: Feed, text: str) -> list[str]:
    """The names of the routes that fit equally well."""

    def telling(name: str) -> tuple[str, ...]:
        words = words_of(name)[:_MOST_WORDS]
        return tuple(word for word in words if word not in _ROUTE_WORDS) or words

    typed = telling(text)
    joined = "".join(typed)
    spelt_out = bool(typed) and not any(c.isdigit() for c in joined)
    tests = (
        lambda route: route.name == text,
        lambda route: "".join(telling(route.name)).lstrip("0") == joined.lstrip("0"),
        lambda route: telling(route.long_name) == typed,
        lambda route: set(typed) <= set(words_of(f"{route.name} {route.long_name}")),
        lambda route: spelt_out and resembling(joined, ["".join(telling(route.name))], _ALIKE),
    )
    for test in tests if typed else ():
        if names := [route.name for route in feed.routes if test(route)]:
            return list(dict.fromkeys(names))
    return []
