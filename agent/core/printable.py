"""Takes out of people's text whatever a terminal would obey."""

import re
from collections.abc import Mapping
from typing import Any

_CODES = re.compile(r"\x1b\[[0-?]*+[ -/]*+[@-~]|[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(data: Any) -> Any:
    """Text, or JSON-like data with text in it. Tabs and line feeds stay."""
    if isinstance(data, Mapping):
        return {printable(key): printable(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return type(data)(map(printable, data))
    return _CODES.sub("", data) if isinstance(data, str) else data
