"""The inbox, the outbox, channels' notes, and how each conversation is reached."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Float, Integer, Text, false, text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for name in ("conversations", "events", "snapshots"):
        with op.batch_alter_table(name) as table:
            table.alter_column("sender", type_=Text)
    with op.batch_alter_table("conversations") as table:
        table.add_column(Column("origin", Text, nullable=False, server_default=""))
        table.add_column(Column("channel", Text))
        table.add_column(Column("address", Text, nullable=False, server_default="{}"))
        table.add_column(Column("told", Integer, nullable=False, server_default="0"))
        table.add_column(Column("paused", Boolean, nullable=False, server_default=false()))
        table.add_column(Column("remind_at", Float))
    op.execute("UPDATE conversations SET told = version")
    serial = BigInteger().with_variant(Integer, "sqlite")
    op.create_table(
        "inbox",
        Column("id", serial, primary_key=True),
        Column("sender", Text, nullable=False),
        Column("message_id", Text, nullable=False),
        Column("received_at", Float, nullable=False),
        Column("channel", Text),
        Column("data", Text),
        Column("replies", Text),
    )
    op.create_table(
        "outbox",
        Column("id", serial, primary_key=True),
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
    op.create_table(
        "notes",
        Column("key", Text, primary_key=True),
        Column("sender", Text, index=True),
        Column("data", Text, nullable=False),
    )
    op.create_index("inbox_message", "inbox", ["sender", "message_id"], unique=True)
    op.create_index("inbox_age", "inbox", ["received_at"])
    for index, name, columns, where in (
        ("inbox_waiting", "inbox", ["sender", "id"], text("channel IS NOT NULL")),
        ("conversations_due", "conversations", ["remind_at"], text("remind_at IS NOT NULL")),
    ):
        op.create_index(index, name, columns, sqlite_where=where, postgresql_where=where)
