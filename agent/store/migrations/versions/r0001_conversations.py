"""Conversations, their events and their snapshots."""

from alembic import op
from sqlalchemy import Column, Float, ForeignKey, Integer, String, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "conversations",
        Column("sender", String(255), primary_key=True),
        Column("version", Integer, nullable=False),
        Column("updated_at", Float, nullable=False),
        if_not_exists=True,
    )
    op.create_table(
        "events",
        Column("sender", String(255), ForeignKey("conversations.sender"), primary_key=True),
        Column("position", Integer, primary_key=True),
        Column("data", Text, nullable=False),
        if_not_exists=True,
    )
    op.create_table(
        "snapshots",
        Column("sender", String(255), ForeignKey("conversations.sender"), primary_key=True),
        Column("version", Integer, nullable=False),
        Column("format", Integer, nullable=False),
        Column("data", Text, nullable=False),
        if_not_exists=True,
    )
