"""What `duologue validate` finds wrong with the feed, the landmarks and a file of live news."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from duologue.agent.core.errors import Problem, Where

from .fares import read_fares
from .feed import read_feed
from .landmarks import read_landmarks
from .news import NewsError, is_url, read_news, sources_in
from .tables import FeedError

_MOST_DOUBTS = 10


def problems(settings: Mapping[str, Any]) -> Iterator[Problem]:
    path, landmarks = Path(settings["gtfs"]), Path(settings["landmarks"])

    def placed(error: FeedError, folder: Path = path) -> tuple[Where, str]:
        return Where(str(folder / error.file), error.line), f"{error.problem}."

    for source in sources_in(settings["realtime"]):
        try:
            if not is_url(source):
                read_news(source)
        except NewsError as error:
            yield Problem(Where("--set realtime"), f"{error}.")
    try:
        feed = read_feed(path)
    except FeedError as error:
        yield Problem(*placed(error))
        return
    yield from (Problem(*placed(doubt), "warning") for doubt in feed.doubts[:_MOST_DOUBTS])
    try:
        read_fares(path, feed)
    except FeedError as error:
        yield Problem(*placed(error))
    try:
        read_landmarks(landmarks, path, feed)
    except FeedError as error:
        yield Problem(*placed(error, landmarks.parent))
