"""The tables. Events are the record; a snapshot only saves folding them all again.

A change here needs a migration, and `REVISION` must name it.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    true,
)

REVISION = "0004"

metadata = MetaData()
_Serial = BigInteger().with_variant(Integer, "sqlite")

conversations = Table(
    "conversations",
    metadata,
    Column("sender", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("updated_at", Float, nullable=False),
    # Tells a conversation from an earlier, forgotten one that a worker may still have cached.
    Column("origin", Text, nullable=False, server_default=""),
    Column("channel", Text),
    Column("address", Text, nullable=False, server_default="{}"),
    # Replies among the events past this version have not been handed to the channel.
    Column("told", Integer, nullable=False, server_default="0"),
    Column("paused", Boolean, nullable=False, server_default=false()),
    Column("remind_at", Float),
    # The version that its digest and happenings were made from.
    Column("digested", Integer, nullable=False, server_default="0"),
)

events = Table(
    "events",
    metadata,
    Column("sender", ForeignKey(conversations.c.sender), primary_key=True),
    # A row holds the events of one commit, packed by `codec`. This is the last one's position.
    Column("position", Integer, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

snapshots = Table(
    "snapshots",
    metadata,
    Column("sender", ForeignKey(conversations.c.sender), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("format", Integer, nullable=False),
    Column("data", Text, nullable=False),
)

inbox = Table(
    "inbox",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("sender", Text, nullable=False),
    Column("message_id", Text, nullable=False),
    Column("received_at", Float, nullable=False),
    # A waiting message has a channel and data; an applied one has only its replies.
    Column("channel", Text),
    Column("data", Text),
    Column("replies", Text),
    Index("inbox_message", "sender", "message_id", unique=True),
    Index("inbox_age", "received_at"),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("key", Text, nullable=False),
    Column("sender", Text, nullable=False, index=True),
    Column("channel", Text, nullable=False),
    Column("address", Text, nullable=False),
    Column("replies", Text, nullable=False),
    Column("sent", Integer, nullable=False, server_default="0"),
    Column("attempts", Integer, nullable=False, server_default="0"),
    Column("due_at", Float, nullable=False),
    Column("created_at", Float, nullable=False),
)

notes = Table(
    "notes",
    metadata,
    Column("key", Text, primary_key=True),
    Column("sender", Text, index=True),
    Column("data", Text, nullable=False),
)

digests = Table(
    "digests",
    metadata,
    Column("sender", ForeignKey(conversations.c.sender, ondelete="CASCADE"), primary_key=True),
    Column("updated_at", Float, nullable=False, index=True),
    Column("channel", Text),
    Column("summary", Text, nullable=False),
    Column("words", Text, nullable=False),
)

happenings = Table(
    "happenings",
    metadata,
    Column("sender", ForeignKey(conversations.c.sender, ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("hour", Integer, nullable=False),
    Column("at", Float, nullable=False),
    Column("position", Integer, nullable=False),
    Column("task", Text),
    Column("question", Text),
    Column("text", Text),
    # The counts read this index alone, in its order.
    Index("happenings_when", "kind", "hour", "at", "task", "question"),
)

# Partial, so that an ordinary turn writes to none of them.
_paused = conversations.c.paused == true()
Index(
    "conversations_paused", conversations.c.sender, sqlite_where=_paused, postgresql_where=_paused
)
_waiting, _due = inbox.c.channel.is_not(None), conversations.c.remind_at.is_not(None)
Index("inbox_waiting", inbox.c.sender, inbox.c.id, sqlite_where=_waiting, postgresql_where=_waiting)
Index("conversations_due", conversations.c.remind_at, sqlite_where=_due, postgresql_where=_due)
