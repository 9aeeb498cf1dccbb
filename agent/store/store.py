"""Keeps conversations in a database, one turn to a transaction."""

from collections import OrderedDict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

import sqlalchemy as sql
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from duologue.agent.core.errors import DuologueError
from duologue.agent.core.events import Event
from duologue.agent.core.timeline import Conversation, Timeline
from duologue.agent.store import codec
from duologue.agent.store.schema import conversations, events, metadata, snapshots

SNAPSHOT_EVERY = 300
CACHED_CONVERSATIONS = 500

_sender = sql.bindparam("who")
_VERSION = sql.select(conversations.c.version).where(conversations.c.sender == _sender)
_ADVANCE = conversations.update().where(
    conversations.c.sender == _sender, conversations.c.version == sql.bindparam("was")
)


class StoreError(DuologueError):
    """The database can't be opened, read or written."""


class Conflict(Exception):
    """Another process has added to the conversation since it was loaded."""


class _Turnstile:
    def __init__(self) -> None:
        self.lock = Lock()


class Store:
    def __init__(self, url: str, recent_events: int) -> None:
        self._recent_events = recent_events
        self._guard = Lock()
        self._turnstiles: WeakValueDictionary[str, _Turnstile] = WeakValueDictionary()
        self._cache: OrderedDict[str, Conversation] = OrderedDict()
        try:
            self._engine = _connect(sql.make_url(url))
            metadata.create_all(self._engine)
        except (SQLAlchemyError, OSError, ImportError) as error:
            raise StoreError(
                f"can't open the store: {getattr(error, 'orig', error)}. Give a URL such as "
                "sqlite:///chats.db, or sqlite:// to keep everything in memory."
            ) from error
        # SQLite has one writer anyway, and waiting here is quicker than its own retries.
        self._database_lock = Lock() if self._engine.name == "sqlite" else nullcontext()

    @contextmanager
    def locked(self, sender: str) -> Iterator[None]:
        """One turn at a time for each conversation. No transaction stays open meanwhile."""
        with self._guard:
            turnstile = self._turnstiles.setdefault(sender, _Turnstile())
        with turnstile.lock:
            yield

    def load(self, sender: str) -> Conversation:
        with self._transaction() as database:
            version = database.scalar(_VERSION, {"who": sender})
            if version is None:
                return Conversation(sender)
            cached = self._cache.get(sender)
            if cached is not None and cached.version == version:
                return cached
            return self._read(database, sender, version)

    def commit(self, conversation: Conversation, new: Sequence[Event]) -> None:
        """`conversation` already ends with the new events."""
        sender, version = conversation.sender, conversation.version
        was = version - len(new)
        row = {"version": version, "updated_at": new[-1].timestamp}
        rows = [
            {"sender": sender, "position": position, "data": codec.encode(event)}
            for position, event in enumerate(new, was)
        ]
        with self._transaction() as database:
            if was == 0:
                database.execute(conversations.insert(), {"sender": sender, **row})
            elif not database.execute(_ADVANCE, {"who": sender, "was": was, **row}).rowcount:
                raise Conflict
            database.execute(events.insert(), rows)
            if was // SNAPSHOT_EVERY != version // SNAPSHOT_EVERY:
                _write_snapshot(database, conversation)
        with self._guard:
            self._cache[sender] = conversation
            self._cache.move_to_end(sender)
            if len(self._cache) > CACHED_CONVERSATIONS:
                self._cache.popitem(last=False)

    def events_of(self, sender: str) -> list[Event]:
        with self._transaction() as database:
            return _events_from(database, sender, 0)

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self) -> Iterator[sql.Connection]:
        try:
            with self._database_lock, self._engine.begin() as database:
                yield database
        except IntegrityError as error:
            raise Conflict from error
        except SQLAlchemyError as error:
            raise StoreError(f"the store failed: {getattr(error, 'orig', error)}") from error

    def _read(self, database: sql.Connection, sender: str, version: int) -> Conversation:
        snapshot = database.execute(
            snapshots.select().where(
                snapshots.c.sender == sender,
                snapshots.c.format == codec.SNAPSHOT_FORMAT,
                snapshots.c.version <= version,
            )
        ).first()
        timeline = codec.decode_timeline(snapshot.data) if snapshot else Timeline()
        folded = snapshot.version if snapshot else 0
        first = max(min(folded, version - self._recent_events), 0)
        latest = _events_from(database, sender, first)[: version - first]
        recent = tuple(latest[-self._recent_events :])
        return Conversation(sender, timeline.after(latest[folded - first :]), recent, version)


def _events_from(database: sql.Connection, sender: str, first: int) -> list[Event]:
    query = (
        sql.select(events.c.data)
        .where(events.c.sender == sender, events.c.position >= first)
        .order_by(events.c.position)
    )
    return [codec.decode_event(data) for data in database.scalars(query)]


def _write_snapshot(database: sql.Connection, conversation: Conversation) -> None:
    database.execute(snapshots.delete().where(snapshots.c.sender == conversation.sender))
    database.execute(
        snapshots.insert().values(
            sender=conversation.sender,
            version=conversation.version,
            format=codec.SNAPSHOT_FORMAT,
            data=codec.encode(conversation.timeline),
        )
    )


def _connect(url: sql.URL) -> sql.Engine:
    if url.get_backend_name() != "sqlite":
        return sql.create_engine(url, pool_pre_ping=True, hide_parameters=True)
    if url.database not in (None, "", ":memory:"):
        path = Path(url.database)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
    engine = sql.create_engine(
        url,
        poolclass=sql.StaticPool,
        connect_args={"check_same_thread": False, "timeout": 30},
        hide_parameters=True,
    )

    @sql.event.listens_for(engine, "connect")
    def make_durable(connection: Any, _: Any) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")

    return engine
