"""Brings a database up to this release. A file in versions/ is named for its revision: 0001_games.py."""

from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, String, Table, insert, inspect, select

from clueref.errors import UnavailableError
from clueref.store import postgres
from clueref.store.connecting import is_sqlite
from clueref.store.schema import metadata

_REVISION = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


def upgrade(connection: Connection) -> None:
    """Runs inside the caller's transaction, so that a crash leaves the database as it was."""
    if not is_sqlite(connection):
        postgres.begin_migrating(connection)
    files = Path(__file__).parent.glob("versions/[0-9]*.py")
    *older, latest = sorted(file.name.partition("_")[0] for file in files)
    if not inspect(connection).has_table(_REVISION.name):
        metadata.create_all(connection, checkfirst=False)
        _REVISION.create(connection)
        connection.execute(insert(_REVISION).values(version_num=latest))
    elif (current := connection.scalar(select(_REVISION))) in older:
        apply_revisions(connection)
    elif current != latest:
        raise UnavailableError("newer-database", "The database was written by a newer release of clueref.")


def apply_revisions(connection: Connection) -> None:
    # Alembic adds 13 MB and a third of a second to a start, so only an older database imports it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "clueref.store:migrations")
    command.upgrade(config, "head")
