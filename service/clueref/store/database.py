"""Runs transactions off the event loop. Those that queue up together can share one commit."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from clueref.errors import UnavailableError
from clueref.store import batches, migrations, postgres, sqlite
from clueref.store.batches import Job
from clueref.store.connecting import engine_for, is_sqlite, lock_for_writing

R = TypeVar("R")

MIGRATION_SECONDS = 3600


class Database:
    """Work is a function of a connection. It may be run twice, so it changes nothing but the database.

    A refusal rolls nothing back, so work refuses before it writes anything but a count of attempts.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, "database")
        self._waiting: list[Job] = []
        self._runner: asyncio.Task[None] | None = None

    async def read(self, work: Callable[[Connection], R]) -> R:
        return await self._enqueue(work, None, writes=False)

    async def write(self, work: Callable[[Connection], R], game_id: str | None = None) -> R:
        """Returns once the commit is on disk. Work that starts by locking a game names it."""
        return await self._enqueue(work, game_id, writes=True)

    def changed_games(self, watched: Collection[str]) -> AsyncIterator[Collection[str]]:
        """Again and again, the ids of games that another process may have changed. `watched` is live."""
        if is_sqlite(self._engine):
            return sqlite.changed_games(self.read, watched)
        return postgres.changed_games(self._engine, watched)

    async def close(self) -> None:
        if self._runner:
            await self._runner
        await asyncio.get_running_loop().run_in_executor(self._thread, self._engine.dispose)
        self._thread.shutdown()

    def _enqueue(
        self, work: Callable[[Connection], R], game_id: str | None, *, writes: bool
    ) -> asyncio.Future[R]:
        self._waiting.append(job := Job(work, writes, game_id, asyncio.get_running_loop().create_future()))
        self._runner = self._runner or asyncio.create_task(self._run_waiting())
        return job.done

    async def _run_waiting(self) -> None:
        while jobs := [job for job in self._waiting if not job.done.cancelled()]:
            self._waiting = []
            await asyncio.get_running_loop().run_in_executor(self._thread, batches.run, self._engine, jobs)
            for job in jobs:
                if job.done.cancelled():
                    continue
                if job.error:
                    job.done.set_exception(job.error)
                else:
                    job.done.set_result(job.result)
        self._waiting, self._runner = [], None


def migrate(url: str) -> None:
    """Make the database ready for this release, or say why it cannot be."""
    try:
        engine = engine_for(url, MIGRATION_SECONDS)
        try:
            with engine.begin() as connection:
                lock_for_writing(connection)
                migrations.upgrade(connection)
        finally:
            engine.dispose()
    except (DBAPIError, OSError) as error:
        cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
        detail = f"The database at CLUEREF_DATABASE_URL cannot be opened: {cause}"
        raise UnavailableError("unavailable", detail) from None


@asynccontextmanager
async def open_database(url: str, *, migrated: bool = False) -> AsyncIterator[Database]:
    """One that is known to be migrated opens even while it is down."""
    database = Database(engine_for(url))
    try:
        if not migrated:
            await database.write(migrations.upgrade)
        yield database
    finally:
        await database.close()
