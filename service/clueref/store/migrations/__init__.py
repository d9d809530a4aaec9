"""Brings a database up to this release. A file in versions/ is named for its revision: 0001_games.py."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from clueref.errors import UnavailableError

_FOLDER = Path(__file__).parent


def upgrade(connection: Connection) -> None:
    """Runs inside the caller's transaction, so that a crash leaves the database as it was."""
    revisions = sorted(path.name.partition("_")[0] for path in _FOLDER.glob("versions/[0-9]*.py"))
    current = None
    if inspect(connection).has_table("alembic_version"):
        current = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if current == revisions[-1]:
        return
    if current is not None and current not in revisions:
        raise UnavailableError("newer-database", "The database was written by a newer release of clueref.")

    # Alembic takes a quarter of a second and 8 MB to import, and most starts have no work for it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "clueref.store:migrations")
    command.upgrade(config, "head")
