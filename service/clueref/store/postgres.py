"""What is particular to PostgreSQL."""

from collections.abc import AsyncIterator, Collection

from sqlalchemy import Connection, Engine, ExceptionContext, create_engine, event, func, select

from clueref.errors import UnavailableError

CHANNEL = "clueref_games"
DEADLOCK, _READ_ONLY = "40P01", "25006"

_MIGRATION_LOCK = int.from_bytes(b"clueref")
_HOLD_ANY_TEXT = ("UTF8", "SQL_ASCII")


def engine_for(url: str, patience: float) -> Engine:
    try:
        from clueref.store.postgres_driver import connect, read_url
    except ImportError:
        raise UnavailableError("no-driver", "PostgreSQL needs an extra: install clueref[postgres].") from None
    # Each statement must see what the lock before it waited for, whatever the database's own default.
    engine = create_engine(
        read_url(url), hide_parameters=True, pool_pre_ping=True, isolation_level="READ COMMITTED"
    )
    event.listen(engine, "do_connect", lambda _dialect, _record, _args, named: connect(patience, named))
    event.listen(engine, "handle_error", _drop_details)
    event.listen(engine, "handle_error", _leave_a_standby)
    return engine


def begin_migrating(connection: Connection) -> None:
    if (encoding := connection.scalar(select(func.current_setting("server_encoding")))) not in _HOLD_ANY_TEXT:
        detail = f"The database is in {encoding}, which cannot hold every name and clue: create it in UTF8."
        raise UnavailableError("bad-encoding", detail)
    connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))


def changed_games(engine: Engine, watched: Collection[str]) -> AsyncIterator[Collection[str]]:
    from clueref.store.postgres_driver import listen

    return listen(engine, CHANNEL, watched)


def _drop_details(context: ExceptionContext) -> None:
    """After its first line, PostgreSQL's message can quote a whole row."""
    if context.sqlalchemy_exception:
        for error in (context.original_exception, context.sqlalchemy_exception):
            error.args = (str(error).partition("\n")[0],)


def _leave_a_standby(context: ExceptionContext) -> None:
    """After a failover the URL leads to the new primary, but only for a new connection."""
    if getattr(context.original_exception, "sqlstate", None) == _READ_ONLY:
        context.is_disconnect = True
