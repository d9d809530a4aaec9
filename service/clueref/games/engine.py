"""The way in to all three games: open a table, ask what a viewer may send, and apply an action."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from clueref.errors import FieldError, MalformedError, NotNowError, RefusedError
from clueref.games import deja_clue_moves, just_one_moves, lobby, wagering_words_moves
from clueref.games.actions import Action
from clueref.games.deja_clue import DejaClue
from clueref.games.just_one import JustOne
from clueref.games.moves import Moment, Moves
from clueref.games.options import Options
from clueref.games.table import Table, Viewer
from clueref.games.wagering_words import WageringWords
from clueref.referee import Game, HouseRules

TABLES: Mapping[Game, type[Table]] = {table.game: table for table in (JustOne, WageringWords, DejaClue)}

_MOVES: Mapping[Game, Moves[Any]] = {
    Game.JUST_ONE: just_one_moves.MOVES,
    Game.WAGERING_WORDS: wagering_words_moves.MOVES,
    Game.DEJA_CLUE: deja_clue_moves.MOVES,
}


def open_table(
    game: Game,
    players: Sequence[str] = (),
    *,
    teams: list[list[int]] | None = None,
    seed: int | str | None = None,
    options: Options | None = None,
    house_rules: HouseRules | None = None,
) -> Table:
    """A table in its lobby. This is the one place that draws on the system's chance."""
    table = TABLES[game](
        id=secrets.token_hex(12),
        secret=secrets.token_hex(32) if seed is None else str(seed),
        seed_chosen=seed is not None,
        options=options or Options(),
        house_rules=house_rules or HouseRules(),
    )
    try:
        for seat, name in enumerate(players):
            lobby.take_seat(table, name, f"players[{seat}]")
    except NotNowError as refusal:
        raise MalformedError(refusal.code, refusal.detail) from None
    if (table.options.first_guesser or 0) >= (len(players) or table.most_players):
        raise FieldError("no-such-seat", "options.first_guesser", "is not a seat at this table.")
    if teams:
        lobby.form_teams(table, teams)
    return table


def open_actions(table: Table, viewer: Viewer) -> list[str]:
    return [name for name, move in _MOVES[table.game].items() if move.is_open(table, viewer)]


def apply(table: Table, action: Action, moment: Moment) -> None:
    """Change a table that has caught up with the clock, or refuse and leave it as it was."""
    move = _MOVES[table.game].get(action.type)
    if move is None:
        raise MalformedError("unknown-action", f"There is no action {action.type} in {table.game}.")
    if action.step is not None and action.step != table.step:
        raise NotNowError("stale-step", f"The game has moved on: it is at step {table.step}.")
    move.require_open(action.type, table, moment.viewer)
    seat = moment.viewer.seat
    returning = table.players[seat] if seat is not None and table.players[seat].skipped else None
    if returning:
        returning.skipped = False
    try:
        move.play(table, action, moment)
    except RefusedError:
        if returning:
            returning.skipped = True
        raise
    table.version += 1
