"""Handing clues in, in secret."""

from clueref.games import review
from clueref.games.clue_game import ClueGame
from clueref.games.moves import Obstacle
from clueref.games.table import Phase

HANDED_IN: Obstacle[ClueGame] = Obstacle(
    "already-written", "Your clues are already in.", lambda game, viewer: viewer.seat in game.written
)


def hand_in(game: ClueGame, seat: int, clues: list[str]) -> None:
    game.written[seat] = clues
    _compare_if_all_in(game)


def drop_writer(game: ClueGame, seat: int) -> None:
    """Go on without a writer. Clues that the guesser has already seen stay."""
    if game.phase is Phase.WRITE:
        game.written.pop(seat, None)
        _compare_if_all_in(game)
    elif game.phase is Phase.REVIEW:
        game.written.pop(seat, None)
        review.withdraw(game, seat)


def _compare_if_all_in(game: ClueGame) -> None:
    if any(seat not in game.written for seat in game.writers):
        return
    game.clues = game.rule([(seat, text) for seat in sorted(game.written) for text in game.written[seat]])
    wanted = game.options.review
    if wanted == "always" or (wanted == "doubtful" and any(clue.doubtful for clue in game.clues)):
        game.enter(Phase.REVIEW)
    else:
        game.reveal()
