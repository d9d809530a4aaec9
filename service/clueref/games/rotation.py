"""Who gives clues to whom in Déjà Clue."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Self

# Each line-up is a cluegiver, then the guessers. With three, both of them change every turn.
_LINEUPS = {2: [[0, 1], [1, 0]], 3: [[0, 1], [1, 2], [2, 0], [0, 2], [2, 1], [1, 0]]}


@dataclass
class Rotation:
    """Sides take turns, and each goes through its own line-ups. Two or three players are one side."""

    sides: list[list[list[int]]]
    up: list[int]
    side: int = 0

    @classmethod
    def of(cls, players: int, teams: list[list[int]], first_guesser: int) -> Self:
        sides = [[team[at:] + team[:at] for at in range(len(team))] for team in teams] or [_LINEUPS[players]]
        rotation = cls(sides, [0 for _ in sides])
        rotation._seek(lambda lineup: first_guesser in lineup[1:])
        return rotation

    @property
    def cluegiver(self) -> int:
        return self.sides[self.side][self.up[self.side]][0]

    @property
    def guessers(self) -> list[int]:
        return sorted(self.sides[self.side][self.up[self.side]][1:])

    def advance(self, present: Collection[int]) -> None:
        self.up[self.side] = (self.up[self.side] + 1) % len(self.sides[self.side])
        self.side = (self.side + 1) % len(self.sides)
        self.pass_over_absent(present)

    def pass_over_absent(self, present: Collection[int]) -> None:
        """Stay with a line-up that can play. If none has a guesser present, a cluegiver must do."""
        if not self._seek(lambda lineup: lineup[0] in present and any(s in present for s in lineup[1:])):
            self._seek(lambda lineup: lineup[0] in present)

    def _seek(self, wanted: Callable[[list[int]], bool]) -> bool:
        for side in _round_from(self.side, len(self.sides)):
            for up in _round_from(self.up[side], len(self.sides[side])):
                if wanted(self.sides[side][up]):
                    self.side, self.up[side] = side, up
                    return True
        return False


def _round_from(start: int, count: int) -> list[int]:
    return [*range(start, count), *range(start)]
