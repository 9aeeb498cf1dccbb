"""A knowledge base's entries, and the tables that hold them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from duologue.agent.core.errors import refusal
from duologue.agent.core.sheets import read_rows
from duologue.agent.core.words import key

SEPARATOR = "|"
"""Between the items of one cell."""
SHARE_COLUMNS = ("name", "type", "share")
_OTHER_HEADINGS = {"types": "type", "alias": "aliases", "fact": "facts"}


@dataclass(frozen=True)
class Entry:
    """An ambiguous name has one entry for each of its types."""

    name: str
    type: str
    aliases: tuple[str, ...] = ()
    description: str = ""
    facts: tuple[str, ...] = ()


def read_entries(path: Path) -> Iterator[Entry]:
    for where, row in read_rows(path, ("name", "type"), _OTHER_HEADINGS):
        types = _items(row["type"])
        if not row["name"] or not types:
            raise refusal(where, "the row needs a name and a type.")
        aliases, facts = _items(row.get("aliases", "")), _items(row.get("facts", ""))
        for kind in types:
            yield Entry(row["name"], kind, aliases, row.get("description", ""), facts)


def read_shares(path: Path) -> dict[str, dict[str, float]]:
    """By a name's key, how often it means each type."""
    shares: dict[str, dict[str, float]] = {}
    for where, row in read_rows(path, SHARE_COLUMNS, _OTHER_HEADINGS):
        try:
            share = float(row["share"])
        except ValueError:
            share = math.nan
        if not 0 <= share <= 1:
            raise refusal(where, f"the share must be from 0 to 1, not {row['share']!r}.")
        shares.setdefault(key(row["name"]), {})[row["type"]] = share
    return shares


def _items(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, cell.split(SEPARATOR))))
