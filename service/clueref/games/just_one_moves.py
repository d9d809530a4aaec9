"""What the players of Just One can do."""

from cluelex import Relation
from clueref import referee
from clueref.errors import MalformedError, NotNowError
from clueref.games import guessing, hosting, review, writing
from clueref.games.actions import Choose, Overrule, Plain, Write
from clueref.games.clue_game import GUESSER, JUDGE, WRITER
from clueref.games.just_one import NUMBERS, JustOne
from clueref.games.moves import PLAYER, Moment, Move, Moves, Obstacle
from clueref.games.records import Outcome
from clueref.games.table import Phase
from clueref.referee.limits import accept_texts

BEFORE_THE_GUESS = {Phase.CHOOSE, Phase.WRITE, Phase.REVIEW, Phase.GUESS}

CLUE_IS_IN: Obstacle[JustOne] = Obstacle(
    "clue-is-in",
    "It is too late for another word: a clue is in.",
    lambda game, _: bool(game.written) or game.rescuing,
)
RESCUE_UNDER_WAY: Obstacle[JustOne] = Obstacle(
    "clue-is-in",
    "It is too late to overrule: a new clue is in.",
    # A rescue that ended with no guess of its own leaves only the first attempt's.
    lambda game, _: bool(game.written) and game.outcome not in (Outcome.RIGHT, Outcome.WRONG),
)
NO_UNUSED_CARD: Obstacle[JustOne] = Obstacle(
    "no-unused-card", "There is no unused card to replace this one.", lambda game, _: not game.unused
)


def choose(game: JustOne, action: Choose, _: Moment) -> None:
    if action.number not in game.numbers:
        raise NotNowError("number-used", f"Number {action.number} has been tried: choose another.")
    game.number = action.number
    game.target = game.drawn[-1][action.number - 1]
    game.enter(Phase.WRITE)


def ask_another(game: JustOne, _action: Plain, _moment: Moment) -> None:
    game.declined = _numbers_tried(game)
    game.choose_again()


def write(game: JustOne, action: Write, moment: Moment) -> None:
    if len(action.clues) != game.clues_each:
        wanted = "two clues" if game.clues_each == 2 else "one clue"
        raise MalformedError("clue-count", f"With {len(game.players)} players, each writer gives {wanted}.")
    clues = accept_texts(action.clues, "clues")
    if len(clues) == 2 and referee.compare(clues[0], clues[1]).relation is Relation.SAME:
        raise MalformedError("same-clues", "Your two clues must be different.")
    writing.hand_in(game, moment.seat, clues)


def pass_card(game: JustOne, _action: Plain, _moment: Moment) -> None:
    game.conclude(Outcome.PASS)


def overrule(game: JustOne, action: Overrule, moment: Moment) -> None:
    if guessing.guess_named(game, action) is not game.guesses[-1]:
        raise NotNowError(RESCUE_UNDER_WAY.code, RESCUE_UNDER_WAY.detail)
    guessing.overrule(game, action, moment)


def leaked(game: JustOne, _: Plain, moment: Moment) -> None:
    game.replace_card(moment.open_box())


def pass_over(game: JustOne, seat: int, moment: Moment) -> None:
    if seat != game.guesser:
        writing.drop_writer(game, seat)
    elif game.phase in BEFORE_THE_GUESS:
        # The next guesser has been a writer, and so has seen every word tried on this card.
        seen = _numbers_tried(game)
        if seen and game.unused:
            game.replace_card(moment.open_box())
        elif len(spoiled := sorted({*game.spoiled, *seen})) < len(NUMBERS):
            game.spoiled = spoiled
            game.choose_again()
        else:
            raise NotNowError(NO_UNUSED_CARD.code, NO_UNUSED_CARD.detail)
        game.guesser = game.left_of(seat)[0]


def _numbers_tried(game: JustOne) -> list[int]:
    return [number for number in NUMBERS if number == game.number or number in game.declined]


MOVES: Moves[JustOne] = {
    "choose": Move(choose, GUESSER, {Phase.CHOOSE}),
    "write": Move(write, WRITER, {Phase.WRITE}, [writing.HANDED_IN]),
    "ask_another": Move(ask_another, WRITER, {Phase.WRITE}, [CLUE_IS_IN]),
    **review.MOVES,
    **guessing.MOVES,
    "pass": Move(pass_card, GUESSER, {Phase.GUESS}),
    "overrule": Move(overrule, JUDGE, {Phase.WRITE, Phase.RECAP}, [guessing.NO_GUESS, RESCUE_UNDER_WAY]),
    "leaked": Move(leaked, PLAYER, BEFORE_THE_GUESS, [NO_UNUSED_CARD]),
    **hosting.moves(pass_over),
}
