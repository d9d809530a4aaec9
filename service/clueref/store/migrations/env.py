"""Alembic runs this file to apply the migrations."""

from alembic import context

from clueref.store.schema import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
context.run_migrations()
