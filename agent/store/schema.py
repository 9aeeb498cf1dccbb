"""The tables. Events are the record; a snapshot only saves folding them all again."""

from sqlalchemy import Column, Float, ForeignKey, Integer, MetaData, String, Table, Text

from duologue.agent.core.messages import MAX_SENDER_CHARACTERS

metadata = MetaData()

conversations = Table(
    "conversations",
    metadata,
    Column("sender", String(MAX_SENDER_CHARACTERS), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("updated_at", Float, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("sender", ForeignKey(conversations.c.sender), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("data", Text, nullable=False),
)

snapshots = Table(
    "snapshots",
    metadata,
    Column("sender", ForeignKey(conversations.c.sender), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("format", Integer, nullable=False),
    Column("data", Text, nullable=False),
)
