"""Brings the changes that other workers and servers make to this one's streams."""

import asyncio
import logging
from collections.abc import Collection
from functools import partial

from clueref.errors import UnavailableError
from clueref.store import rows
from clueref.store.changes import Changes
from clueref.store.database import Database
from clueref.store.games import Clock

RETRY_SECONDS = 0.5
READ_AT_ONCE = 500

logger = logging.getLogger(__name__)


async def keep_following(database: Database, changes: Changes, clock: Clock) -> None:
    while True:
        try:
            async for game_ids in database.changed_games(changes.watched):
                await _catch_up(database, changes, game_ids, clock)
        except UnavailableError as error:
            logger.warning("Other servers' changes cannot be heard: %s", error)
        except Exception:
            logger.exception("Other servers' changes could not be read.")
        await asyncio.sleep(RETRY_SECONDS)


async def _catch_up(database: Database, changes: Changes, game_ids: Collection[str], clock: Clock) -> None:
    """Reads a game once for all its streams, and only if it is newer than what they have been given."""
    watched = [game_id for game_id in game_ids if game_id in changes.watched]
    for start in range(0, len(watched), READ_AT_ONCE):
        versions = await database.read(partial(rows.versions_of, watched[start : start + READ_AT_ONCE]))
        if newer := [game_id for game_id, version in versions if changes.is_news(game_id, version)]:
            for table, version in await database.read(partial(rows.tables_of, newer, clock())):
                changes.announce(table, version)
