"""Landmarks and local names, from a table that the operator edits."""

from collections import defaultdict
from pathlib import Path

from duologue.agent.core.errors import PackError
from duologue.agent.core.sheets import Row, read_rows

from .feed import Feed
from .names import StopNames, words_of
from .tables import FeedError, not_in

_LONGEST_WALK = 120
"""Minutes. More is likelier to be metres."""


def read_landmarks(path: Path, feed_path: Path, feed: Feed) -> dict[str, dict[int, int]]:
    """Each name's stops, with the seconds on foot to them."""
    # A table in a feed's own folder, as the bundled town's is, says nothing of another feed.
    if (path.parent / "stops.txt").is_file() and path.parent != feed_path:
        return {}
    try:
        rows = list(read_rows(path, ("name", "stop")))
    except PackError as error:
        [problem, *_] = error.problems
        raise FeedError(problem.message.rstrip("."), path.name, problem.where.line) from None
    names = StopNames(feed)
    landmarks: dict[str, dict[int, int]] = defaultdict(dict)
    spellings: dict[tuple[str, ...], str] = {}
    for row in rows:
        try:
            if not (row.cells["name"] and row.cells["stop"]):
                raise ValueError("each row needs a name and a stop")
            walks = dict.fromkeys(_stops(row.cells["stop"], feed, names), _seconds(row))
        except ValueError as problem:
            raise FeedError(str(problem), path.name, row.where.line) from None
        name = " ".join(row.cells["name"].split())
        landmarks[spellings.setdefault(words_of(name), name)] |= walks
    return dict(landmarks)


def _stops(text: str, feed: Feed, names: StopNames) -> frozenset[int]:
    if (row := feed.stop_ids.get(text)) is not None:
        return frozenset(i for i, stop in enumerate(feed.stops) if row in (i, stop.station))
    places = names.find(text)
    if len(places) == 1:
        return places[0].stops
    if places:
        raise ValueError(f"stop {text!r} may be {places[0].label!r} or {places[1].label!r}")
    raise ValueError(f"stop {text!r} {not_in('stops.txt', text, (s.name for s in feed.stops))}")


def _seconds(row: Row) -> int:
    text = row.cells.get("walk_minutes") or "0"
    try:
        minutes = float(text.replace(",", "."))
    except ValueError:
        minutes = -1
    if not 0 <= minutes <= _LONGEST_WALK:
        raise ValueError(f"walk_minutes {text!r} is not a number from 0 to {_LONGEST_WALK}")
    return round(minutes * 60)
