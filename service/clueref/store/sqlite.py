"""What is particular to SQLite."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event

POLL_SECONDS = 0.025
_SECONDS_FOR_WAL = 5


def engine_for(url: URL) -> Engine:
    if (name := url.database) and name != ":memory:" and "uri" not in url.query:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        if not Path(name).exists():
            Path(name).touch(mode=0o600)
    engine = create_engine(url, hide_parameters=True)
    event.listen(engine, "connect", _prepare)
    return engine


async def changed_games(
    read: Callable[[Callable[[Connection], int]], Awaitable[int]], watched: Collection[str]
) -> AsyncIterator[Collection[str]]:
    """SQLite says only whether another connection has written, so then any game may have changed."""
    last = None
    while True:
        await asyncio.sleep(POLL_SECONDS)
        if watched and (present := await read(_data_version)) != last:
            last = present
            yield watched


def _data_version(connection: Connection) -> int:
    return int(connection.exec_driver_sql("PRAGMA data_version").scalar_one())


def _prepare(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # Or the driver would begin transactions itself, and too late.
    # When two processes turn a new file to WAL at once, SQLite refuses one instead of making it wait.
    give_up = time.monotonic() + _SECONDS_FOR_WAL
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.01)
    for setting in ("synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {setting}")
