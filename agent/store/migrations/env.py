"""Run by Alembic, on the connection that `upgrade` passes it."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
