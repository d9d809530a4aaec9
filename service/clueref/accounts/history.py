"""An account's games: those on its record, and those under way."""

from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import Connection, select

from clueref.accounts.account import Account
from clueref.accounts.paging import Paging
from clueref.games.table import Phase
from clueref.referee import Game
from clueref.store import rows, seats
from clueref.store.schema import account_seats, games, results

MAX_TABLES = 50


@dataclass
class Result:
    """One match. In `players`, null is an account that has been deleted or has no record of it."""

    id: str
    match: int
    game: Game
    finished_at: datetime
    rescue: bool
    seeded: bool
    players: list[str | None]
    seat: int
    score: int | None
    won: bool | None
    misses: int
    clues_written: int
    clues_survived: int


@dataclass
class History:
    games: list[Result]
    next: int | None


@dataclass
class OpenTable:
    id: str
    code: str
    game: Game
    phase: Phase
    players: list[str]
    seat: int


def history_of(connection: Connection, account: Account, game: Game | None, paging: Paging) -> History:
    query = select(results).filter_by(account_id=account.id, **({"game": game.value} if game else {}))
    page, cursor = paging.cut(
        {row.number: row for row in connection.execute(paging.of(query, results.c.number))}
    )
    seated = select(results.c.game_id, results.c.match, results.c.seat, results.c.name)
    seated = seated.where(results.c.game_id.in_({row.game_id for row in page}))
    names = {(game_id, match, seat): name for game_id, match, seat, name in connection.execute(seated)}
    played = [
        Result(
            id=row.game_id,
            match=row.match,
            game=Game(row.game),
            finished_at=datetime.fromtimestamp(row.finished_at, UTC),
            rescue=row.rescue,
            seeded=row.seeded,
            players=[names.get((row.game_id, row.match, seat), name) for seat, name in enumerate(row.guests)],
            seat=row.seat,
            score=row.score,
            won=row.won,
            misses=row.misses,
            clues_written=row.clues_written,
            clues_survived=row.clues_survived,
        )
        for row in page
    ]
    return History(played, cursor)


def open_tables_of(connection: Connection, account: Account, now: float) -> list[OpenTable]:
    """The unfinished games in which it has a seat, the last played first."""
    query = (
        select(games.c.game, games.c.state, account_seats.c.holder)
        .join(account_seats)
        .where(account_seats.c.account_id == account.id, games.c.expires_at > now)
        .order_by(games.c.expires_at.desc())
        .limit(MAX_TABLES)
    )
    tables = [(rows.load(row, now), row.holder) for row in connection.execute(query)]
    return [
        OpenTable(table.id, table.code, table.game, table.phase, [each.name for each in table.players], seat)
        for table, holder in tables
        if table.phase is not Phase.OVER and (seat := seats.table_seat(table, holder)) is not None
    ]
