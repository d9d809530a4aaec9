"""What the players of Wagering Words can do."""

from clueref.errors import MalformedError, NotNowError
from clueref.games import guessing, hosting, review, writing
from clueref.games.actions import Wager, Write
from clueref.games.clue_game import JUDGE, WRITER
from clueref.games.moves import Moment, Move, Moves, Obstacle
from clueref.games.table import Phase
from clueref.games.wagering_words import WageringWords, wager_of
from clueref.referee.limits import accept_texts

WAGERED: Obstacle[WageringWords] = Obstacle(
    "already-wagered", "Your wager is already made.", lambda game, viewer: viewer.seat in game.staked
)
NO_WAGER: Obstacle[WageringWords] = Obstacle(
    "no-wager", "Wager a card before you write.", lambda game, viewer: viewer.seat not in game.staked
)


def wager(game: WageringWords, action: Wager, moment: Moment) -> None:
    if action.card not in game.hands[moment.seat]:
        raise NotNowError("not-in-hand", "That card is not in your hand.")
    game.hands[moment.seat].remove(action.card)
    game.staked[moment.seat] = action.card


def write(game: WageringWords, action: Write, moment: Moment) -> None:
    most = wager_of(game.staked[moment.seat])
    if not 1 <= len(action.clues) <= most:
        raise MalformedError("clue-count", f"Write at least one clue, and no more than your wager of {most}.")
    writing.hand_in(game, moment.seat, accept_texts(action.clues, "clues"))


def pass_over(game: WageringWords, seat: int, _: Moment) -> None:
    if game.phase is Phase.RECAP:  # The wagers are already won or lost.
        return
    if seat == game.guesser:
        for gambler in game.seats:
            game.take_back(gambler)
        game.next_guesser()
    else:
        game.take_back(seat)
        writing.drop_writer(game, seat)


MOVES: Moves[WageringWords] = {
    "wager": Move(wager, WRITER, {Phase.WRITE}, [WAGERED]),
    "write": Move(write, WRITER, {Phase.WRITE}, [NO_WAGER, writing.HANDED_IN]),
    **review.MOVES,
    **guessing.MOVES,
    "overrule": Move(guessing.overrule, JUDGE, {Phase.GUESS, Phase.RECAP}, [guessing.NO_GUESS]),
    **hosting.moves(pass_over),
}
