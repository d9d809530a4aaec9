"""Runs deck work in other processes, so that a large lint never holds up a game."""

from collections.abc import Callable
from typing import TypeVar

from anyio import CapacityLimiter, to_process

from clueref.errors import TooOftenError

Result = TypeVar("Result")

# Large decks queue apart, so that the usual deck of a few hundred cards never waits behind one.
_LARGE_BYTES = 100_000
_SMALL_LANE, _LARGE_LANE = CapacityLimiter(2), CapacityLimiter(1)
# Each job that waits holds its upload in memory.
MAX_WAITING_SMALL, MAX_WAITING_LARGE = 256, 8


async def in_worker(job: Callable[[], Result], size: int) -> Result:
    """The result of a job on `size` bytes of decks. Both must be picklable."""
    lane, room = (_LARGE_LANE, MAX_WAITING_LARGE) if size > _LARGE_BYTES else (_SMALL_LANE, MAX_WAITING_SMALL)
    if lane.statistics().tasks_waiting >= room:
        raise TooOftenError("busy", "Too many decks are waiting to be checked.", 5)
    return await to_process.run_sync(job, cancellable=True, limiter=lane)
