"""One way to do what the two kinds of database do differently."""

import re
from importlib import import_module
from typing import TYPE_CHECKING, cast

from sqlalchemy import Connection, Engine, Table
from sqlalchemy.exc import ArgumentError

from clueref.errors import MalformedError
from clueref.store import postgres, sqlite

if TYPE_CHECKING:
    from sqlalchemy.dialects.sqlite import Insert

PATIENCE_SECONDS = 10

# Each hides a statement's parameters from its errors: they hold targets and clues, and errors are logged.
_ENGINES = {"sqlite": sqlite.engine_for, "postgresql": postgres.engine_for, "postgres": postgres.engine_for}


def engine_for(url: str, patience: float = PATIENCE_SECONDS) -> Engine:
    """A statement fails once it has waited `patience` seconds, for a lock or for an answer."""
    try:
        return _ENGINES[re.split("[+:]", url)[0]](url, patience)
    except (ArgumentError, KeyError, ValueError):  # Their own words can quote a part of the password.
        detail = "CLUEREF_DATABASE_URL must be sqlite:///PATH or postgresql://USER:PASSWORD@HOST/NAME."
        raise MalformedError("bad-setting", detail) from None


def is_sqlite(database: Connection | Engine) -> bool:
    return database.dialect.name == "sqlite"


def lock_for_writing(connection: Connection) -> None:
    """SQLite has no FOR UPDATE, so a transaction that will write takes the whole file before it reads."""
    if is_sqlite(connection):
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def upsert(connection: Connection, table: Table) -> "Insert":
    """An insert that takes ON CONFLICT, which both databases spell alike."""
    return cast("Insert", import_module(f"sqlalchemy.dialects.{connection.dialect.name}").insert(table))
