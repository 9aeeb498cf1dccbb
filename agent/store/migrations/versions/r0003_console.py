"""What the console searches and counts. With `digested` at 0, the server fills it in."""

from alembic import op
from sqlalchemy import Column, Float, ForeignKey, Integer, Text, column, true

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    def sender() -> Column[str]:
        owner = ForeignKey("conversations.sender", ondelete="CASCADE")
        return Column("sender", Text, owner, primary_key=True)

    op.add_column("conversations", Column("digested", Integer, nullable=False, server_default="0"))
    op.create_table(
        "digests",
        sender(),
        Column("updated_at", Float, nullable=False, index=True),
        Column("channel", Text),
        Column("summary", Text, nullable=False),
        Column("words", Text, nullable=False),
    )
    op.create_table(
        "happenings",
        sender(),
        Column("number", Integer, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("hour", Integer, nullable=False),
        Column("at", Float, nullable=False),
        Column("position", Integer, nullable=False),
        Column("task", Text),
        Column("question", Text),
        Column("text", Text),
    )
    op.create_index("happenings_when", "happenings", ["kind", "hour", "at", "task", "question"])
    paused = column("paused") == true()
    op.create_index(
        "conversations_paused",
        "conversations",
        ["sender"],
        sqlite_where=paused,
        postgresql_where=paused,
    )
