"""Which seats are accounts', and whether each has agreed to have a match on its record.

A host can reissue a seat and call for any number of rematches, so agreement is given match by match.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, insert, select, update

from clueref.games.table import Table
from clueref.store import accounts
from clueref.store.connecting import upsert
from clueref.store.schema import account_seats

_AGREE = update(account_seats).filter_by(game_id=bindparam("id")).values(match=bindparam("agreed"))
_AGREE_FOR_FRIENDS = _AGREE.where(accounts.may_seat(account_seats.c.seated_by, account_seats.c.account_id))
_AGREE_BY_PLAYING = _AGREE.where(
    account_seats.c.holder == bindparam("player"), account_seats.c.match < bindparam("agreed")
)


@dataclass(frozen=True, slots=True)
class Party:
    """The account that creates a game, and by seat the accounts that it picks."""

    creator_id: str
    account_ids: Mapping[int, str]


def seat_party(connection: Connection, table: Table, party: Party) -> None:
    existing = accounts.lock(connection, {party.creator_id, *party.account_ids.values()})
    for seat, account_id in party.account_ids.items():
        if {party.creator_id, account_id} <= existing:
            row = {"game_id": table.id, "account_id": account_id, "holder": table.players[seat].id}
            connection.execute(insert(account_seats), {**row, "seated_by": party.creator_id, "match": 0})


def take(connection: Connection, table: Table, holder: int, account_id: str) -> None:
    """An account that takes a seat itself agrees to the present match."""
    if accounts.lock(connection, [account_id]):
        taken = {"holder": holder, "match": table.match}
        connection.execute(
            upsert(connection, account_seats)
            .values(game_id=table.id, account_id=account_id, **taken)
            .on_conflict_do_update(index_elements=["game_id", "account_id"], set_=taken)
        )


def agree_for_friends(connection: Connection, table: Table) -> None:
    """As a match starts, the creator speaks for those it picked who are still its friends."""
    connection.execute(_AGREE_FOR_FRIENDS, {"id": table.id, "agreed": table.match})


def agree_by_playing(connection: Connection, table: Table, holder: int) -> None:
    connection.execute(_AGREE_BY_PLAYING, {"id": table.id, "agreed": table.match, "player": holder})


def seat_of(connection: Connection, table: Table, account_id: str) -> int | None:
    holder = connection.scalar(
        select(account_seats.c.holder).filter_by(game_id=table.id, account_id=account_id)
    )
    return table_seat(table, holder)


def table_seat(table: Table, holder: int | None) -> int | None:
    """None if the host has removed the player."""
    return next((seat for seat, player in enumerate(table.players) if player.id == holder), None)
