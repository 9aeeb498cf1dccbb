"""Named locks across threads, workers and machines. A process that dies lets go of its own.

They spare wasted work. Were one lost, a commit's check of the version would still hold.
"""

import hashlib
import os
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import ClassVar
from weakref import WeakValueDictionary

import sqlalchemy as sql
from sqlalchemy.exc import SQLAlchemyError

from duologue.agent.store.errors import as_store_errors
from duologue.agent.store.prepared import Prepared

_FIRST_PAUSE, _LONGEST_PAUSE = 0.002, 0.05
"""Seconds. A turn takes a few milliseconds, and nobody notices the longer wait."""
_key = sql.bindparam("key", type_=sql.BigInteger)
_LOCK = Prepared(sql.select(sql.func.pg_try_advisory_lock(_key)))
_UNLOCK = Prepared(sql.select(sql.func.pg_advisory_unlock(_key)))
_ALIVE = Prepared(sql.select(sql.true()))


class Locks(ABC):
    def __init__(self) -> None:
        self._guard = Lock()
        self._turnstiles: WeakValueDictionary[str, Lock] = WeakValueDictionary()

    @contextmanager
    def holding(self, name: str) -> Iterator[None]:
        with self._guard:
            turnstile = self._turnstiles.setdefault(name, Lock())
        with turnstile:
            pause = _FIRST_PAUSE
            while not self.take(name):
                time.sleep(pause)
                pause = min(2 * pause, _LONGEST_PAUSE)
            try:
                yield
            finally:
                self.release(name)

    @abstractmethod
    def take(self, name: str) -> bool:
        """Without waiting. True if no other process has it, so also to check that it is kept."""

    @abstractmethod
    def release(self, name: str) -> None: ...

    @abstractmethod
    def close(self) -> None: ...


class FileLocks(Locks):
    """Each name is one byte of an empty file. Without a file, no other process can compete."""

    _open: ClassVar[dict[Path, "FileLocks"]] = {}
    _opening = Lock()

    def __init__(self, path: Path | None) -> None:
        super().__init__()
        self._path, self._users = path, 0
        self._file = os.open(path, os.O_RDWR | os.O_CREAT, 0o600) if path else None

    @classmethod
    def of(cls, path: Path | None) -> "FileLocks":
        """One for each file. A process's own locks don't keep it out, and one close drops all."""
        with cls._opening:
            locks = cls._open.get(path) if path else None
            locks = locks or cls(path)
            locks._users += 1
            return cls._open.setdefault(path, locks) if path else locks

    def take(self, name: str) -> bool:
        try:
            self._set(name, locked=True)
        except (BlockingIOError, PermissionError):
            return False
        return True

    def release(self, name: str) -> None:
        self._set(name, locked=False)

    def close(self) -> None:
        with self._opening:
            self._users -= 1
            if self._path and self._file is not None and not self._users:
                del self._open[self._path]
                os.close(self._file)
                self._file = None

    def _set(self, name: str, locked: bool) -> None:
        if sys.platform != "win32" and self._file is not None:
            import fcntl

            command = fcntl.LOCK_EX | fcntl.LOCK_NB if locked else fcntl.LOCK_UN
            fcntl.lockf(self._file, command, 1, _number(name))


class AdvisoryLocks(Locks):
    """All on one connection, so that a slow action keeps no connection from other turns."""

    def __init__(self, engine: sql.Engine) -> None:
        super().__init__()
        self._engine = engine
        self._using = Lock()
        self._connection: sql.Connection | None = None
        self._held: set[str] = set()

    def take(self, name: str) -> bool:
        with self._using:
            with suppress(SQLAlchemyError):
                return self._take(name)
            # The connection is found to be dead only when used, and its locks went with it.
            self._drop()
            with as_store_errors():
                return self._take(name)

    def release(self, name: str) -> None:
        with self._using:
            if name in self._held:
                self._held.remove(name)
                try:
                    self._ask(_UNLOCK, name)
                except SQLAlchemyError:
                    self._drop()

    def close(self) -> None:
        with self._using:
            self._drop()

    def _take(self, name: str) -> bool:
        if self._ask(_ALIVE if name in self._held else _LOCK, name):
            self._held.add(name)
        return name in self._held

    def _ask(self, question: Prepared, name: str) -> bool:
        if self._connection is None:
            self._connection = self._engine.connect()
            # So that the locks of a machine that has vanished are freed within half a minute.
            for setting in ("idle = 10", "interval = 5", "count = 3"):
                self._connection.exec_driver_sql(f"SET tcp_keepalives_{setting}")
        return bool(question(self._connection, {"key": _number(name)})[0][0])

    def _drop(self) -> None:
        self._held.clear()
        if self._connection is not None:
            self._connection.invalidate()
            self._connection.close()
            self._connection = None


def _number(name: str) -> int:
    return int.from_bytes(hashlib.blake2b(name.encode(), digest_size=8).digest()) >> 2
