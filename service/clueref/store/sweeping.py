"""Deletes what has expired. It is out of reach from that moment, swept or not."""

import asyncio
import logging
import time
from functools import partial

from sqlalchemy import Connection, Table, delete, select

from clueref.errors import UnavailableError
from clueref.store.database import Database
from clueref.store.games import Clock
from clueref.store.schema import account_tokens, attempts, games

SWEEP_SECONDS = 60
SWEPT_AT_ONCE = 100  # Few enough that the actions behind them hardly wait.
REST = 4  # Times as long as a deletion took. SQLite's lock has no queue, so other workers need the gaps.

logger = logging.getLogger(__name__)


async def sweep(database: Database, now: float) -> None:
    for table in (games, account_tokens, attempts):
        while True:
            began = time.monotonic()
            if await database.write(partial(_delete_some, table, now)) < SWEPT_AT_ONCE:
                break
            await asyncio.sleep(REST * (time.monotonic() - began))


async def keep_sweeping(database: Database, clock: Clock) -> None:
    while True:
        try:
            await sweep(database, clock())
        except UnavailableError:
            pass  # It has been logged.
        except Exception:
            logger.exception("What has expired could not be deleted.")
        await asyncio.sleep(SWEEP_SECONDS)


def _delete_some(table: Table, now: float, connection: Connection) -> int:
    (key,), expired = table.primary_key, table.c.expires_at <= now
    some = select(key).where(expired).limit(SWEPT_AT_ONCE)
    # Tested twice, as another server may renew a row between its selection and its deletion.
    return connection.execute(delete(table).where(key.in_(some), expired)).rowcount
