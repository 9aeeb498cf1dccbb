"""A knowledge base's entries, and the CSV tables that hold them."""

import csv
import io
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from duologue.agent.core.errors import PackError, Problem, Where, suggest
from duologue.components.entities.words import key

SEPARATOR = "|"
"""Between the items of one cell."""
SHARE_COLUMNS = ("name", "type", "share")
_OTHER_HEADINGS = {"type": "types", "alias": "aliases", "fact": "facts"}


@dataclass(frozen=True)
class Entry:
    """An ambiguous name has one entry for each of its types."""

    name: str
    type: str
    aliases: tuple[str, ...] = ()
    description: str = ""
    facts: tuple[str, ...] = ()


def read_entries(path: Path) -> Iterator[Entry]:
    for where, row in _rows(path, ("name", "type")):
        types = _items(row["types"])
        if not row["name"] or not types:
            raise refusal(where, "the row needs a name and a type.")
        aliases, facts = _items(row.get("aliases", "")), _items(row.get("facts", ""))
        for kind in types:
            yield Entry(row["name"], kind, aliases, row.get("description", ""), facts)


def read_shares(path: Path) -> dict[str, dict[str, float]]:
    """By a name's key, how often it means each type."""
    shares: dict[str, dict[str, float]] = {}
    for where, row in _rows(path, SHARE_COLUMNS):
        try:
            share = float(row["share"])
        except ValueError:
            share = math.nan
        if not 0 <= share <= 1:
            raise refusal(where, f"the share must be from 0 to 1, not {row['share']!r}.")
        shares.setdefault(key(row["name"]), {})[row["types"]] = share
    return shares


def refusal(where: Where, message: str) -> PackError:
    return PackError([Problem(where, message)])


def _items(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, cell.split(SEPARATOR))))


def _heading(cell: str) -> str:
    plain = cell.strip().casefold()
    return _OTHER_HEADINGS.get(plain, plain)


def _rows(path: Path, required: Sequence[str]) -> Iterator[tuple[Where, dict[str, str]]]:
    try:
        text = path.read_bytes().decode("utf-8-sig")
    except UnicodeDecodeError as error:
        where = Where(str(path), error.object.count(b"\n", 0, error.start) + 1)
        raise refusal(where, "this isn't UTF-8 text. Save the table as CSV in UTF-8.") from None
    reader = csv.reader(io.StringIO(text, newline=""), skipinitialspace=True, strict=True)
    rows = ([cell.strip() for cell in row] for row in reader if "".join(row).strip())
    try:
        header = [_heading(cell) for cell in next(rows, [])]
        for column in required:
            if _heading(column) not in header:
                advice = f"The first row must be column names between commas: {','.join(required)}"
                remedy = suggest(column, header, advice) if len(header) > 1 else advice
                raise refusal(Where(str(path), reader.line_num), f"no column {column!r}. {remedy}")
        for row in rows:
            where = Where(str(path), reader.line_num)
            if any(row[len(header) :]):
                raise refusal(where, "the row has too many cells. Quote text that holds a comma.")
            yield where, dict.fromkeys(header, "") | dict(zip(header, row, strict=False))
    except csv.Error as error:
        where = Where(str(path), reader.line_num)
        raise refusal(where, f"invalid CSV: {error}. Check the row's quotes.") from None
