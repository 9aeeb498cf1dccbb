"""Rows of a table or a JSON Lines file, checked against a model. An empty cell is absent."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from duologue.agent.core.errors import PackError, Problem, Where, refusal
from duologue.agent.core.files import MAX_FILE_BYTES, read_text
from duologue.agent.core.sheets import WORKBOOK_SUFFIXES, heading, read_rows

TABLE_SUFFIXES = (".csv", ".tsv", *WORKBOOK_SUFFIXES)
_MOST_PROBLEMS = 20
"""A screenful. A file of the wrong kind has one on every line."""
Record = TypeVar("Record", bound=BaseModel)


def read_records(
    path: Path, model: type[Record], shape: str, columns: Collection[str]
) -> list[Record]:
    """A table must have these columns. `shape` tells the reader of an error what a row is."""
    if path.suffix.lower() not in TABLE_SUFFIXES:
        return [record for _, record in json_lines(path, model, shape)]
    rows = (
        (row.where, {column: cell for column, cell in row.cells.items() if cell})
        for row in read_rows(path, columns)
    )
    if records := [record for _, record in _checked(rows, model, shape)]:
        return records
    raise refusal(Where(str(path)), f"the file has no rows. {shape}")


def json_lines(
    path: Path,
    model: type[Record],
    shape: str,
    limit: int = MAX_FILE_BYTES,
    may_be_empty: bool = False,
) -> list[tuple[Where, Record]]:
    lines = enumerate(re.split("\r\n?|\n", read_text(path, limit)), 1)
    rows = ((Where(str(path), number), line) for number, line in lines if line.strip())
    records = _checked(rows, model, shape)
    if not records and not may_be_empty:
        raise refusal(Where(str(path)), f"the file is empty. {shape}")
    return records


def _checked(
    rows: Iterable[tuple[Where, Any]], model: type[Record], shape: str
) -> list[tuple[Where, Record]]:
    records, problems = [], []
    for where, row in rows:
        try:
            records.append((where, model.model_validate(_keyed(row))))
        except ValidationError as error:
            fault = error.errors()[0]
            key = ".".join(map(str, fault["loc"]))
            message = f"{key}{key and ': '}{fault['msg'].removeprefix('Value error, ')}"
            problems.append(Problem(where, f"{message}. {shape}"))
        except ValueError as error:
            cause = str(error).replace("line 1 ", "")
            problems.append(Problem(where, f"Invalid JSON: {cause}. {shape}"))
        if len(problems) == _MOST_PROBLEMS:
            break
    if problems:
        raise PackError(problems)
    return records


def _keyed(row: Any) -> Any:
    """A line's keys are read as a table's headings are."""
    row = from_json(row) if isinstance(row, str) else row
    if not isinstance(row, dict):
        return row
    return {heading(key): value for key, value in row.items() if value is not None}
