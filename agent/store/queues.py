"""Messages waiting to be applied, replies waiting to be sent, and what channels keep."""

import json
import time
import uuid
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sql

from duologue.agent.core.channels import Incoming
from duologue.agent.core.messages import Reply
from duologue.agent.store import codec
from duologue.agent.store.database import Database
from duologue.agent.store.prepared import Prepared
from duologue.agent.store.schema import inbox, notes, outbox

APPLIED_KEPT_FOR = 7 * 24 * 3600
BROKER = "event broker"
"""In the outbox, the channel of events for the broker. They never hold up a reply."""

_who = sql.bindparam("who", type_=sql.Text)
_REPLIES = Prepared(
    sql.select(inbox.c.replies).where(
        inbox.c.sender == _who, inbox.c.message_id == sql.bindparam("which")
    )
)
_OLDEST_MESSAGE = Prepared(
    sql.select(inbox.c.data)
    .where(inbox.c.sender == _who, inbox.c.channel.is_not(None))
    .order_by(inbox.c.id)
    .limit(1)
)
_OLDEST_PARCEL = Prepared(
    outbox.select()
    .where(outbox.c.sender == _who, outbox.c.channel != BROKER)
    .order_by(outbox.c.id)
    .limit(1)
)
_ADD_PARCEL = Prepared(outbox.insert().inline())
# SQLite gives a deleted row's id to the next.
_this = (outbox.c.id == sql.bindparam("which"), outbox.c.key == sql.bindparam("same"))
_RECORD_SENT, _PUT_OFF = (Prepared(outbox.update().where(*_this)) for _ in range(2))
_REMOVE = Prepared(outbox.delete().where(*_this))


class Inbox:
    def __init__(self, database: Database) -> None:
        self._database = database
        insert = database.insert(inbox)
        self._add = Prepared(insert.on_conflict_do_nothing().returning(inbox.c.id))
        applied = {"replies": insert.excluded.replies, "channel": sql.null(), "data": sql.null()}
        self._apply = Prepared(
            insert.inline().on_conflict_do_update(
                index_elements=["sender", "message_id"], set_=applied
            )
        )

    def add(self, sender: str, channel: str, message: Incoming) -> bool:
        """False if it has been added before."""
        row = {
            "sender": sender,
            "message_id": message.id,
            "received_at": time.time(),
            "channel": channel,
            "data": codec.encode(message),
        }
        return self._database.write(lambda database: bool(self._add(database, row)))

    def oldest(self, sender: str) -> Incoming | None:
        rows = self._database.fetch(_OLDEST_MESSAGE, {"who": sender})
        return Incoming(**json.loads(rows[0][0])) if rows else None

    def waiting(self, channels: Collection[str]) -> dict[str, str]:
        """The channel of each conversation with messages to apply, longest waiting first."""
        query = (
            sql.select(inbox.c.sender, inbox.c.channel)
            .where(inbox.c.channel.is_not(None), inbox.c.channel.in_(channels))
            .group_by(inbox.c.sender, inbox.c.channel)
            .order_by(sql.func.min(inbox.c.id))
        )
        return {row.sender: row.channel for row in self._database.rows(query)}

    def replies_to(self, sender: str, message_id: str) -> tuple[Reply, ...] | None:
        """None unless the message has been applied."""
        rows = self._database.fetch(_REPLIES, {"who": sender, "which": message_id})
        return codec.decode_replies(rows[0][0]) if rows and rows[0][0] else None

    def mark_applied(
        self, database: sql.Connection, sender: str, message_id: str, replies: Sequence[Reply]
    ) -> None:
        row = {"sender": sender, "message_id": message_id, "received_at": time.time()}
        self._apply(database, {**row, "replies": codec.encode(replies)})

    def prune(self) -> None:
        old = inbox.c.received_at < time.time() - APPLIED_KEPT_FOR
        statement = inbox.delete().where(old, inbox.c.channel.is_(None))
        self._database.write(lambda database: database.execute(statement))

    def size(self) -> int:
        query = sql.select(sql.func.count()).where(inbox.c.channel.is_not(None))
        return int(self._database.rows(query)[0][0])


@dataclass(frozen=True)
class Parcel:
    """A turn's replies in the outbox."""

    id: int
    key: str
    sender: str
    channel: str
    address: Mapping[str, Any]
    replies: tuple[Reply, ...]
    sent: int
    attempts: int
    due_at: float
    created_at: float


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self,
        database: sql.Connection,
        sender: str,
        channel: str | None,
        address: str,
        replies: Sequence[Reply | Mapping[str, Any]],
    ) -> None:
        row = {"key": uuid.uuid4().hex, "sender": sender, "channel": channel, "address": address}
        times = {"due_at": 0, "created_at": time.time()}
        _ADD_PARCEL(database, {**row, **times, "replies": codec.encode(replies)})

    def oldest(self, sender: str) -> Parcel | None:
        for row in self._database.fetch(_OLDEST_PARCEL, {"who": sender}):
            found = dict(zip(outbox.c.keys(), row, strict=True))
            found["address"] = json.loads(found["address"])
            found["replies"] = codec.decode_replies(found["replies"])
            return Parcel(**found)
        return None

    def due(self, channels: Collection[str]) -> list[str]:
        """The conversations whose oldest parcel may be sent now. Only it is ever put off."""
        query = (
            sql.select(outbox.c.sender)
            .where(outbox.c.channel.in_(channels))
            .group_by(outbox.c.sender)
            .having(sql.func.max(outbox.c.due_at) <= time.time())
            .order_by(sql.func.min(outbox.c.id))
        )
        return [row.sender for row in self._database.rows(query)]

    def events(self, turns: int) -> dict[tuple[int, str], list[dict[str, Any]]]:
        """The oldest that wait for the broker, by their row."""
        query = outbox.select().where(outbox.c.channel == BROKER).order_by(outbox.c.id).limit(turns)
        return {(row.id, row.key): json.loads(row.replies) for row in self._database.rows(query)}

    def remove_events(self, rows: Collection[tuple[int, str]]) -> None:
        ids, keys = zip(*rows, strict=True)
        statement = outbox.delete().where(outbox.c.id.in_(ids), outbox.c.key.in_(keys))
        self._database.write(lambda database: database.execute(statement))

    def record_sent(self, parcel: Parcel, parts: int) -> None:
        self._change(parcel, _RECORD_SENT, sent=parts)

    def put_off(self, parcel: Parcel, seconds: float) -> None:
        self._change(parcel, _PUT_OFF, due_at=time.time() + seconds, attempts=parcel.attempts + 1)

    def remove(self, parcel: Parcel) -> None:
        self._change(parcel, _REMOVE)

    def size(self) -> int:
        return int(self._database.rows(sql.select(sql.func.count()).select_from(outbox))[0][0])

    def _change(self, parcel: Parcel, change: Prepared, **columns: float) -> None:
        values = {"which": parcel.id, "same": parcel.key, **columns}
        self._database.write(lambda database: change(database, values))


class Notes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: str) -> Any:
        rows = self._database.rows(sql.select(notes.c.data).where(notes.c.key == key))
        return json.loads(rows[0].data) if rows else None

    def put(self, key: str, value: Any, sender: str | None = None) -> None:
        row = {"sender": sender, "data": codec.encode(value)}
        insert = self._database.insert(notes).values(key=key, **row)
        statement = insert.on_conflict_do_update(index_elements=["key"], set_=row)
        self._database.write(lambda database: database.execute(statement))

    def setdefault(self, key: str, value: Any) -> Any:
        insert = self._database.insert(notes).values(key=key, data=codec.encode(value))
        self._database.write(lambda database: database.execute(insert.on_conflict_do_nothing()))
        return self.get(key)
