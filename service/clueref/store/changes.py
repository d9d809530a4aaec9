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
        self._versions: dict[str, int] = {}
        self.watched = self._watchers.keys()

    @contextmanager
    def watch(self, game_id: str) -> Iterator[Watcher]:
        self._watchers[game_id].add(watcher := Watcher())
        try:
            yield watcher
        finally:
            self._watchers[game_id].remove(watcher)
            if not self._watchers[game_id]:
                del self._watchers[game_id]
                self._versions.pop(game_id, None)

    def is_news(self, game_id: str, version: int) -> bool:
        return game_id in self._watchers and version > self._versions.get(game_id, 0)

    def announce(self, table: Table, stored_version: int) -> None:
        """The table's own version is one higher than that if its time has run out since it was stored."""
        if self.is_news(table.id, stored_version):
            self._versions[table.id] = stored_version
            for watcher in self._watchers[table.id]:
                watcher.stir(table)

    def close(self) -> None:
        self.closed = True
        for watchers in self._watchers.values():
            for watcher in watchers:
                watcher.stir()
