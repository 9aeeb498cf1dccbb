"""What the console searches and counts. It is made from the events, outside any turn."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

import sqlalchemy as sql

from duologue.agent.store import codec
from duologue.agent.store.database import Database, Rows
from duologue.agent.store.schema import conversations, digests, happenings, notes

Kind: TypeAlias = Literal["conversation", "completed", "dropped", "open", "fallback", "handoff"]
HOUR = 3600
_RECIPE = "digests' recipe"
_row, _digest, _happened = conversations.c, digests.c, happenings.c
_PAUSED = _row.paused == sql.true()


@dataclass(frozen=True)
class Happening:
    kind: Kind
    at: float
    position: int
    task: str | None = None
    question: str | None = None
    text: str | None = None


@dataclass(frozen=True)
class Digest:
    """Of one conversation, with nothing sensitive in it."""

    summary: Mapping[str, Any]
    words: str
    happenings: Sequence[Happening]


@dataclass(frozen=True)
class Head:
    sender: str
    origin: str
    version: int
    updated_at: float
    channel: str | None


class Digests:
    """`left` is the time before which a task that is still open counts as dropped."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def follow(self, recipe: str) -> None:
        """Discards all digests if they were made otherwise, as before a slot became sensitive."""
        data = json.dumps(recipe)
        if self._database.rows(notes.select().where(notes.c.key == _RECIPE, notes.c.data == data)):
            return
        note = self._database.insert(notes).values(key=_RECIPE, data=data)
        statements = (
            note.on_conflict_do_update(index_elements=["key"], set_={"data": data}),
            conversations.update().where(_row.digested > 0).values(digested=0),
            happenings.delete(),
            digests.delete(),
        )
        self._database.write(lambda database: [database.execute(each) for each in statements])

    def stale(self, limit: int, paused: bool = False, before: float | None = None) -> list[Head]:
        """The conversations that have changed since their digest, the latest first."""
        query = (
            sql.select(_row.sender, _row.origin, _row.version, _row.updated_at, _row.channel)
            .where(_row.digested < _row.version, _PAUSED if paused else sql.true())
            .where(sql.true() if before is None else _row.updated_at < before)
            .order_by(_row.updated_at.desc())
        )
        return [Head(*row) for row in self._database.rows(query.limit(limit))]

    def put(self, made: Sequence[tuple[Head, Digest]]) -> None:
        def write(database: sql.Connection) -> None:
            # In one order, so that two workers can't each wait for the other's rows.
            for head, digest in sorted(made, key=lambda each: each[0].sender):
                _put(database, head, digest)

        self._database.write(write)

    def paused(self) -> list[dict[str, Any]]:
        senders = sql.select(_row.sender).where(_PAUSED)
        return _listed(self._database.rows(_LISTED.where(_digest.sender.in_(senders))))

    def search(
        self,
        words: Collection[str],
        channel: str,
        task: str,
        kind: str,
        left: float,
        limit: int,
        offset: int,
    ) -> list[dict[str, Any]]:
        """An empty filter lets all through."""
        query = _LISTED.where(*(_digest.words.contains(word, autoescape=True) for word in words))
        if channel:
            query = query.where(_digest.channel == channel)
        wanted = [_happened.task == task] * bool(task) + [_kind(left) == kind] * bool(kind)
        if wanted:
            query = query.where(sql.exists().where(_happened.sender == _digest.sender, *wanted))
        query = query.order_by(_digest.updated_at.desc()).limit(limit).offset(offset)
        return _listed(self._long(query))

    def hourly(self, since: float, left: float) -> Rows:
        """Kind, hour and count. Of open tasks, only those that were left."""
        keys = (_happened.kind, _happened.hour)
        query = sql.select(*keys, sql.func.count()).where(_settled(since, left))
        return self._long(query.group_by(*keys))

    def by_task(self, since: float, left: float) -> Rows:
        """Task, the question at which it was dropped or else None, and count."""
        keys = (_happened.task, _happened.question)
        ends = _happened.kind.in_(("completed", "dropped", "open"))
        query = sql.select(*keys, sql.func.count()).where(ends, _settled(since, left))
        return self._long(query.group_by(*keys))

    def misunderstood(self, since: float, limit: int) -> Rows:
        """Text and conversation, the latest first."""
        query = (
            sql.select(_happened.text, _happened.sender)
            .where(_happened.kind == "fallback", _happened.hour >= since // HOUR)
            .where(_happened.text.is_not(None))
            .order_by(_happened.hour.desc(), _happened.at.desc())
        )
        return self._database.rows(query.limit(limit))

    def _long(self, query: sql.Executable) -> Rows:
        """On a connection of its own, as SQLite's one reader also serves every turn."""
        if self._database.in_memory:
            return self._database.rows(query)
        with self._database.snapshot() as database:
            return database.execute(query).all()


_LISTED = sql.select(_digest.sender, _digest.channel, _digest.updated_at, _digest.summary)
_who = sql.bindparam("who", type_=sql.Text)
_CLAIM = conversations.update().where(
    _row.sender == _who,
    _row.origin == sql.bindparam("same"),
    _row.digested < sql.bindparam("upto"),
)
_DISCARD = [table.delete().where(table.c.sender == _who) for table in (happenings, digests)]
_ADD_DIGEST, _ADD_HAPPENINGS = digests.insert(), happenings.insert()


def _listed(rows: Rows) -> list[dict[str, Any]]:
    return [
        {"id": sender, "channel": channel, "updated_at": time, **json.loads(summary)}
        for sender, channel, time, summary in rows
    ]


def _put(database: sql.Connection, head: Head, digest: Digest) -> None:
    claim = {"who": head.sender, "same": head.origin, "upto": head.version}
    # Meanwhile the person may have been forgotten, or another worker may have been quicker.
    if not database.execute(_CLAIM, {**claim, "digested": head.version}).rowcount:
        return
    for discard in _DISCARD:
        database.execute(discard, {"who": head.sender})
    row = {"sender": head.sender, "updated_at": head.updated_at, "channel": head.channel}
    made = {"summary": codec.encode(digest.summary), "words": digest.words}
    database.execute(_ADD_DIGEST, row | made)
    rows = [
        {"sender": head.sender, "number": number, "hour": int(each.at // HOUR), **vars(each)}
        for number, each in enumerate(digest.happenings)
    ]
    if rows:
        database.execute(_ADD_HAPPENINGS, rows)


def _kind(left: float) -> sql.ColumnElement[str]:
    was_left = (_happened.kind == "open") & (_happened.at < left)
    return sql.case((was_left, "dropped"), else_=_happened.kind)


def _settled(since: float, left: float) -> sql.ColumnElement[bool]:
    return (_happened.hour >= since // HOUR) & ((_happened.kind != "open") | (_happened.at < left))
