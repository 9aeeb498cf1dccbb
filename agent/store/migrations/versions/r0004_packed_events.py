"""A row of `events` holds several, deflated. Each event's JSON stays as it was."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import Any

import sqlalchemy as sql
from alembic import op

from duologue.agent.store.codec import deflate

revision = "0004"
down_revision = "0003"

EVENTS_A_ROW, ROWS_A_WRITE = 32, 500


def upgrade() -> None:
    op.rename_table("events", "single_events")
    packed = op.create_table(
        "events",
        sql.Column("sender", sql.Text, sql.ForeignKey("conversations.sender"), primary_key=True),
        sql.Column("position", sql.Integer, primary_key=True),
        sql.Column("data", sql.LargeBinary, nullable=False),
    )
    database = op.get_bind()
    query = sql.text("SELECT sender, position, data FROM single_events ORDER BY sender, position")
    with database.execute(query, execution_options={"yield_per": ROWS_A_WRITE}) as single:
        rows = _packed(single)
        while some := list(islice(rows, ROWS_A_WRITE)):
            database.execute(packed.insert(), some)
    op.drop_table("single_events")


def _packed(single: Iterable[Any]) -> Iterator[dict[str, Any]]:
    for (sender, _), group in groupby(single, lambda row: (row[0], row[1] // EVENTS_A_ROW)):
        _, positions, texts = zip(*group, strict=True)
        yield {"sender": sender, "position": positions[-1], "data": deflate(f"[{','.join(texts)}]")}
