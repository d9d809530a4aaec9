"""Creating, joining and acting, each as one transaction on a locked game."""

from dataclasses import dataclass
from functools import partial

from pydantic_core import from_json, to_json
from sqlalchemy import Connection

from clueref.errors import MalformedError
from clueref.games import engine, lobby
from clueref.games.actions import Action
from clueref.games.box import Box
from clueref.games.moves import Moment
from clueref.games.table import Table
from clueref.games.views import view
from clueref.store import rows, tokens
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


def create(connection: Connection, table: Table, box: Box, now: float) -> Created:
    rows.add_game(connection, table, box, now)
    seats = [
        Seat(seat, player.name, _issue(connection, table, player.id))
        for seat, player in enumerate(table.players)
    ]
    return Created(table.id, table.code, _issue(connection, table, tokens.HOST), seats)


def join(connection: Connection, code: str, name: str | None, now: float) -> tuple[Joined, Table | None]:
    """Take a seat under this name, or with none, watch. Also returns the table if it changed."""
    table = rows.game_by_code(connection, code, now)
    if name is None:
        return Joined(table.id, None, _issue(connection, table, tokens.SPECTATOR)), None
    player = lobby.take_seat(table, name)
    table.version += 1
    rows.save_game(connection, table, now)
    return Joined(table.id, table.seats[-1], _issue(connection, table, player.id)), table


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

    engine.apply(table, action, moment)
    answer = to_json(view(table, moment.viewer, now)).decode()
    rows.save_game(connection, table, now)
    for recap in moment.recaps:
        rows.add_recap(connection, table, recap)
    if moment.repacked:
        rows.save_box(connection, game_id, moment.repacked)
    if key:
        rows.add_replay(connection, game_id, bearer.holder, key, request, answer)
    if action.type == "reissue":
        player = table.players[action.seat]
        rows.add_token(
            connection, game_id, tokens.derived_token(token, answer), Bearer(player.id, player.reissued)
        )
        answer = _with_new_token(answer, token)
    return answer, table


def _issue(connection: Connection, table: Table, holder: int) -> str:
    rows.add_token(connection, table.id, token := tokens.new_token(), Bearer(holder))
    return token


def _with_new_token(answer: str, host_token: str) -> str:
    # No two answers to reissue are alike, as each holds its game's id and version.
    return to_json({**from_json(answer), "token": tokens.derived_token(host_token, answer)}).decode()
