"""Logged dialogues, one JSON object a line."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict

from duologue.agent.core.data import Dialogue, LoggedTurn
from duologue.agent.core.files import MAX_FILE_BYTES
from duologue.agent.core.records import json_lines

_SHAPE = 'Each line is one dialogue: {"id": ..., "turns": [{"speaker": ..., "text": ...}]}.'


class _Line(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, defer_build=True)

    id: str | None = None
    turns: tuple[LoggedTurn, ...]


def read_dialogues(path: str | Path, limit: int = MAX_FILE_BYTES) -> tuple[Dialogue, ...]:
    """Keys that `LoggedTurn` and `Entity` lack are dropped, so gold labels never reach a model."""
    path = Path(path)
    lines = json_lines(path, _Line, _SHAPE, limit, may_be_empty=True)
    return tuple(Dialogue(line.id or f"{path.stem}-{at.line}", line.turns) for at, line in lines)
