"""Commits the jobs that have queued up, in as few transactions as is safe."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, OperationalError

from clueref.errors import RefusedError, UnavailableError
from clueref.store.connecting import is_sqlite, lock_for_writing
from clueref.store.postgres import DEADLOCK

TRIES = 3

logger = logging.getLogger(__name__)


@dataclass(slots=True)
class Job:
    work: Callable[[Connection], Any]
    writes: bool
    game_id: str | None
    done: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


def run(engine: Engine, jobs: list[Job]) -> None:
    """Gives each job its result or its error."""
    waiting = _batches(engine, jobs)
    while waiting:
        batch, tries_left = waiting.pop(0)
        try:
            _commit_together(engine, batch)
        except Exception as error:
            deadlocked = getattr(getattr(error, "orig", None), "sqlstate", None) == DEADLOCK
            if deadlocked and tries_left:
                waiting[:0] = [([job], tries_left - 1) for job in batch]
            elif isinstance(error, DBAPIError) and _is_outage(error):
                # The rest would each wait for the same timeout.
                return _give_up([*batch, *(job for later, _ in waiting for job in later)], error)
            elif len(batch) > 1:  # One job's fault must not fail the others.
                waiting[:0] = [([job], tries_left) for job in batch]
            else:
                batch[0].error = error
    return None


def _batches(engine: Engine, jobs: list[Job]) -> list[tuple[list[Job], int]]:
    # Reads go first and apart, so that they still work when the disk is full.
    reads, writes = [job for job in jobs if not job.writes], [job for job in jobs if job.writes]
    if is_sqlite(engine):
        batches = [reads, writes]
    else:
        # Rows stay locked until the commit. So only jobs that name their game share one, and every server
        # takes those locks in the same order. What deadlocks even so, over an account, is tried again.
        ordered = sorted((job for job in writes if job.game_id), key=attrgetter("game_id"))
        batches = [reads, ordered, *([job] for job in writes if not job.game_id)]
    return [(batch, TRIES - 1) for batch in batches if batch]


def _commit_together(engine: Engine, jobs: list[Job]) -> None:
    with engine.begin() as connection:
        if jobs[0].writes:
            lock_for_writing(connection)
        for job in jobs:
            try:
                job.result, job.error = job.work(connection), None
            except RefusedError as refusal:
                job.error = refusal


def _is_outage(error: DBAPIError) -> bool:
    return isinstance(error, OperationalError) or error.connection_invalidated


def _give_up(jobs: list[Job], error: DBAPIError) -> None:
    logger.error("The database failed: %s", error.orig)
    for job in jobs:
        job.error = UnavailableError("unavailable", "The database is not available: try again.")
        job.error.__cause__ = error
