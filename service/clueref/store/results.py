"""Puts a finished match on its players' records, in the transaction of the action that ends it."""

from collections.abc import Callable
from dataclasses import asdict

from sqlalchemy import Connection, bindparam, func, insert, select, update

from clueref.games.table import Table, Viewer
from clueref.games.views import view
from clueref.referee import Game
from clueref.store import accounts, rows, seats
from clueref.store.schema import account_seats, results, totals
from clueref.store.showings import Showing, showing_of

_SEATED = select(account_seats).filter_by(game_id=bindparam("id"))
_LAST_NUMBER = select(func.max(results.c.number)).filter_by(account_id=bindparam("id"))
_TOTAL_IS = (
    totals.c.account_id == bindparam("whose"),
    totals.c.game == bindparam("of_game"),
    totals.c.rescue == bindparam("with_rescue"),
)
_TOTAL, _SAVE_TOTAL = select(totals).where(*_TOTAL_IS), update(totals).where(*_TOTAL_IS)
_ADD_RESULT, _ADD_TOTAL = insert(results), insert(totals)


def record(connection: Connection, table: Table, now: float) -> None:
    seated = {
        seat: row
        for row in connection.execute(_SEATED, {"id": table.id})
        if (seat := seats.table_seat(table, row.holder)) is not None
    }
    agreed = {row.account_id: seat for seat, row in seated.items() if row.match == table.match}
    if not agreed:
        return
    over, recaps = view(table, Viewer(), now), rows.recaps_of(connection, table)
    rescue = table.game is Game.JUST_ONE and table.options.rescue
    match = {
        "game_id": table.id,
        "match": table.match,
        "game": table.game.value,
        "finished_at": now,
        "rescue": rescue,
        "seeded": table.seed_chosen,
        # An account's name stands in its own result alone, and so goes when the account does.
        "guests": [None if seat in seated else player.name for seat, player in enumerate(table.players)],
    }
    for account_id in accounts.lock(connection, list(agreed)):
        seat = agreed[account_id]
        showing = showing_of(seat, over, recaps)
        number = (connection.scalar(_LAST_NUMBER, {"id": account_id}) or 0) + 1
        own = {"account_id": account_id, "number": number, "seat": seat, "name": table.players[seat].name}
        connection.execute(_ADD_RESULT, match | own | asdict(showing))
        _add_up(connection, account_id, table, showing, rescue=rescue)


def _add_up(connection: Connection, account_id: str, table: Table, showing: Showing, *, rescue: bool) -> None:
    key = {"whose": account_id, "of_game": table.game.value, "with_rescue": rescue}
    before = dict(connection.execute(_TOTAL, key).mappings().first() or {})
    counts = {
        "played": 1,
        "wins": int(bool(showing.won)),
        "scored": int(showing.score is not None),
        "points": showing.score or 0,
        "misses": showing.misses,
        "clues_written": showing.clues_written,
        "clues_survived": showing.clues_survived,
    }
    after: dict[str, object] = {name: before.get(name, 0) + count for name, count in counts.items()}
    # Whoever chose the seed could have known the cards.
    if not table.seed_chosen:
        after["best_score"] = _best(max, before.get("best_score"), showing.score)
        after["fewest_misses"] = _best(min, before.get("fewest_misses"), showing.misses)
    if before:
        connection.execute(_SAVE_TOTAL, key | after)
    else:
        connection.execute(
            _ADD_TOTAL, after | {"account_id": account_id, "game": table.game.value, "rescue": rescue}
        )


def _best(better: Callable[[int, int], int], old: int | None, new: int | None) -> int | None:
    return new if old is None else old if new is None else better(old, new)
