"""A server's log: a JSON object on each line of standard error, with no message and no secret."""

import json
import logging
import traceback
from collections.abc import Collection, Iterator
from datetime import UTC, datetime
from errno import errorcode
from logging.handlers import WatchedFileHandler
from pathlib import Path
from typing import Any

from duologue.agent.core.errors import DuologueError
from duologue.agent.core.masking import MASK

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}
_FRAMES = 6


def log_as_json(secrets: Collection[str], debug: bool, file: Path | None = None) -> None:
    handlers: list[logging.Handler] = [logging.StreamHandler()]
    handlers += [WatchedFileHandler(file, encoding="utf-8")] if file else []
    for handler in handlers:
        handler.setFormatter(_Json(secrets, debug))
    logging.basicConfig(level=logging.WARNING, handlers=handlers, force=True)
    logging.getLogger("duologue").setLevel(logging.DEBUG if debug else logging.INFO)
    logging.captureWarnings(True)


class _Json(logging.Formatter):
    """An exception's text may quote a person, so only debugging shows more than its type."""

    def __init__(self, secrets: Collection[str], debug: bool) -> None:
        super().__init__()
        self._secrets, self._debug = sorted(secrets, key=len, reverse=True), debug

    def format(self, record: logging.LogRecord) -> str:
        error, message = record.exc_info[1] if record.exc_info else None, record.getMessage()
        entry: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": message if self._debug else _without_quotes(message, error),
        }
        entry |= {key: value for key, value in vars(record).items() if key not in _STANDARD}
        if error is not None:
            frames = traceback.extract_tb(error.__traceback__)[-_FRAMES:]
            entry["error"] = type(error).__name__
            entry["at"] = [f"{frame.filename}:{frame.lineno}" for frame in frames]
            if self._debug:
                entry["detail"] = "".join(traceback.format_exception(error))
            elif isinstance(error, DuologueError | ImportError):
                entry["detail"] = str(error)
            elif isinstance(error, OSError) and error.errno:
                # An HTTP client's own words for it would quote the URL.
                entry["detail"] = errorcode.get(error.errno)
        for key in entry.keys() - {"time", "level", "logger"}:
            for secret in self._secrets:
                if secret in str(entry[key]):
                    entry[key] = str(entry[key]).replace(secret, MASK)
        return json.dumps(entry, default=str)


def _without_quotes(message: str, error: BaseException | None) -> str:
    for cause in _causes(error):
        for quote in filter(None, (repr(cause), str(cause))):
            message = message.replace(quote, type(cause).__name__)
    return message


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__
