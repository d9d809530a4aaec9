"""Just One: thirteen cards, one guess at each, and one score for the whole table."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from clueref.errors import MalformedError
from clueref.games.box import Box, Card, fill_box, preferably_different
from clueref.games.clue_game import ClueGame
from clueref.games.records import Outcome
from clueref.games.table import Phase
from clueref.referee import Game

CARDS = 13
WORDS_A_CARD = 5
NUMBERS = range(1, WORDS_A_CARD + 1)
LARGEST_SMALL_TABLE = 4

# Each with the least score that earns it.
RATINGS = (
    (13, "Flawless: thirteen cards, one mind."),
    (11, "Uncanny: you all but read each other's thoughts."),
    (9, "Sharp: this table knows itself well."),
    (7, "Solid: more won than lost."),
    (4, "Warming up: the clues are starting to land."),
    (0, "Crossed wires: shuffle and have another go."),
)


@dataclass(kw_only=True)
class JustOne(ClueGame):
    game = Game.JUST_ONE
    most_players = 7

    pile: list[Card] = field(default_factory=list)
    drawn: list[Card] = field(default_factory=list)  # The last is the card in play.
    unused: int = 0  # The cards at the end of the box, which this match has not been dealt.
    score: int = 0
    lost: int = 0
    number: int | None = None
    declined: list[int] = field(default_factory=list)  # Numbers whose word a writer did not know.
    spoiled: list[int] = field(default_factory=list)  # Numbers whose word this guesser saw as a writer.
    rescuing: bool = False

    @property
    def clues_each(self) -> int:
        return 2 if len(self.players) <= LARGEST_SMALL_TABLE else 1

    @property
    def numbers(self) -> list[int]:
        """What the guesser may choose. Once every word has been declined, they are all on offer again."""
        unspoiled = [number for number in NUMBERS if number not in self.spoiled]
        return [number for number in unspoiled if number not in self.declined] or unspoiled

    @property
    def rating(self) -> str:
        return next(rating for least, rating in RATINGS if self.score >= least)

    def pack(self, cards: Sequence[Card]) -> Box:
        if odd := next((card for card in cards if len(card) not in (1, WORDS_A_CARD)), None):
            raise MalformedError("card-size", f"A Just One card has five words, and one here has {len(odd)}.")
        whole = [card for card in cards if len(card) == WORDS_A_CARD]
        loose: list[Card] = [card for card in cards if len(card) == 1]
        words = [word for (word,) in preferably_different(loose, (CARDS - len(whole)) * WORDS_A_CARD)]
        self.chance().shuffle(words)
        fives = list(zip(*[iter(words)] * WORDS_A_CARD, strict=False))
        dealable = preferably_different(whole + fives, CARDS)
        return fill_box(dealable, CARDS, self.chance(), "cards of five words")

    def deal(self, box: Box, first_guesser: int) -> None:
        self.pile = box.cards[:CARDS]
        self.unused = len(box.cards) - CARDS
        self.guesser = first_guesser
        self.play_card(self.pile.pop(0))

    def shown(self) -> set[Card]:
        return set(self.drawn)

    def play_card(self, card: Card) -> None:
        self.drawn.append(card)
        self.declined, self.spoiled = [], []
        self.choose_again()

    def replace_card(self, box: Box) -> None:
        self.play_card(box.cards[-self.unused])
        self.unused -= 1

    def wipe_round(self) -> None:
        super().wipe_round()
        self.number, self.rescuing = None, False

    def choose_again(self) -> None:
        self.wipe_round()
        self.enter(Phase.CHOOSE)

    def reveal(self) -> None:
        if all(clue.hidden for clue in self.clues):
            self.conclude(Outcome.CANCELLED)
        else:
            super().reveal()

    def guessed_wrong(self) -> None:
        self.conclude(Outcome.WRONG)

    def conclude(self, outcome: Outcome) -> None:
        if outcome is not Outcome.RIGHT and self.options.rescue and not self.rescuing:
            self.earlier_clues, self.rescuing = self.clues, True
            self.wipe_boards()
            self.enter(Phase.WRITE)
            return
        if self.phase is Phase.WRITE and outcome is Outcome.RIGHT:
            # The first guess was overruled, so there was no rescue after all.
            self.clues, self.earlier_clues, self.rescuing = self.earlier_clues, [], False
        super().conclude(outcome)

    def settle(self) -> None:
        if self.outcome is Outcome.RIGHT:
            self.score += 1
        else:
            self.lost += 1
        if self.outcome is Outcome.WRONG and not self.options.rescue:
            self._lose_another_card()
        if self.pile:
            self.round += 1
            self.guesser = self.left_of(self.guesser)[0]
            self.play_card(self.pile.pop(0))
        else:
            self.wipe_round()
            self.enter(Phase.OVER)

    def _lose_another_card(self) -> None:
        if self.pile:
            self.pile.pop(0)
            self.lost += 1
        elif self.score:
            self.score -= 1
            self.lost += 1
