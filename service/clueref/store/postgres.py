"""What is particular to PostgreSQL. The driver is an extra, so nothing imports it before it is needed."""

from collections.abc import AsyncIterator, Collection
from typing import Any

from sqlalchemy import URL, Connection, Engine, ExceptionContext, create_engine, event, func, select

from clueref.errors import UnavailableError

CHANNEL = "clueref_games"
DEADLOCK, _READ_ONLY = "40P01", "25006"

_MIGRATION_LOCK = int.from_bytes(b"clueref")
# Without these, a database that has silently gone would hold requests for many minutes. A URL can override them.
_CONNECTING = {
    "application_name": "clueref",
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "tcp_user_timeout": "10000",
}
# A server that freezes in a transaction must not keep its games from the others.
_SESSION = "SET lock_timeout = '15s'; SET idle_in_transaction_session_timeout = '10s'"


def engine_for(url: URL) -> Engine:
    url = url.set(drivername="postgresql+psycopg", query={**_CONNECTING, **url.query})
    try:
        # Each statement must see what the lock before it waited for, whatever the database's own default.
        engine = create_engine(
            url, hide_parameters=True, pool_pre_ping=True, isolation_level="READ COMMITTED"
        )
    except ImportError:
        raise UnavailableError("no-driver", "PostgreSQL needs an extra: install clueref[postgres].") from None
    event.listen(engine, "connect", _prepare)
    event.listen(engine, "handle_error", _drop_details)
    event.listen(engine, "handle_error", _leave_a_standby)
    return engine


def lock_for_migrating(connection: Connection) -> None:
    connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
    connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))


async def changed_games(engine: Engine, watched: Collection[str]) -> AsyncIterator[Collection[str]]:
    import psycopg

    _, parameters = engine.dialect.create_connect_args(engine.url)
    try:
        async with await psycopg.AsyncConnection.connect(autocommit=True, **parameters) as connection:
            await connection.execute(f"LISTEN {CHANNEL}")
            yield watched  # Any of them may have changed while nobody listened.
            while True:
                # This gives all that have come, and waits only if none has.
                yield {notice.payload async for notice in connection.notifies(stop_after=1)}
    except psycopg.OperationalError as error:
        raise UnavailableError("unavailable", str(error)) from None


def _drop_details(context: ExceptionContext) -> None:
    """After its first line, PostgreSQL's message can quote a whole row."""
    if context.sqlalchemy_exception:
        for error in (context.original_exception, context.sqlalchemy_exception):
            error.args = (str(error).partition("\n")[0],)


def _leave_a_standby(context: ExceptionContext) -> None:
    """After a failover the URL leads to the new primary, but only for a new connection."""
    if getattr(context.original_exception, "sqlstate", None) == _READ_ONLY:
        context.is_disconnect = True


def _prepare(connection: Any, _: object) -> None:
    connection.execute(_SESSION)
    connection.commit()
