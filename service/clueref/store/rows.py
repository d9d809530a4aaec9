"""Games to rows and back. Each statement is built once, as building costs more than running it."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import cache
from typing import Any, Literal

from pydantic import TypeAdapter
from sqlalchemy import Connection, Row, bindparam, func, insert, select, update

from clueref.errors import NotFoundError, UnauthenticatedError
from clueref.games.box import Box
from clueref.games.engine import TABLES
from clueref.games.records import Recap
from clueref.games.table import Phase, Table
from clueref.referee import Game
from clueref.store import tokens
from clueref.store.connecting import is_sqlite, upsert
from clueref.store.postgres import CHANNEL
from clueref.store.schema import boxes, game_tokens, games, recaps, replays
from clueref.store.tokens import Bearer

KEEP_UNFINISHED = 30 * 24 * 3600
KEEP_FINISHED = 3600

_LIVE = games.c.expires_at > bindparam("now")
_TOKEN = (game_tokens.c.game_id == games.c.id) & (game_tokens.c.digest == bindparam("digest"))
_BY_TOKEN = (
    select(
        games.c.game, games.c.state, game_tokens.c.holder, game_tokens.c.reissued, game_tokens.c.by_account
    )
    .outerjoin(game_tokens, _TOKEN)
    .where(games.c.id == bindparam("id"), _LIVE)
)
_BY_TOKEN_LOCKED = _BY_TOKEN.with_for_update(of=games)
_LOCKED = select(games.c.game, games.c.state).where(_LIVE).with_for_update()
_SAVE = update(games).where(games.c.id == bindparam("game_id"))
_SAVE_AND_TELL = _SAVE.returning(func.pg_notify(CHANNEL, games.c.id))
_VERSIONS = select(games.c.id, games.c.version).where(games.c.id.in_(bindparam("ids", expanding=True)))
_STATES = _VERSIONS.add_columns(games.c.game, games.c.state)
_BOX = select(boxes.c.cards).where(boxes.c.game_id == bindparam("id"))
_REPLAY = select(replays.c.request_digest, replays.c.answer).filter_by(
    game_id=bindparam("id"), holder=bindparam("holder"), key=bindparam("key")
)
_ADD_REPLAY, _ADD_RECAP, _ADD_TOKEN = insert(replays), insert(recaps), insert(game_tokens)


def add_game(connection: Connection, table: Table, box: Box, now: float) -> None:
    add = upsert(connection, games).on_conflict_do_nothing(index_elements=["code"]).returning(games.c.id)
    while True:
        table.code = tokens.new_code()
        row = {"id": table.id, "code": table.code, "game": table.game.value, **_changing(table, now)}
        if connection.scalar(add, row):
            break
    connection.execute(insert(boxes), {"game_id": table.id, "cards": _dump(box)})


def save_game(connection: Connection, table: Table, now: float) -> None:
    save = _SAVE if is_sqlite(connection) else _SAVE_AND_TELL
    connection.execute(save, {"game_id": table.id, **_changing(table, now)})


def versions_of(game_ids: Sequence[str], connection: Connection) -> Sequence[Row[str, int]]:
    return connection.execute(_VERSIONS, {"ids": game_ids}).all()


def tables_of(game_ids: Sequence[str], now: float, connection: Connection) -> list[tuple[Table, int]]:
    """Each with the version that was stored."""
    return [(load(row, now), row.version) for row in connection.execute(_STATES, {"ids": game_ids})]


def game_by_token(
    connection: Connection, game_id: str, token: str, now: float, *, lock: bool = False
) -> tuple[Table, Bearer]:
    found = {"id": storable(game_id), "digest": tokens.digest(token), "now": now}
    row = connection.execute(_BY_TOKEN_LOCKED if lock else _BY_TOKEN, found).first()
    if row is None:
        raise _no_such_game("id")
    if row.holder is None:
        raise UnauthenticatedError("unknown-token", "This token is not one of this game's.")
    return load(row, now), Bearer(row.holder, row.reissued, row.by_account)


def locked_game(connection: Connection, by: Literal["id", "code"], value: str, now: float) -> Table:
    row = connection.execute(_LOCKED.where(games.c[by] == storable(value)), {"now": now}).first()
    if row is None:
        raise _no_such_game(by)
    return load(row, now)


def add_token(connection: Connection, game_id: str, token: str, bearer: Bearer) -> None:
    connection.execute(_ADD_TOKEN, {"digest": tokens.digest(token), "game_id": game_id, **asdict(bearer)})


def count_tokens(connection: Connection, game_id: str, holder: int) -> int:
    held = select(func.count()).select_from(game_tokens).filter_by(game_id=game_id, holder=holder)
    return connection.execute(held).scalar_one()


def box_of(connection: Connection, game_id: str) -> Box:
    box: Box = _codec(Box).validate_json(connection.execute(_BOX, {"id": game_id}).scalar_one())
    return box


def save_box(connection: Connection, game_id: str, box: Box) -> None:
    connection.execute(update(boxes).filter_by(game_id=game_id), {"cards": _dump(box)})


def add_recap(connection: Connection, table: Table, recap: Recap) -> None:
    place = {"game_id": table.id, "match": table.match, "round": recap.round}
    connection.execute(_ADD_RECAP, {**place, "recap": _dump(recap)})


def recaps_of(connection: Connection, table: Table) -> Sequence[Recap]:
    query = select(recaps.c.recap).filter_by(game_id=table.id, match=table.match).order_by(recaps.c.round)
    return [_codec(Recap).validate_json(recap) for recap in connection.scalars(query)]


def replay_of(connection: Connection, game_id: str, holder: int, key: str) -> Row[str, str] | None:
    return connection.execute(_REPLAY, {"id": game_id, "holder": holder, "key": key}).first()


def add_replay(
    connection: Connection, game_id: str, holder: int, key: str, request: str, answer: str
) -> None:
    row = {"game_id": game_id, "holder": holder, "key": key, "request_digest": request, "answer": answer}
    connection.execute(_ADD_REPLAY, row)


def load(row: Row[*tuple[Any, ...]], now: float) -> Table:
    table: Table = _codec(TABLES[Game(row.game)]).validate_json(row.state)
    table.catch_up(now)
    return table


def _changing(table: Table, now: float) -> dict[str, object]:
    keep = KEEP_FINISHED if table.phase is Phase.OVER else KEEP_UNFINISHED
    return {"version": table.version, "expires_at": now + keep, "state": _dump(table)}


def storable(text: str) -> str:
    """No id or code has a NUL or half of a character, and a driver would choke on them."""
    return text if text.isprintable() else ""


def _no_such_game(by: str) -> NotFoundError:
    return NotFoundError("no-such-game", f"There is no game with this {by}. It may have expired.")


def _dump(value: object) -> str:
    kind: type = type(value)
    return _codec(kind).dump_json(value).decode()


@cache
def _codec(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
