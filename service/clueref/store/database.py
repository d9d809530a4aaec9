"""Runs transactions off the event loop. Those that queue up together share one commit."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from clueref.errors import RefusedError, UnavailableError
from clueref.store import migrations
from clueref.store.connecting import engine_for, lock_for_writing

R = TypeVar("R")

logger = logging.getLogger(__name__)


@dataclass(slots=True)
class _Job:
    work: Callable[[Connection], Any]
    writes: bool
    done: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class Database:
    """Work is a function of a connection. It may be run twice, so it changes nothing but the database.

    If it refuses, it does so before it writes: a refusal does not roll back the commit that it shares.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, "database")
        self._waiting: list[_Job] = []
        self._runner: asyncio.Task[None] | None = None

    async def read(self, work: Callable[[Connection], R]) -> R:
        return await self._enqueue(work, writes=False)

    async def write(self, work: Callable[[Connection], R]) -> R:
        """Returns once the commit is on disk."""
        return await self._enqueue(work, writes=True)

    async def close(self) -> None:
        if self._runner:
            await self._runner
        await asyncio.get_running_loop().run_in_executor(self._thread, self._engine.dispose)
        self._thread.shutdown()

    def _enqueue(self, work: Callable[[Connection], R], *, writes: bool) -> asyncio.Future[R]:
        self._waiting.append(job := _Job(work, writes, asyncio.get_running_loop().create_future()))
        self._runner = self._runner or asyncio.create_task(self._run_waiting())
        return job.done

    async def _run_waiting(self) -> None:
        while jobs := self._waiting:
            self._waiting = []
            await asyncio.get_running_loop().run_in_executor(self._thread, self._run, jobs)
            for job in jobs:
                if job.done.cancelled():
                    continue
                if job.error:
                    job.done.set_exception(job.error)
                else:
                    job.done.set_result(job.result)
        self._runner = None

    def _run(self, jobs: list[_Job]) -> None:
        try:
            self._commit_together(jobs)
        except OperationalError as error:
            logger.error("The database failed: %s", error.orig)
            for job in jobs:
                job.error = UnavailableError("unavailable", "The database is not available: try again.")
                job.error.__cause__ = error
        except Exception as error:
            if len(jobs) == 1:
                jobs[0].error = error
            else:  # One job's fault must not fail the others.
                for job in jobs:
                    self._run([job])

    def _commit_together(self, jobs: list[_Job]) -> None:
        with self._engine.begin() as connection:
            if any(job.writes for job in jobs):
                lock_for_writing(connection)
            for job in jobs:
                try:
                    job.result, job.error = job.work(connection), None
                except RefusedError as refusal:
                    job.error = refusal


def migrate(url: str) -> None:
    """Make the database ready for this release, or say why it cannot be."""
    try:
        engine = engine_for(url)
        try:
            with engine.begin() as connection:
                lock_for_writing(connection)
                migrations.upgrade(connection)
        finally:
            engine.dispose()
    except (ArgumentError, DBAPIError, ImportError, OSError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        detail = f"The database at CLUEREF_DATABASE_URL cannot be opened: {cause}"
        raise UnavailableError("unavailable", detail) from None


@asynccontextmanager
async def open_database(url: str) -> AsyncIterator[Database]:
    database = Database(engine_for(url))
    try:
        await database.write(migrations.upgrade)
        yield database
    finally:
        await database.close()
