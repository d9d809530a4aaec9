"""Carries each committed change to the streams that watch its game."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from clueref.games.table import Table

# A view is whole, so a reader that falls further behind loses nothing by missing the oldest.
BACKLOG = 16


class Watcher:
    def __init__(self) -> None:
        self._tables: deque[Table] = deque(maxlen=BACKLOG)
        self._stirred = asyncio.Event()

    def stir(self, table: Table | None = None) -> None:
        if table:
            self._tables.append(table)
        self._stirred.set()

    async def next(self, seconds: float) -> Table | None:
        """The next change, or None if the time ran out or it was stirred without one."""
        if not self._tables:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._stirred.wait()
        self._stirred.clear()
        return self._tables.popleft() if self._tables else None


class Changes:
    def __init__(self) -> None:
        self.closed = False
        self._watchers: defaultdict[str, set[Watcher]] = defaultdict(set)

    @contextmanager
    def watch(self, game_id: str) -> Iterator[Watcher]:
        self._watchers[game_id].add(watcher := Watcher())
        try:
            yield watcher
        finally:
            self._watchers[game_id].remove(watcher)
            if not self._watchers[game_id]:
                del self._watchers[game_id]

    def announce(self, game_id: str, table: Table | None = None) -> None:
        """Without the table, as for a change that another process made, each watcher reads it afresh."""
        for watcher in self._watchers.get(game_id, ()):
            watcher.stir(table)

    def close(self) -> None:
        self.closed = True
        for game_id in self._watchers:
            self.announce(game_id)
