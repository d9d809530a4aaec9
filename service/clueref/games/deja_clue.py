"""Déjà Clue: the same forty cards three times over, against the clock."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from clueref.games.box import Box, Card, different, fill_box, single_words
from clueref.games.rotation import Rotation
from clueref.games.table import Phase, Table
from clueref.referee import Game

CARDS = 40
ROUND_RULES = (
    "Talk freely, without saying the answer.",
    "Give one word only.",
    "Act it out, without talking.",
)


class Mode(StrEnum):
    COOPERATIVE = "cooperative"
    INDIVIDUAL = "individual"
    TEAMS = "teams"


@dataclass
class BeforeTap:
    """All that a tap can change, as it stood."""

    round: int
    queue: list[int]
    scores: list[int]
    misses: int
    side: int
    up: list[int]
    cluegiver: int
    seconds_left: float


@dataclass(kw_only=True)
class DejaClue(Table):
    game = Game.DEJA_CLUE
    fewest_players = 2
    most_players = 24
    fewest_present = 1

    answers: list[str] = field(default_factory=list)
    queue: list[int] = field(default_factory=list)  # Places in `answers`. The first is the card in hand.
    rotation: Rotation = field(default_factory=lambda: Rotation([], []))
    scores: list[int] = field(default_factory=list)
    misses: int = 0
    deadline: float | None = None
    paused_with: float | None = None  # The seconds left on a stopped clock.
    before_tap: BeforeTap | None = None

    @property
    def mode(self) -> Mode:
        if len(self.players) > 3:
            return Mode.TEAMS
        return Mode.INDIVIDUAL if len(self.players) == 3 else Mode.COOPERATIVE

    @property
    def sides(self) -> list[list[int]]:
        """The teams: those that were set, or else every other seat together."""
        if self.mode is not Mode.TEAMS:
            return []
        return self.teams or [list(self.seats[0::2]), list(self.seats[1::2])]

    @property
    def alarm(self) -> float | None:
        return self.deadline if self.phase is Phase.TURN else None

    def seconds_left(self, now: float) -> float:
        if self.paused_with is not None:
            return self.paused_with
        return 0 if self.alarm is None else max(0, self.alarm - now)

    def catch_up(self, now: float) -> None:
        # The step stays, so that a Got It sent just before zero counts as the last guess.
        if self.alarm is not None and now >= self.alarm:
            self.phase = Phase.LAST_GUESS
            self.version += 1

    def pack(self, cards: Sequence[Card]) -> Box:
        return fill_box(different(single_words(cards)), CARDS, self.chance(), "different answers")

    def deal(self, box: Box, first_guesser: int) -> None:
        self.answers = [answer for (answer,) in box.cards[:CARDS]]
        self.queue = list(range(CARDS))
        self.rotation = Rotation.of(len(self.players), self.sides, first_guesser)
        self.scores = [0 for _ in (self.seats if self.mode is Mode.INDIVIDUAL else self.sides)]
        self.enter(Phase.READY)

    def shown(self) -> set[Card]:
        return {(answer,) for answer in self.answers}

    def score_card(self) -> None:
        self.queue.pop(0)
        if self.mode is Mode.TEAMS:
            self.scores[self.rotation.side] += 1
        elif self.mode is Mode.INDIVIDUAL:
            for seat in (self.rotation.cluegiver, *self.rotation.guessers):
                self.scores[seat] += 1

    def send_card_back(self) -> None:
        self.queue.append(self.queue.pop(0))

    def stop_clock(self) -> None:
        self.deadline = self.paused_with = None

    def end_turn(self) -> None:
        self.stop_clock()
        if not self.queue:
            if self.round == len(ROUND_RULES):
                self.enter(Phase.OVER)
                return
            self.round += 1
            self.queue = self.chance().sample(range(CARDS), CARDS)
        self.rotation.advance(self.present)
        self.enter(Phase.READY)
