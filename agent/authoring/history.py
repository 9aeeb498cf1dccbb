"""Brings conversations over from Rasa's tracker stores, which it only reads."""

import json
import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from heapq import merge
from itertools import groupby
from operator import attrgetter, itemgetter
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from sqlalchemy.exc import SQLAlchemyError

from duologue.agent.core import events as ev
from duologue.agent.core.channels import Refused
from duologue.agent.core.errors import DuologueError, Where, refusal
from duologue.agent.core.senders import REST, conversation_id
from duologue.agent.engine.actions.wire import dated_events
from duologue.agent.engine.history import carried_on
from duologue.agent.store import codec
from duologue.agent.store.errors import reason_for
from duologue.agent.store.store import Post, Store

Json = dict[str, Any]
Trackers = Iterator[tuple[str, list[Json]]]

_SQLITE_START = b"SQLite format 3"
_REDIS_KEY = "tracker:"
_NOT_SPACE = re.compile(r"\S")
_MONGO_NUMBERS = {"$numberDouble": float, "$numberInt": int, "$numberLong": int}


def trackers_in(source: str) -> Trackers:
    if source.startswith(("redis://", "rediss://")):
        return _in_redis(source)
    if source.startswith("mongodb"):
        raise DuologueError(
            "export the conversations first, and give that file: "
            "mongoexport --db rasa --collection conversations --out conversations.json"
        )
    if "://" in source:
        return _in_sql(sql.make_url(source))
    with Path(source).open("rb") as file:
        is_database = file.read(len(_SQLITE_START)) == _SQLITE_START
    return _in_sql(sql.URL.create("sqlite", database=source)) if is_database else _in_json(source)


def bring_over(store: Store, sender: str, data: Sequence[Json], now: float) -> int:
    """How many events were new. What the person has said here stays, in the order of time."""
    theirs = dated_events(data)
    heard = (e.channel for e in reversed(theirs) if isinstance(e, ev.UserUttered) and e.channel)
    channel = next(heard, REST)
    try:
        conversation = conversation_id(channel, sender)
    except Refused as error:
        raise ValueError(str(error)) from None
    with store.locked(conversation):
        ours = store.events_of(conversation)
        known, new = Counter(map(codec.encode, ours)), []
        for event in theirs:
            # As it would be read back, with its keys in that order.
            known[text := codec.encode(codec.read_back(event))] -= 1
            new += [event] if known[text] < 0 else []
        if new:
            merged = list(merge(ours, new, key=attrgetter("timestamp")))
            store.rewrite(conversation, carried_on(merged, now), Post(channel))
    return len(new)


def _in_sql(url: sql.URL) -> Trackers:
    if url.get_backend_name() == "sqlite":
        where = Path(url.database or "").resolve().as_uri()
        engine = sql.create_engine(
            "sqlite://", creator=lambda: sqlite3.connect(f"{where}?mode=ro", uri=True)
        )
    elif url.get_backend_name() in ("postgresql", "postgres"):
        engine = sql.create_engine(url.set(drivername="postgresql+psycopg"))
    else:
        engine = sql.create_engine(url)
    query = sql.text("SELECT sender_id, data FROM events ORDER BY sender_id, id")
    try:
        with engine.connect() as database:
            rows = database.execution_options(yield_per=1000).execute(query)
            for sender, own in groupby(rows, itemgetter(0)):
                yield sender, [json.loads(row.data) for row in own]
    except SQLAlchemyError as error:
        raise DuologueError(f"Rasa's table 'events' can't be read: {reason_for(error)}.") from None
    finally:
        engine.dispose()


def _in_redis(url: str) -> Trackers:
    try:
        import redis
    except ImportError:
        raise DuologueError("this needs redis. Run: pip install 'duologue[redis]'") from None
    try:
        with redis.Redis.from_url(url) as server:
            # A `key_prefix` comes before the usual one.
            for key in server.scan_iter(f"*{_REDIS_KEY}*", _type="string"):
                if text := server.get(key):
                    yield _tracker(json.loads(text), Where(key.decode()))
    except redis.RedisError as error:
        raise DuologueError(f"Redis can't be read: {error}") from None


def _in_json(path: str) -> Trackers:
    """Trackers, or a broker's events: in a list, or one after another."""
    loose: dict[str, list[Json]] = defaultdict(list)
    for where, found in _values_in(path):
        for each in found if isinstance(found, list) else [found]:
            if isinstance(each, dict) and {"event", "sender_id"} <= each.keys():
                loose[str(each.pop("sender_id"))].append(each)
            else:
                yield _tracker(each, where)
    yield from loose.items()


def _values_in(path: str) -> Iterator[tuple[Where, Any]]:
    text, at, line = Path(path).read_text(encoding="utf-8-sig", errors="replace"), 0, 1
    decoder = json.JSONDecoder(object_hook=_plain)
    while start := _NOT_SPACE.search(text, at):
        line += text.count("\n", at, start.start())
        try:
            value, at = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            raise refusal(Where(path, error.lineno), f"this isn't JSON: {error.msg}.") from None
        yield Where(path, line), value
        line += text.count("\n", start.start(), at)


def _plain(data: Json) -> Any:
    """`mongoexport` may wrap a number in its type's name."""
    kind = next(iter(data), "")
    return _MONGO_NUMBERS[kind](data[kind]) if kind in _MONGO_NUMBERS else data


def _tracker(data: Any, where: Where) -> tuple[str, list[Json]]:
    sender = data.get("sender_id", data.get("name")) if isinstance(data, dict) else None
    if sender is None or not isinstance(data.get("events"), list):
        raise refusal(where, "this is no tracker: it needs a 'sender_id' and a list of 'events'.")
    return str(sender), data["events"]
