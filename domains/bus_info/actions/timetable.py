"""Everything read from the operator's files, once; and the same with the latest live news."""

from collections.abc import Mapping
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from threading import Lock
from typing import Any

from .changes import find_changes
from .fares import Fares, read_fares
from .feed import read_feed
from .landmarks import read_landmarks
from .live import Live
from .names import StopNames
from .news import News
from .planner import Planner

_loading = Lock()


class Timetable:
    def __init__(self, path: Path, landmarks: Path | None, change_minutes: float) -> None:
        self._path = path
        self.feed = feed = read_feed(path)
        self.names = StopNames(feed, read_landmarks(landmarks, path, feed) if landmarks else {})
        self._changes = cache(partial(find_changes, feed, round(change_minutes * 60)))
        self.planner = Planner(feed, self._changes, feed.calls_on)
        self.following = lru_cache(maxsize=1)(self._following)

    @cached_property
    def fares(self) -> Fares:
        """Read when first asked for, so that a fault in them stops no trip from being planned."""
        return read_fares(self._path, self.feed)

    def _following(self, news: tuple[News, ...]) -> tuple[Live, Planner]:
        live = Live(self.feed, news)
        return live, Planner(self.feed, self._changes, live.calls_on)


_timetable = lru_cache(maxsize=4)(Timetable)


def timetable_for(settings: Mapping[str, Any]) -> Timetable:
    landmarks = Path(settings["landmarks"]) if settings.get("landmarks") else None
    with _loading:
        return _timetable(Path(settings["gtfs"]), landmarks, settings["change_minutes"])
