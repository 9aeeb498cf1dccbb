"""What can go wrong in the store."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import SQLAlchemyError

from duologue.agent.core.errors import DuologueError


class StoreError(DuologueError):
    """The database can't be opened, read or written."""


class Conflict(Exception):
    """Another process has added to the conversation since it was loaded."""


@contextmanager
def as_store_errors() -> Iterator[None]:
    try:
        yield
    except SQLAlchemyError as error:
        raise StoreError(f"the store failed: {reason_for(error)}") from None


def reason_for(error: Exception) -> str:
    """The first line alone, as later ones may quote the row."""
    return str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".")
