"""Changes a pack's files line by line, and takes the changes back unless they read as meant."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from duologue.agent.core.errors import DuologueError, Where
from duologue.agent.core.files import read_text

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_NAME = re.compile(r"(?!(?:null|true|false)$)[a-z][\w/-]*", re.I)
_BOM = "\ufeff".encode()


class Edits:
    def __init__(self) -> None:
        self._originals: dict[Path, bytes | None] = {}

    def insert(self, path: Path, after: int, new: Sequence[str]) -> Where:
        """With the file's own line ending. Gives the place of the first new line."""
        lines = lines_of(path)
        ending = "\r\n" if lines and lines[0].endswith("\r\n") else "\n"
        if after and not lines[after - 1].endswith(("\n", "\r")):
            lines[after - 1] += ending
        lines[after:after] = [line + ending for line in new]
        self._write(path, lines)
        return Where(str(path), after + 1)

    def append(self, path: Path, header: Sequence[str], new: Sequence[str]) -> Where:
        """A file that isn't there yet starts with the header."""
        if not lines_of(path):
            self.insert(path, 0, header)
        return self.insert(path, len(lines_of(path)), new)

    @property
    def made(self) -> bool:
        return bool(self._originals)

    def remove(self, where: Where, count: int = 1) -> None:
        lines = lines_of(Path(where.path))
        del lines[where.line - 1 : where.line - 1 + count]
        self._write(Path(where.path), lines)

    def undo(self) -> None:
        for path, content in self._originals.items():
            if content is None:
                path.unlink(missing_ok=True)
            else:
                path.write_bytes(content)
        self._originals.clear()

    def _write(self, path: Path, lines: list[str]) -> None:
        original = self._originals.setdefault(path, path.read_bytes() if path.exists() else None)
        mark = _BOM if original and original.startswith(_BOM) else b""
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(mark + "".join(lines).encode())


@contextmanager
def editing() -> Iterator[Edits]:
    edits = Edits()
    try:
        yield edits
    except BaseException as error:
        edits.undo()
        if isinstance(error, DuologueError | OSError):
            raise DuologueError(f"Nothing was changed. {error}") from None
        raise


def lines_of(path: Path) -> list[str]:
    return _LINE.findall(read_text(path)) if path.exists() else []


def scalar(value: Any) -> str:
    """As YAML on one line. Text stays text, whatever it holds."""
    if isinstance(value, str) and _NAME.fullmatch(value):
        return value
    text = json.dumps(value, ensure_ascii=False, default=str)
    return "".join(char if char.isprintable() else f"\\U{ord(char):08x}" for char in text)
