"""What is particular to SQLite."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from pathlib import Path

from sqlalchemy import Connection, Engine, create_engine, event, make_url

POLL_SECONDS = 0.025
_SECONDS_FOR_WAL = 5
# The log grows while a backup reads, and by default never shrinks.
_SETTINGS = ("synchronous = FULL", "foreign_keys = ON", f"journal_size_limit = {16 * 2**20}")


def is_in_memory(url: str) -> bool:
    if not url.startswith("sqlite"):
        return False
    return not make_url(url).database or ":memory:" in url or "mode=memory" in url


def engine_for(url: str, patience: float) -> Engine:
    parsed = make_url(url).set(drivername="sqlite")
    if not is_in_memory(url) and "uri" not in parsed.query:
        file = Path(str(parsed.database)).expanduser()
        file.parent.mkdir(parents=True, exist_ok=True)
        if not file.exists():
            file.touch(mode=0o600)
        parsed = parsed.set(database=str(file))
    engine = create_engine(parsed, hide_parameters=True, connect_args={"timeout": patience})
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
    for setting in _SETTINGS:
        connection.execute(f"PRAGMA {setting}")
