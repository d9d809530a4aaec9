"""All that differs from one kind of database to another."""

import sqlite3
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, cast

from sqlalchemy import Connection, Engine, Table, create_engine, event

if TYPE_CHECKING:
    from sqlalchemy.dialects.sqlite import Insert


def engine_for(url: str) -> Engine:
    # Parameters hold targets and clues, and an error's text ends up in the log.
    engine = create_engine(url, hide_parameters=True)
    if engine.dialect.name == "sqlite":
        if (name := engine.url.database) and name != ":memory:" and "uri" not in engine.url.query:
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            if not Path(name).exists():
                Path(name).touch(mode=0o600)
        event.listen(engine, "connect", _prepare_sqlite)
    return engine


def lock_for_writing(connection: Connection) -> None:
    """SQLite has no FOR UPDATE, so a transaction that will write takes the whole file before it reads."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def upsert(connection: Connection, table: Table) -> "Insert":
    """An insert that takes ON CONFLICT, which both databases spell alike."""
    return cast("Insert", import_module(f"sqlalchemy.dialects.{connection.dialect.name}").insert(table))


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # Or the driver would begin transactions itself, and too late.
    for setting in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {setting}")
