"""What the players of Déjà Clue can do."""

from clueref.games import hosting, lobby
from clueref.games.actions import Plain
from clueref.games.deja_clue import BeforeTap, DejaClue, Mode
from clueref.games.moves import HOST, Moment, Move, Moves, Obstacle, Role
from clueref.games.table import Phase, Viewer


def start_turn(game: DejaClue, _: Plain, moment: Moment) -> None:
    game.before_tap = None
    game.deadline = moment.now + game.options.turn_seconds
    game.enter(Phase.TURN)


def tap(game: DejaClue, action: Plain, moment: Moment) -> None:
    """Got It takes the card out of the round. Fail, Skip and Miss send it to the back."""
    rotation = game.rotation
    game.before_tap = BeforeTap(
        round=game.round,
        queue=list(game.queue),
        scores=list(game.scores),
        misses=game.misses,
        side=rotation.side,
        up=list(rotation.up),
        cluegiver=rotation.cluegiver,
        seconds_left=game.seconds_left(moment.now),
    )
    if action.type == "got_it":
        game.score_card()
    else:
        game.send_card_back()
        game.misses += 1
    if game.phase is Phase.LAST_GUESS or not game.queue:
        game.end_turn()
    else:
        game.step += 1


def undo(game: DejaClue, _: Plain, moment: Moment) -> None:
    before, game.before_tap = game.before_tap, None
    assert before
    game.round, game.queue = before.round, before.queue
    game.scores, game.misses = before.scores, before.misses
    game.rotation.side, game.rotation.up = before.side, before.up
    if game.phase is Phase.READY:
        # The tap ended the turn and stopped the clock, which goes on from where it stood.
        game.deadline = moment.now + before.seconds_left
        game.phase = Phase.TURN if before.seconds_left else Phase.LAST_GUESS
    game.step += 1


def pause(game: DejaClue, _: Plain, moment: Moment) -> None:
    game.deadline, game.paused_with = None, game.seconds_left(moment.now)


def resume(game: DejaClue, _: Plain, moment: Moment) -> None:
    game.deadline, game.paused_with = moment.now + game.seconds_left(moment.now), None


def pass_over(game: DejaClue, seat: int, _: Moment) -> None:
    if game.before_tap and game.before_tap.cluegiver == seat:
        game.before_tap = None
    if game.phase is Phase.READY:
        cluegiver = game.rotation.cluegiver
        game.rotation.pass_over_absent(game.present)
        if game.rotation.cluegiver != cluegiver:
            game.step += 1
    elif seat == game.rotation.cluegiver:
        # The guessers have heard clues for the card in hand, but it is nobody's miss.
        game.send_card_back()
        game.stop_clock()
        game.rotation.pass_over_absent(game.present)
        game.enter(Phase.READY)


def _is_cluegiver(game: DejaClue, viewer: Viewer) -> bool:
    return game.phase is not Phase.LOBBY and viewer.seat == game.rotation.cluegiver


def _may_undo(game: DejaClue, viewer: Viewer) -> bool:
    # A slip is often noticed only once the phone has been passed on.
    tapped = game.before_tap is not None and viewer.seat == game.before_tap.cluegiver
    return tapped or _is_cluegiver(game, viewer)


CLUEGIVER = Role("the cluegiver", _is_cluegiver)
TIMEKEEPER: Role[DejaClue] = Role(
    "the cluegiver or the host", lambda game, viewer: viewer.host or _is_cluegiver(game, viewer)
)

PAUSED: Obstacle[DejaClue] = Obstacle(
    "paused", "The turn is paused.", lambda game, _: game.paused_with is not None
)
RUNNING: Obstacle[DejaClue] = Obstacle(
    "not-paused", "The turn is not paused.", lambda game, _: game.paused_with is None
)
FIRST_ROUND: Obstacle[DejaClue] = Obstacle(
    "wrong-round", "Round 1 has fail, not skip.", lambda game, _: game.round == 1
)
LATER_ROUND: Obstacle[DejaClue] = Obstacle(
    "wrong-round", "Rounds 2 and 3 have skip, not fail.", lambda game, _: game.round > 1
)
NO_TAP: Obstacle[DejaClue] = Obstacle(
    "nothing-to-undo", "There is no tap to take back.", lambda game, _: game.before_tap is None
)
NO_TEAMS: Obstacle[DejaClue] = Obstacle(
    "too-few-players", "Teams need four players or more.", lambda game, _: game.mode is not Mode.TEAMS
)

MOVES: Moves[DejaClue] = {
    "start_turn": Move(start_turn, CLUEGIVER, {Phase.READY}),
    "got_it": Move(tap, CLUEGIVER, {Phase.TURN, Phase.LAST_GUESS}, [PAUSED]),
    "fail": Move(tap, CLUEGIVER, {Phase.TURN}, [PAUSED, LATER_ROUND]),
    "skip": Move(tap, CLUEGIVER, {Phase.TURN}, [PAUSED, FIRST_ROUND]),
    "miss": Move(tap, CLUEGIVER, {Phase.LAST_GUESS}),
    "undo": Move(undo, Role("the cluegiver", _may_undo), hosting.PLAYING, [NO_TAP]),
    "pause": Move(pause, TIMEKEEPER, {Phase.TURN}, [PAUSED]),
    "resume": Move(resume, TIMEKEEPER, {Phase.TURN}, [RUNNING]),
    "set_teams": Move(lobby.set_teams, HOST, {Phase.LOBBY}, [NO_TEAMS]),
    **hosting.moves(pass_over),
}
