"""What the host does in every game."""

from collections.abc import Callable
from dataclasses import fields
from functools import partial

from clueref.errors import NotNowError
from clueref.games import lobby
from clueref.games.actions import OnSeat, Plain
from clueref.games.moves import HOST, PLAYER, Moment, Move, Moves, Obstacle, T
from clueref.games.table import Phase, Table

PLAYING = frozenset(Phase) - {Phase.LOBBY, Phase.OVER}

TOO_FEW_PLAYERS: Obstacle[Table] = Obstacle(
    "too-few-players",
    "There are too few players: Déjà Clue needs two, and the other games three.",
    lambda table, _: len(table.players) < table.fewest_players,
)
NO_FIRST_GUESSER: Obstacle[Table] = Obstacle(
    "no-first-guesser",
    "Nobody is in the seat that options.first_guesser names.",
    lambda table, _: (table.options.first_guesser or 0) not in table.seats,
)
NOBODY_SEATED: Obstacle[Table] = Obstacle(
    "nobody-seated", "Nobody has taken a seat.", lambda table, _: not table.players
)
NOBODY_TO_SPARE: Obstacle[Table] = Obstacle(
    "too-few-players",
    "The game cannot go on with fewer players.",
    lambda table, _: len(table.present) <= table.fewest_present,
)
NOT_SKIPPED: Obstacle[Table] = Obstacle(
    "not-skipped", "You have not been skipped.", lambda table, viewer: viewer.seat in table.present
)


def start(table: Table, _: Plain, moment: Moment) -> None:
    first = table.options.first_guesser
    table.round = 1
    table.deal(moment.open_box(), table.chance().choice(table.seats) if first is None else first)


def rematch(table: Table, _: Plain, moment: Moment) -> None:
    moment.repacked = moment.open_box()
    moment.repacked.put_back(table.shown(), table.chance())
    cleared = type(table)(**{field.name: getattr(table, field.name) for field in fields(Table)})
    vars(table).update(vars(cleared))
    for player in table.players:
        player.skipped = False
    table.match += 1
    table.round = 0
    table.enter(Phase.LOBBY)


def reissue(table: Table, action: OnSeat, _: Moment) -> None:
    """A token is good for one value of `reissued`, which every view shows."""
    lobby.player_at(table, action.seat).reissued += 1


def skip_player(
    pass_over: Callable[[T, int, Moment], None], table: T, action: OnSeat, moment: Moment
) -> None:
    player = lobby.player_at(table, action.seat)
    if player.skipped:
        raise NotNowError("already-skipped", f"{player.name} is already being passed over.")
    player.skipped = True
    try:
        pass_over(table, action.seat, moment)
    except NotNowError:
        player.skipped = False
        raise


def rejoin(_table: Table, _action: Plain, _moment: Moment) -> None:
    """Any action brings a skipped player back. This one is for when they have no other."""


def moves(pass_over: Callable[[T, int, Moment], None]) -> Moves[T]:
    """The moves of every game, given its way of going on without a player."""
    return {
        "start": Move(start, HOST, {Phase.LOBBY}, [TOO_FEW_PLAYERS, NO_FIRST_GUESSER]),
        "remove": Move(lobby.remove, HOST, {Phase.LOBBY}, [NOBODY_SEATED]),
        "rematch": Move(rematch, HOST, {Phase.OVER}),
        "reissue": Move(reissue, HOST, set(Phase), [NOBODY_SEATED]),
        "skip_player": Move(partial(skip_player, pass_over), HOST, PLAYING, [NOBODY_TO_SPARE]),
        "rejoin": Move(rejoin, PLAYER, PLAYING, [NOT_SKIPPED]),
    }
