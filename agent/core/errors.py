"""Errors that a user can mend. The command line prints them without a traceback."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal


class DuologueError(Exception):
    """Says what is wrong and what to do about it."""


@dataclass(frozen=True)
class Where:
    path: str = ""
    line: int = 0

    def __str__(self) -> str:
        return f"{self.path}:{self.line}" if self.line else self.path


@dataclass(frozen=True)
class Problem:
    where: Where
    message: str
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        place = f"{self.where}: " if self.where.path else ""
        return f"{place}{self.severity}: {self.message}"


class PackError(DuologueError):
    """Every problem found in a pack, so that one run shows them all."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = tuple(problems)


def refusal(where: Where, message: str) -> PackError:
    return PackError([Problem(where, message)])


def suggest(name: str, known: Iterable[str], otherwise: str) -> str:
    """A remedy for an unknown name: the likely one, if any is close."""
    close = get_close_matches(name, sorted(known), n=1)
    return f"Did you mean {close[0]!r}?" if close else otherwise
