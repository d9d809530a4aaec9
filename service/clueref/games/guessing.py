"""The guess, the writers' last word on it, and the end of the round."""

from clueref import referee
from clueref.games.actions import Guess, Overrule, Plain
from clueref.games.clue_game import GUESSER, ClueGame
from clueref.games.moves import Moment, Move, Moves, Obstacle, Role
from clueref.games.records import Answer, Outcome, place_of
from clueref.games.table import Phase, Viewer
from clueref.referee import Verdict, accept_text


def guess(game: ClueGame, action: Guess, _: Moment) -> None:
    text = accept_text(action.text, "text")
    ruling = referee.guess(game.target, text, game=game.game, house_rules=game.house_rules)
    right = ruling.verdict is Verdict.RIGHT
    game.guesses.append(
        Answer(text, right, ruling.verdict, ruling.relation, ruling.doubtful, ruling.explanation)
    )
    if right:
        game.conclude(Outcome.RIGHT)
    else:
        game.guessed_wrong()


def guess_named(game: ClueGame, action: Overrule) -> Answer:
    return game.guesses[-1 if action.guess is None else place_of(action.guess, game.guesses, "guess")]


def overrule(game: ClueGame, action: Overrule, _: Moment) -> None:
    answer = guess_named(game, action)
    answer.right = action.right
    answer.overruled = action.right != (answer.verdict is Verdict.RIGHT)
    right = any(answer.right for answer in game.guesses)
    if game.phase is not Phase.RECAP:
        if right:
            game.conclude(Outcome.RIGHT)
    elif right:
        game.outcome = Outcome.RIGHT
    elif game.outcome is Outcome.RIGHT:
        # The target is out, so any guesses or rescue that were left cannot be had back.
        game.outcome = Outcome.WRONG


def next_round(game: ClueGame, _: Plain, moment: Moment) -> None:
    moment.recaps.append(game.recap())
    game.settle()


def _may_move_on(game: ClueGame, viewer: Viewer) -> bool:
    # The writers get their chance to overrule a close guess before the guesser can close the round.
    close = game.outcome is not Outcome.RIGHT and any(a.verdict is Verdict.CLOSE for a in game.guesses)
    return game.is_writer(viewer) if close else viewer.seat is not None


NO_GUESS: Obstacle[ClueGame] = Obstacle(
    "no-guess", "There is no guess to overrule.", lambda game, _: not game.guesses
)

MOVES: Moves[ClueGame] = {
    "guess": Move(guess, GUESSER, {Phase.GUESS}),
    "next": Move(next_round, Role("a player, or after a close guess a writer,", _may_move_on), {Phase.RECAP}),
}
