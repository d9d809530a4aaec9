"""How one seat did in a finished match."""

from collections.abc import Sequence
from dataclasses import dataclass

from clueref.games.records import Outcome, Recap
from clueref.games.view_shapes import View
from clueref.referee import Game


@dataclass(frozen=True, slots=True)
class Showing:
    score: int | None  # Déjà Clue for two has none.
    won: bool | None  # Just One has no winner.
    misses: int
    clues_written: int = 0
    clues_survived: int = 0


def showing_of(seat: int, over: View, recaps: Sequence[Recap]) -> Showing:
    """Read from the last view, so that a record says what the table was told."""
    if over["game"] is Game.DEJA_CLUE:
        side = next((side for side, team in enumerate(over["teams"]) if seat in team), seat)
        score = over["scores"][side] if over["scores"] else None
        return Showing(score, seat in over["result"]["winners"], over["misses"])
    misses = sum(recap.guesser == seat and recap.outcome is not Outcome.RIGHT for recap in recaps)
    clues = [clue for recap in recaps for clue in (*recap.earlier_clues, *recap.clues) if clue.seat == seat]
    survived = sum(not clue.hidden for clue in clues)
    if over["game"] is Game.JUST_ONE:
        return Showing(over["score"], None, misses, len(clues), survived)
    return Showing(over["scores"][seat], seat in over["result"]["winners"], misses, len(clues), survived)
