"""Logged dialogues, one JSON object a line."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from duologue.agent.core.data import Dialogue, LoggedTurn
from duologue.agent.core.errors import PackError, Problem, Where
from duologue.agent.pack.files import MAX_FILE_BYTES, read_text

_MOST_PROBLEMS = 20
_SHAPE = 'Each line is one dialogue: {"id": ..., "turns": [{"speaker": ..., "text": ...}]}.'


class _Line(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, defer_build=True)

    id: str | None = None
    turns: tuple[LoggedTurn, ...]


def read_dialogues(path: str | Path, limit: int = MAX_FILE_BYTES) -> tuple[Dialogue, ...]:
    """Keys that `LoggedTurn` and `Entity` lack are dropped, so gold labels never reach a model."""
    path = Path(path)
    dialogues: list[Dialogue] = []
    problems: list[Problem] = []
    for number, text in enumerate(read_text(path, limit).split("\n"), 1):
        if not text.strip():
            continue
        try:
            line = _Line.model_validate_json(text)
        except ValidationError as error:
            fault = error.errors()[0]
            key = ".".join(map(str, fault["loc"]))
            message = f"{key}: {fault['msg']}" if key else fault["msg"]
            problems.append(Problem(Where(str(path), number), f"{message}. {_SHAPE}"))
            if len(problems) == _MOST_PROBLEMS:
                break
        else:
            dialogues.append(Dialogue(line.id or f"{path.stem}-{number}", line.turns))
    if problems:
        raise PackError(problems)
    return tuple(dialogues)
