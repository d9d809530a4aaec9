"""The games that a server holds."""

from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import suppress

from sqlalchemy import Connection

from cluelex import fold
from clueref.errors import RefusedError
from clueref.games.actions import Action
from clueref.games.box import Box
from clueref.games.records import Recap
from clueref.games.table import Table
from clueref.games.view_shapes import View
from clueref.games.views import view
from clueref.store import rows, throttle, transactions
from clueref.store.changes import Changes
from clueref.store.database import Database
from clueref.store.seats import Party
from clueref.store.throttle import Throttle
from clueref.store.tokens import Bearer
from clueref.store.transactions import Created, Joined

Clock = Callable[[], float]

QUIET_SECONDS = 15.0  # Proxies commonly drop a connection that is silent for 30 or 60.


class Games:
    def __init__(self, database: Database, clock: Clock, max_spectators: int) -> None:
        self.changes = Changes()
        self._database = database
        self._clock = clock
        self._max_spectators = max_spectators

    async def create(self, table: Table, box: Box, party: Party | None = None) -> Created:
        return await self._database.write(
            lambda db: transactions.create(db, table, box, party, self._clock())
        )

    async def join(
        self, code: str, name: str | None, account_id: str | None = None, wrong_codes: Sequence[Throttle] = ()
    ) -> Joined:
        """Take a seat under this name, or with none, watch."""

        def join(connection: Connection) -> tuple[Joined, Table | None]:
            now = self._clock()
            throttle.spend(connection, now, *wrong_codes)
            table = rows.locked_game(connection, "code", fold(code).upper(), now)
            throttle.refund(connection, *wrong_codes)
            if name is None:
                return transactions.spectate(connection, table, self._max_spectators), None
            return transactions.join(connection, table, name, account_id, now)

        joined, table = await self._database.write(join)
        self._announce(table)
        return joined

    async def claim_seat(self, game_id: str, account_id: str) -> Joined:
        return await self._database.write(
            lambda db: transactions.claim_seat(db, game_id, account_id, self._clock()), game_id
        )

    async def act(self, game_id: str, token: str, action: Action, key: str | None = None) -> str:
        """The new view, as JSON, because that is how it is kept for a replay."""
        answer, table = await self._database.write(
            lambda db: transactions.act(db, game_id, token, action, key, self._clock()), game_id
        )
        self._announce(table)
        return answer

    async def view(self, game_id: str, token: str) -> View:
        table, bearer = await self._look(game_id, token)
        return view(table, bearer.at(table), self._clock())

    async def recaps(self, game_id: str, token: str) -> Sequence[Recap]:
        def read(connection: Connection) -> Sequence[Recap]:
            table, bearer = rows.game_by_token(connection, game_id, token, self._clock())
            bearer.at(table)  # Refuses a revoked token.
            return rows.recaps_of(connection, table)

        return await self._database.read(read)

    async def watch(self, game_id: str, token: str) -> AsyncGenerator[View | None]:
        """The view now and after each change, or None after a quiet spell.

        It ends when the token is revoked, the game expires, the database fails or the server stops.
        """
        sent, changed = 0, None
        with self.changes.watch(game_id) as watcher, suppress(RefusedError):
            table, bearer = await self._look(game_id, token)
            while not self.changes.closed:
                if table.version > sent:
                    sent = table.version
                    yield view(table, bearer.at(table), self._clock())
                elif not changed:
                    yield None
                until_alarm = QUIET_SECONDS if table.alarm is None else table.alarm - self._clock()
                changed = await watcher.next(min(QUIET_SECONDS, until_alarm))
                if not self.changes.closed:
                    # Only the database can say whether an action came in ahead of the alarm.
                    table = changed or (await self._look(game_id, token))[0]

    async def _look(self, game_id: str, token: str) -> tuple[Table, Bearer]:
        return await self._database.read(lambda db: rows.game_by_token(db, game_id, token, self._clock()))

    def _announce(self, table: Table | None) -> None:
        if table:
            self.changes.announce(table, table.version)
