"""Which seats are accounts', and whether each has agreed to have a match on its record.

A host can call for any number of rematches, so agreement is given match by match. An account agrees by taking
or fetching its seat, or by acting in a rematch with a token that it fetched. The creator speaks for itself and
for those it picked who are still its friends: as a match starts, or as it deletes its account in the lobby.
Reissuing a seat hands it to the host, and so withdraws the agreement of anyone the creator cannot speak for.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, false, func, insert, select, update

from clueref.games.table import Phase, Table
from clueref.store import accounts, rows
from clueref.store.connecting import upsert
from clueref.store.schema import account_seats, games

_NO_MATCH = 0  # Matches count from 1.

_AGREE = update(account_seats).filter_by(game_id=bindparam("id")).values(match=bindparam("agreed"))
# `seated_by` is null for an account that joined by itself, and once the creator's is deleted.
_SPOKEN_FOR = func.coalesce(accounts.may_seat(account_seats.c.seated_by, account_seats.c.account_id), false())
_AGREE_FOR_FRIENDS = _AGREE.where(_SPOKEN_FOR)
_WITHDRAW = _AGREE.where(account_seats.c.holder == bindparam("player"), ~_SPOKEN_FOR)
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
            connection.execute(
                insert(account_seats), {**row, "seated_by": party.creator_id, "match": _NO_MATCH}
            )


def take(connection: Connection, table: Table, holder: int, account_id: str) -> None:
    if accounts.lock(connection, [account_id]):
        taken = {"holder": holder, "match": table.match}
        connection.execute(
            upsert(connection, account_seats)
            .values(game_id=table.id, account_id=account_id, **taken)
            .on_conflict_do_update(index_elements=["game_id", "account_id"], set_=taken)
        )


def agree_for_friends(connection: Connection, table: Table) -> None:
    connection.execute(_AGREE_FOR_FRIENDS, {"id": table.id, "agreed": table.match})


def agree_before_leaving(connection: Connection, creator_id: str) -> None:
    """Once its account is deleted, nothing shows whom the creator picked or who its friends were."""
    created = games.c.id.in_(select(account_seats.c.game_id).filter_by(seated_by=creator_id))
    for row in connection.execute(select(games.c.game, games.c.state).where(created)).all():
        table = rows.load(row, now=0)  # No clock starts or ends a lobby.
        if table.phase is Phase.LOBBY:
            agree_for_friends(connection, table)


def agree_by_playing(connection: Connection, table: Table, holder: int) -> None:
    connection.execute(_AGREE_BY_PLAYING, {"id": table.id, "agreed": table.match, "player": holder})


def withdraw(connection: Connection, table: Table, holder: int) -> None:
    connection.execute(_WITHDRAW, {"id": table.id, "agreed": _NO_MATCH, "player": holder})


def seat_of(connection: Connection, table: Table, account_id: str) -> int | None:
    holder = connection.scalar(
        select(account_seats.c.holder).filter_by(game_id=table.id, account_id=account_id)
    )
    return table_seat(table, holder)


def table_seat(table: Table, holder: int | None) -> int | None:
    """None if the host has removed the player."""
    return next((seat for seat, player in enumerate(table.players) if player.id == holder), None)
