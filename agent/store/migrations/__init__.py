"""Brings a database's schema up to date. Alembic is imported only if there is work for it."""

from pathlib import Path

import sqlalchemy as sql

from duologue.agent.core.errors import DuologueError
from duologue.agent.store.schema import REVISION, conversations, metadata

_version = sql.Table(
    "alembic_version", sql.MetaData(), sql.Column("version_num", sql.String(32), primary_key=True)
)
_ONE_AT_A_TIME = {"sqlite": "BEGIN IMMEDIATE", "postgresql": "SELECT pg_advisory_xact_lock(0, 1)"}


def upgrade(database: sql.Connection) -> bool:
    """True if it migrated: in the caller's transaction, so either whole or not at all."""
    if _revision(database) == REVISION:
        return False
    database.exec_driver_sql(_ONE_AT_A_TIME[database.dialect.name])
    if not sql.inspect(database).has_table(conversations.name):
        metadata.create_all(database)
        _version.create(database)
        database.execute(_version.insert().values(version_num=REVISION))
        return False
    if (_revision(database) or "") > REVISION:
        raise DuologueError(
            "the store was written by a newer Duologue. Upgrade, or give another --store."
        )
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": database})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    command.upgrade(config, REVISION)
    return True


def refuse_if_rasas(database: sql.Connection) -> None:
    """Its tracker store has a table `events` too."""
    inspector = sql.inspect(database)
    if inspector.has_table("events") and not inspector.has_table(conversations.name):
        raise DuologueError(
            "this database has another program's table 'events', as Rasa's tracker store does, "
            "and is left as it is. Give a new --store, and fill it with `duologue import`."
        )


def _revision(database: sql.Connection) -> str | None:
    known = sql.inspect(database).has_table(_version.name)
    return database.scalar(_version.select()) if known else None
