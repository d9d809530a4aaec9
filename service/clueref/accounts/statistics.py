"""An account's statistics, read from its running totals."""

from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, select

from clueref.accounts.account import Account
from clueref.referee import Game
from clueref.store.schema import totals

_TOTALS = select(totals).filter_by(account_id=bindparam("id")).order_by(totals.c.game, totals.c.rescue)


@dataclass
class GameStatistics:
    """`best_score` and `fewest_misses` leave out games with a chosen seed. Just One has no `wins`."""

    game: Game
    rescue: bool
    played: int
    wins: int | None
    best_score: int | None
    mean_score: float | None
    misses: int
    fewest_misses: int | None
    clues_written: int
    clues_survived: int
    share_survived: float | None


@dataclass
class Statistics:
    played: int
    games: list[GameStatistics]


def statistics_of(connection: Connection, account: Account) -> Statistics:
    games = [
        GameStatistics(
            game=Game(row.game),
            rescue=row.rescue,
            played=row.played,
            wins=None if row.game == Game.JUST_ONE else row.wins,
            best_score=row.best_score,
            mean_score=row.points / row.scored if row.scored else None,
            misses=row.misses,
            fewest_misses=row.fewest_misses,
            clues_written=row.clues_written,
            clues_survived=row.clues_survived,
            share_survived=row.clues_survived / row.clues_written if row.clues_written else None,
        )
        for row in connection.execute(_TOTALS, {"id": account.id})
    ]
    return Statistics(sum(game.played for game in games), games)
