"""Rows of a table or a JSON Lines file, checked against a model. An empty cell is absent."""

import json
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from duologue.agent.core.errors import Where
from duologue.agent.pack.files import read_text, refusal
from duologue.agent.pack.sheets import WORKBOOK_SUFFIXES, heading, read_rows

TABLE_SUFFIXES = (".csv", ".tsv", *WORKBOOK_SUFFIXES)
Record = TypeVar("Record", bound=BaseModel)


def read_records(
    path: Path, model: type[Record], shape: str, columns: Collection[str]
) -> list[Record]:
    """A table must have these columns. `shape` tells the reader of an error what a row is."""
    records = []
    is_table = path.suffix.lower() in TABLE_SUFFIXES
    for where, row in _table_rows(path, columns) if is_table else _json_rows(path):
        try:
            records.append(model.model_validate(row))
        except ValidationError as error:
            fault = error.errors()[0]
            key = ".".join(map(str, fault["loc"]))
            message = f"{key}{key and ': '}{fault['msg'].removeprefix('Value error, ')}. {shape}"
            raise refusal(where, message) from None
    if not records:
        raise refusal(Where(str(path)), f"the file has no rows. {shape}")
    return records


def _table_rows(path: Path, columns: Collection[str]) -> Iterator[tuple[Where, Any]]:
    for row in read_rows(path, columns):
        yield row.where, {column: cell for column, cell in row.cells.items() if cell}


def _json_rows(path: Path) -> Iterator[tuple[Where, Any]]:
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            where = Where(str(path), number)
            try:
                row = json.loads(line)
            except (ValueError, RecursionError):
                raise refusal(where, "this isn't JSON. A line must be one whole object.") from None
            if isinstance(row, dict):
                row = {heading(key): value for key, value in row.items() if value is not None}
            yield where, row
