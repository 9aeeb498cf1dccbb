"""Fetches GTFS-Realtime messages, from a URL or a file."""

import logging
import time
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from threading import Lock
from urllib.parse import urlsplit

import httpx
from google.protobuf.message import DecodeError
from google.transit.gtfs_realtime_pb2 import FeedMessage

STALE_SECONDS = 600
"""The greatest age that GTFS-Realtime's best practices allow any kind of message."""
_REFRESH_SECONDS = 30
"""As often as they ask a producer to publish. A dead source is tried no more often."""
_PATIENCE_SECONDS = 3

logger = logging.getLogger(__name__)
_fetching = Lock()


class NewsError(Exception):
    """Names no more of a URL than its host, as the rest may hold a key."""


@dataclass(frozen=True, eq=False)
class News:
    message: FeedMessage

    def is_fresh(self, now: int) -> bool:
        return bool(abs(now - self.message.header.timestamp) <= STALE_SECONDS)


def sources_in(setting: str | None) -> list[str]:
    return [source.strip() for source in (setting or "").split("|") if source.strip()]


def is_url(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def latest(source: str, header: str | None) -> News | None:
    with _fetching:
        return _fetched(source, header, int(time.monotonic() // _REFRESH_SECONDS))


def read_news(source: str, header: str | None = None) -> News:
    name = urlsplit(source).hostname if is_url(source) else source
    try:
        message = FeedMessage.FromString(_content(source, header))
    except httpx.HTTPStatusError as error:
        raise NewsError(f"{name} answers with status {error.response.status_code}") from None
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        raise NewsError(f"{name} can't be reached ({type(error).__name__})") from None
    except OSError as error:
        raise NewsError(f"{name}: {error.strerror}") from None
    except DecodeError:
        raise NewsError(f"{name} is not GTFS-Realtime in its binary form") from None
    if not message.header.timestamp:
        raise NewsError(f"{name} has no timestamp in its header")
    return News(message)


@lru_cache(maxsize=8)
def _fetched(source: str, header: str | None, period: int) -> News | None:
    try:
        return read_news(source, header)
    except NewsError as error:
        logger.warning("No live news, so the timetable stands in: %s", error)
        return None


def _content(source: str, header: str | None) -> bytes:
    if not is_url(source):
        return Path(source).expanduser().read_bytes()
    name, _, value = (header or "").partition(":")
    headers = {name.strip(): value.strip()} if value else {}
    # A redirect would carry the key to another host.
    answer = httpx.get(
        source, headers=headers, timeout=_PATIENCE_SECONDS, follow_redirects=not headers
    )
    return answer.raise_for_status().content
