"""Creating, joining and acting, each as one transaction on a locked game."""

from dataclasses import dataclass
from functools import partial

from pydantic_core import from_json, to_json
from sqlalchemy import Connection

from clueref.errors import MalformedError, NotNowError, NotYoursError
from clueref.games import engine, lobby
from clueref.games.actions import Action
from clueref.games.box import Box
from clueref.games.moves import Moment
from clueref.games.table import Phase, Table
from clueref.games.views import view
from clueref.store import results, rows, seats, tokens
from clueref.store.seats import Party
from clueref.store.tokens import Bearer


@dataclass
class Seat:
    seat: int
    name: str
    token: str


@dataclass
class Created:
    id: str
    code: str
    host_token: str
    seats: list[Seat]


@dataclass
class Joined:
    id: str
    seat: int | None
    token: str


def create(connection: Connection, table: Table, box: Box, party: Party | None, now: float) -> Created:
    rows.add_game(connection, table, box, now)
    if party:
        seats.seat_party(connection, table, party)
    taken = [
        Seat(seat, player.name, _issue(connection, table, Bearer(player.id)))
        for seat, player in enumerate(table.players)
    ]
    return Created(table.id, table.code, _issue(connection, table, Bearer(tokens.HOST)), taken)


def spectate(connection: Connection, table: Table, most: int) -> Joined:
    if rows.count_tokens(connection, table.id, tokens.SPECTATOR) >= most:
        raise NotNowError("too-many-spectators", f"A game admits {most:,} spectators at most.")
    return Joined(table.id, None, _issue(connection, table, Bearer(tokens.SPECTATOR)))


def join(
    connection: Connection, table: Table, name: str, account_id: str | None, now: float
) -> tuple[Joined, Table | None]:
    """Also returns the table if it changed."""
    if account_id and (seat := seats.seat_of(connection, table, account_id)) is not None:
        return _sit(connection, table, seat, account_id), None
    lobby.take_seat(table, name)
    table.version += 1
    rows.save_game(connection, table, now)
    return _sit(connection, table, table.seats[-1], account_id), table


def claim_seat(connection: Connection, game_id: str, account_id: str, now: float) -> Joined:
    table = rows.locked_game(connection, "id", game_id, now)
    if (seat := seats.seat_of(connection, table, account_id)) is None:
        raise NotYoursError("not-seated", "This account has no seat in the game.")
    return _sit(connection, table, seat, account_id)


def act(
    connection: Connection, game_id: str, token: str, action: Action, key: str | None, now: float
) -> tuple[str, Table | None]:
    """The answer as JSON, and the table unless the answer is a replay."""
    table, bearer = rows.game_by_token(connection, game_id, token, now, lock=True)
    moment = Moment(bearer.at(table), now, partial(rows.box_of, connection, game_id))
    request = tokens.digest(repr(action.model_dump(exclude_defaults=True))) if key else ""
    if key and (replay := rows.replay_of(connection, game_id, bearer.holder, key)):
        if replay.request_digest != request:
            raise MalformedError("key-reused", "This Idempotency-Key has been used for another action.")
        return _with_new_token(replay.answer, token) if action.type == "reissue" else replay.answer, None

    phase_before = table.phase
    engine.apply(table, action, moment)
    answer = to_json(view(table, moment.viewer, now)).decode()
    rows.save_game(connection, table, now)
    for recap in moment.recaps:
        rows.add_recap(connection, table, recap)
    if moment.repacked:
        rows.save_box(connection, game_id, moment.repacked)
    if phase_before is Phase.LOBBY and table.phase is not Phase.LOBBY:
        seats.agree_for_friends(connection, table)
    if bearer.by_account and table.match > 1:
        seats.agree_by_playing(connection, table, bearer.holder)
    if phase_before is not Phase.OVER and table.phase is Phase.OVER:
        results.record(connection, table, now)
    if key:
        rows.add_replay(connection, game_id, bearer.holder, key, request, answer)
    if action.type == "reissue":
        player = table.players[action.seat]
        seats.withdraw(connection, table, player.id)
        rows.add_token(
            connection, game_id, tokens.derived_token(token, answer), Bearer(player.id, player.reissued)
        )
        answer = _with_new_token(answer, token)
    return answer, table


def _sit(connection: Connection, table: Table, seat: int, account_id: str | None) -> Joined:
    player = table.players[seat]
    if account_id:
        seats.take(connection, table, player.id, account_id)
    bearer = Bearer(player.id, player.reissued, by_account=account_id is not None)
    return Joined(table.id, seat, _issue(connection, table, bearer))


def _issue(connection: Connection, table: Table, bearer: Bearer) -> str:
    rows.add_token(connection, table.id, token := tokens.new_token(), bearer)
    return token


def _with_new_token(answer: str, host_token: str) -> str:
    # No two answers to reissue are alike, as each holds its game's id and version.
    return to_json({**from_json(answer), "token": tokens.derived_token(host_token, answer)}).decode()
