"""What every game has: players in seats, a phase, and a secret source of chance."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import ClassVar

from pydantic import ConfigDict

from clueref.games.box import Box, Card
from clueref.games.options import Options
from clueref.referee import Game, HouseRules


class Phase(StrEnum):
    LOBBY = "lobby"
    CHOOSE = "choose"
    WRITE = "write"
    REVIEW = "review"
    GUESS = "guess"
    RECAP = "recap"
    READY = "ready"
    TURN = "turn"
    LAST_GUESS = "last_guess"
    OVER = "over"


@dataclass
class Player:
    """`id` stays with a player when a removal moves the seats up."""

    id: int
    name: str
    skipped: bool = False
    reissued: int = 0


@dataclass(frozen=True, slots=True)
class Viewer:
    """A seat, the host, or with neither a spectator."""

    seat: int | None = None
    host: bool = False


@dataclass(kw_only=True)
class Table(ABC):
    """The fields here outlast a match. Each game adds those of its play, with their values in the lobby.

    A table is stored as JSON, so a new field needs a default and any other change needs a migration.
    """

    __pydantic_config__ = ConfigDict(hide_input_in_errors=True)

    game: ClassVar[Game]
    fewest_players: ClassVar[int]
    most_players: ClassVar[int]
    fewest_present: ClassVar[int]

    id: str
    code: str = ""
    secret: str = field(repr=False)
    seed_chosen: bool
    draws: int = 0
    options: Options
    house_rules: HouseRules
    players: list[Player] = field(default_factory=list)
    arrivals: int = 0
    teams: list[list[int]] | None = None
    match: int = 1
    round: int = 0
    phase: Phase = Phase.LOBBY
    version: int = 1
    step: int = 1

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def present(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.skipped]

    def left_of(self, seat: int) -> list[int]:
        """Those present, going round the table from this seat's neighbour to the seat itself."""
        return sorted(self.present, key=lambda other: (other - seat - 1) % len(self.players))

    def enter(self, phase: Phase) -> None:
        self.phase = phase
        self.step += 1

    def chance(self) -> Random:
        """A generator for one draw. Each is seeded apart, so that seeing one tells nothing of the next."""
        self.draws += 1
        return Random(f"{self.secret}/{self.draws}")

    def catch_up(self, now: float) -> None:  # noqa: B027
        """Do what the clock alone has done since the last action."""

    @property
    def alarm(self) -> float | None:
        """When the clock alone will next change the game."""
        return None

    @abstractmethod
    def pack(self, cards: Sequence[Card]) -> Box:
        """A box of this game's kind of card, or a refusal if these will not do."""

    @abstractmethod
    def deal(self, box: Box, first_guesser: int) -> None:
        """Leave the lobby."""

    @abstractmethod
    def shown(self) -> set[Card]:
        """The cards that somebody has seen in this match."""
