"""Keeps conversations in a database. A turn's events, replies and receipt are one commit."""

import json
import uuid
from collections import OrderedDict
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager, closing
from dataclasses import dataclass
from operator import methodcaller
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any, Literal

import sqlalchemy as sql

from duologue.agent.core.events import BotUttered, Event
from duologue.agent.core.messages import Reply
from duologue.agent.core.timeline import Conversation, Timeline
from duologue.agent.store import codec
from duologue.agent.store.database import connect
from duologue.agent.store.digests import Digests
from duologue.agent.store.errors import Conflict
from duologue.agent.store.prepared import Prepared
from duologue.agent.store.queues import BROKER, Inbox, Notes, Outbox
from duologue.agent.store.schema import (
    conversations,
    events,
    inbox,
    metadata,
    notes,
    outbox,
    snapshots,
)

SNAPSHOT_EVERY = 300
ROWS_A_COPY = 5_000
CACHED_CONVERSATIONS = 500

_who, _row = sql.bindparam("who", type_=sql.Text), conversations.c
_HEAD = Prepared(
    sql.select(_row.version, _row.origin, _row.channel, _row.address, _row.told).where(
        _row.sender == _who
    )
)
_ADVANCE = Prepared(
    conversations.update()
    .where(_row.sender == _who, _row.version == sql.bindparam("was"))
    .returning(_row.told)
)
_EVENTS = Prepared(
    sql.select(events.c.position, events.c.data)
    .where(events.c.sender == _who, events.c.position >= sql.bindparam("first"))
    .order_by(events.c.position)
)
_ADD_EVENTS = Prepared(events.insert())
_OF_A_CONVERSATION = [conversations, *(t for t in metadata.sorted_tables if t.foreign_keys)]


@dataclass(frozen=True)
class Record:
    """A conversation, and the rest of its row."""

    conversation: Conversation
    origin: str
    channel: str | None = None
    address: str = "{}"
    told: int = 0


@dataclass(frozen=True)
class Post:
    """How a turn's message came, and where its replies go."""

    channel: str | None = None
    address: Mapping[str, Any] | None = None
    """With None, the conversation keeps the one that it has."""
    message_id: str | None = None
    replies: Literal["returned", "outbox", "kept", "unsent"] = "returned"
    """Those that are kept are returned before the next returned ones."""


class Store:
    def __init__(self, url: str, recent_events: int) -> None:
        self._recent_events = recent_events
        self._database = database = connect(url)
        begin = database.insert(conversations).on_conflict_do_nothing()
        self._begin = Prepared(begin.returning(_row.told))
        self._guard = Lock()
        self._cache: OrderedDict[str, Record] = OrderedDict()
        self.for_broker: Callable[[Conversation, Sequence[Event]], list[Any]] | None = None
        """Gives what a turn's new events put in the outbox for the event broker."""
        self.in_memory = database.in_memory
        self.locks, self.digests = database.locks, Digests(database)
        self.inbox, self.outbox, self.notes = Inbox(database), Outbox(database), Notes(database)

    def locked(self, sender: str) -> AbstractContextManager[None]:
        """One turn at a time for each conversation. No transaction stays open meanwhile."""
        return self.locks.holding(f"turn {sender}")

    def load(self, sender: str) -> Record:
        heads = self._database.fetch(_HEAD, {"who": sender})
        if not heads:
            return Record(Conversation(sender), uuid.uuid4().hex)
        version, origin, *rest = heads[0]
        cached = self._cache.get(sender)
        if cached is None or cached.origin != origin or cached.conversation.version > version:
            return Record(self._read(sender, version), origin, *rest)
        conversation = cached.conversation
        if missed := version - conversation.version:
            new = self.events_of(sender, conversation.version)[:missed]
            conversation = conversation.after(new, self._recent_events)
        return Record(conversation, origin, *rest)

    def commit(
        self,
        before: Record,
        conversation: Conversation,
        new: Sequence[Event],
        post: Post,
        replies: Sequence[Reply],
        anew: bool = False,
    ) -> None:
        """`conversation` already ends with the new events. `anew` deletes the old ones first."""
        sender, version, was = (
            conversation.sender,
            conversation.version,
            before.conversation.version,
        )
        still_untold = post.replies == "unsent" and before.told < was
        after = Record(
            conversation,
            before.origin,
            post.channel or before.channel,
            before.address if post.address is None else codec.encode(post.address),
            before.told if post.replies == "kept" or still_untold else version,
        )
        published = self.for_broker(before.conversation, new) if self.for_broker else []
        row = _row_for(after)
        packed = {"sender": sender, "position": version - 1, "data": codec.pack(new)}
        crosses = was // SNAPSHOT_EVERY != version // SNAPSHOT_EVERY
        snapshot = codec.encode(conversation.timeline) if crosses else None

        def write(database: sql.Connection) -> None:
            if anew:
                _clear(database, sender, _OF_A_CONVERSATION)
            if published:
                self.outbox.add(database, sender, BROKER, "{}", published)
            if was:
                if not _ADVANCE(database, {"who": sender, "was": was, **row}):
                    raise Conflict
            elif new and not self._begin(database, {"sender": sender, **row}):
                raise Conflict
            if new:
                _ADD_EVENTS(database, packed)
            if snapshot:
                _replace_snapshot(database, conversation, snapshot)
            if post.message_id is not None:
                self.inbox.mark_applied(database, sender, post.message_id, replies)
            if post.replies == "outbox" and replies:
                self.outbox.add(database, sender, after.channel, after.address, replies)

        self._database.write(write)
        with self._guard:
            self._cache[sender] = after
            self._cache.move_to_end(sender)
            if len(self._cache) > CACHED_CONVERSATIONS:
                self._cache.popitem(last=False)

    def rewrite(self, sender: str, all_events: Sequence[Event], post: Post) -> None:
        """Puts these events in place of the conversation's. The caller holds its lock."""
        old, empty = self.load(sender), Conversation(sender)
        before = Record(empty, uuid.uuid4().hex, old.channel, old.address)
        self.commit(
            before, empty.after(all_events, self._recent_events), all_events, post, (), True
        )

    def events_of(self, sender: str, first: int = 0) -> list[Event]:
        found: list[Event] = []
        for last, data in self._database.fetch(_EVENTS, {"who": sender, "first": first}):
            found += codec.unpack(data)[first - last - 1 :]
        return found

    def kept_replies(self, record: Record) -> list[Reply]:
        conversation = record.conversation
        if record.told == conversation.version:
            return []
        untold = self.events_of(conversation.sender, record.told)
        return [event.reply for event in untold if isinstance(event, BotUttered)]

    def versions(self, senders: Collection[str]) -> dict[str, int]:
        query = sql.select(_row.sender, _row.version).where(_row.sender.in_(senders))
        return {row.sender: row.version for row in self._database.rows(query)}

    def to_remind(self, channels: Collection[str], now: float) -> dict[str, str]:
        """The channel of each conversation with a reminder that is due."""
        query = sql.select(_row.sender, _row.channel).where(
            _row.remind_at <= now, _row.channel.in_(channels)
        )
        return {row.sender: row.channel for row in self._database.rows(query)}

    def listing(
        self, paused: bool | None = None, limit: int | None = None, offset: int = 0
    ) -> list[dict[str, Any]]:
        """The conversations, the latest to change first."""
        query = sql.select(_row.sender, _row.channel, _row.paused, _row.updated_at)
        if paused is not None:
            query = query.where(_row.paused == paused)
        query = query.order_by(_row.updated_at.desc(), _row.sender).limit(limit).offset(offset)
        return [row._asdict() for row in self._database.rows(query)]

    def belongings(self, sender: str) -> dict[str, list[Any]]:
        """What is kept about a person besides events."""
        columns = {"waiting": inbox.c.data, "unsent": outbox.c.replies, "notes": notes.c.data}
        queries = {
            name: sql.select(column).where(column.table.c.sender == sender, column.is_not(None))
            for name, column in columns.items()
        }
        return {
            name: [json.loads(row[0]) for row in self._database.rows(query)]
            for name, query in queries.items()
        }

    def forget(self, sender: str) -> bool:
        """Erases all that is kept about a person. False if there was nothing."""
        with self.locked(sender):
            erased = self._delete(sender)
        self._database.scrub()
        return erased

    def forget_idle(self, since: float) -> int:
        """Erases the conversations with no event since then, unless a reminder is still to come."""
        idle = sql.select(_row.sender).where(_row.updated_at < since, _row.remind_at.is_(None))
        erased = 0
        for row in self._database.rows(idle):
            with self.locked(row.sender):
                # The person may have come back meanwhile.
                if self._database.rows(idle.where(_row.sender == row.sender)):
                    erased += self._delete(row.sender)
        return erased

    def check_writable(self) -> None:
        """Raises `StoreError` unless a write reaches the disk."""
        self.notes.put("writable", uuid.uuid4().hex)

    def back_up(self, path: Path) -> int:
        """Copies every table to a new SQLite store, which appears whole or not at all."""
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as scratch, self._database.snapshot() as source:
            draft = Path(scratch) / path.name
            with closing(connect(f"sqlite:///{draft}")) as copy:
                for table in metadata.sorted_tables:
                    for rows in source.execute(table.select()).mappings().partitions(ROWS_A_COPY):
                        values = [dict(row) for row in rows]
                        copy.write(methodcaller("execute", table.insert(), values))
                count = len(copy.rows(sql.select(_row.sender)))
            draft.rename(path)
        return count

    def close(self) -> None:
        self._database.close()

    def _delete(self, sender: str) -> bool:
        erased = self._database.write(lambda db: _clear(db, sender, metadata.sorted_tables))
        with self._guard:
            self._cache.pop(sender, None)
        return bool(erased)

    def _read(self, sender: str, version: int) -> Conversation:
        usable = snapshots.select().where(
            snapshots.c.sender == sender,
            snapshots.c.format == codec.SNAPSHOT_FORMAT,
            snapshots.c.version <= version,
        )
        timeline, folded = Timeline(), 0
        for snapshot in self._database.rows(usable):
            timeline, folded = codec.decode_timeline(snapshot.data), snapshot.version
        first = max(min(folded, version - self._recent_events), 0)
        latest = self.events_of(sender, first)[: version - first]
        recent = tuple(latest[-self._recent_events :])
        return Conversation(sender, timeline.after(latest[folded - first :]), recent, version)


def _clear(database: sql.Connection, sender: str, tables: Sequence[sql.Table]) -> int:
    deletes = (table.delete().where(table.c.sender == sender) for table in reversed(tables))
    return sum(database.execute(delete).rowcount for delete in deletes)


def _row_for(record: Record) -> dict[str, Any]:
    conversation = record.conversation
    state = conversation.timeline.state
    return {
        "version": conversation.version,
        "updated_at": conversation.recent[-1].timestamp if conversation.recent else 0,
        "origin": record.origin,
        "channel": record.channel,
        "address": record.address,
        "told": record.told,
        "paused": state.paused,
        "remind_at": min((reminder.due for reminder in state.reminders), default=None),
    }


def _replace_snapshot(database: sql.Connection, conversation: Conversation, data: str) -> None:
    database.execute(snapshots.delete().where(snapshots.c.sender == conversation.sender))
    database.execute(
        snapshots.insert().values(
            sender=conversation.sender,
            version=conversation.version,
            format=codec.SNAPSHOT_FORMAT,
            data=data,
        )
    )
