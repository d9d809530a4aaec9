"""The round that Just One and Wagering Words share: all but one write, and that one guesses."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field

from clueref import referee
from clueref.games.moves import Role
from clueref.games.records import Answer, Ballot, Clue, Outcome, Recap
from clueref.games.table import Phase, Table, Viewer


@dataclass(kw_only=True)
class ClueGame(Table):
    fewest_players = 3
    fewest_present = 2

    guesser: int = 0
    target: str = ""
    written: dict[int, list[str]] = field(default_factory=dict)
    clues: list[Clue] = field(default_factory=list)
    earlier_clues: list[Clue] = field(default_factory=list)
    ballots: list[Ballot] = field(default_factory=list)
    guesses: list[Answer] = field(default_factory=list)
    outcome: Outcome | None = None

    @property
    def writers(self) -> list[int]:
        return [seat for seat in self.present if seat != self.guesser]

    def is_writer(self, viewer: Viewer) -> bool:
        return viewer.seat is not None and viewer.seat != self.guesser

    def is_judge(self, viewer: Viewer) -> bool:
        """Whether this viewer knows the target, and so may see and question the rulings."""
        return self.is_writer(viewer) or (viewer.host and self.options.host_referees)

    def wipe_boards(self) -> None:
        self.written, self.clues, self.ballots = {}, [], []

    def wipe_round(self) -> None:
        self.wipe_boards()
        self.target, self.earlier_clues, self.guesses, self.outcome = "", [], [], None

    def rule(self, boards: Sequence[tuple[int, str]]) -> list[Clue]:
        """The referee's rulings on these clues, each given with its writer's seat."""
        if not boards:
            return []
        rulings = referee.check(
            self.target,
            [text for _, text in boards],
            earlier_clues=[clue.text for clue in self.earlier_clues],
            game=self.game,
            house_rules=self.house_rules,
        )
        return [
            Clue(seat, text, r.hidden, r.reason, list(r.matches), r.read_as, r.doubtful, r.explanation)
            for (seat, text), r in zip(boards, rulings.clues, strict=True)
        ]

    def reveal(self) -> None:
        self.enter(Phase.GUESS)

    def conclude(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.enter(Phase.RECAP)

    def recap(self) -> Recap:
        assert self.outcome
        return Recap(
            self.round, self.guesser, self.target, self.clues, self.guesses, self.outcome, self.earlier_clues
        )

    @abstractmethod
    def guessed_wrong(self) -> None:
        """Go on from a wrong guess."""

    @abstractmethod
    def settle(self) -> None:
        """Score the outcome, then start the next round or end the game."""


GUESSER: Role[ClueGame] = Role("the guesser", lambda game, viewer: viewer.seat == game.guesser)
WRITER: Role[ClueGame] = Role("a writer", ClueGame.is_writer)
JUDGE: Role[ClueGame] = Role("a writer", ClueGame.is_judge)
