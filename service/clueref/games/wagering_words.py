"""Wagering Words: each gambler stakes a card on the guesser, and the higher it is the more they may help."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from clueref.games.box import Box, Card, fill_box, preferably_different, single_words
from clueref.games.clue_game import ClueGame
from clueref.games.records import Outcome, Recap
from clueref.games.table import Phase
from clueref.referee import Game

SUITS = ("clubs", "spades", "hearts", "diamonds", "caps", "switches", "planets", "stars")
RANKS = 10
CARDS = len(SUITS) * RANKS
HAND = 3
GUESSES = 3


def suit_of(card: int) -> str:
    return SUITS[card // RANKS]


def rank_of(card: int) -> int:
    return card % RANKS + 1


def wager_of(card: int) -> int:
    return max(1, rank_of(card) // 3)


@dataclass(kw_only=True)
class WageringWords(ClueGame):
    """A card is its id, from 0 to 79, which gives its suit and rank and tells nothing of its word."""

    game = Game.WAGERING_WORDS
    most_players = 12

    words: list[str] = field(default_factory=list)
    plays: dict[str, int] = field(default_factory=dict)  # As a target: 0 if only in an earlier match.
    pile: list[int] = field(default_factory=list)
    discards: list[int] = field(default_factory=list)
    hands: list[list[int]] = field(default_factory=list)
    target_card: int | None = None
    staked: dict[int, int] = field(default_factory=dict)
    scores: list[int] = field(default_factory=list)
    turns_guessed: list[int] = field(default_factory=list)

    @property
    def wagers(self) -> list[int | None]:
        return [wager_of(self.staked[seat]) if seat in self.staked else None for seat in self.seats]

    @property
    def score_changes(self) -> list[int]:
        """What the outcome wins or costs each seat."""
        sign = 1 if self.outcome is Outcome.RIGHT else -1
        return [sign * (wager or 0) for wager in self.wagers]

    def pack(self, cards: Sequence[Card]) -> Box:
        words = preferably_different(single_words(cards), CARDS)
        return fill_box(words, CARDS, self.chance(), "words")

    def deal(self, box: Box, first_guesser: int) -> None:
        self.words = [word for (word,) in self.chance().sample(box.cards[:CARDS], CARDS)]
        self.plays = {word: 0 for (word,) in box.seen if word in self.words}
        self.pile = self.chance().sample(range(CARDS), CARDS)
        self.hands = [self._draw_hand() for _ in self.seats]
        self.scores = [0 for _ in self.seats]
        self.turns_guessed = [0 for _ in self.seats]
        self.guesser = first_guesser
        self._draw_target()

    def shown(self) -> set[Card]:
        return {(word,) for word, plays in self.plays.items() if plays}

    def guessed_wrong(self) -> None:
        if len(self.guesses) == GUESSES:
            self.conclude(Outcome.WRONG)
        else:
            self.step += 1

    def recap(self) -> Recap:
        return replace(super().recap(), wagers=self.wagers)

    def settle(self) -> None:
        for seat, change in enumerate(self.score_changes):
            self.scores[seat] += change
        self.discards += self.staked.values()
        self.turns_guessed[self.guesser] += 1
        self.next_guesser()
        if self.phase is not Phase.OVER:
            self.round += 1

    def take_back(self, seat: int) -> None:
        if seat in self.staked:
            self.hands[seat].append(self.staked.pop(seat))

    def next_guesser(self) -> None:
        assert self.target_card is not None
        self.discards.append(self.target_card)
        self.target_card, self.staked = None, {}
        self.wipe_round()
        # Whoever has guessed least is next, so a player who was skipped and is back still gets a turn.
        guesser = min(self.left_of(self.guesser), key=self.turns_guessed.__getitem__)
        if self.turns_guessed[guesser] == self.options.circles:
            self.enter(Phase.OVER)
            return
        self.guesser = guesser
        self.hands = [hand or self._draw_hand() for hand in self.hands]
        self._draw_target()

    def _draw_hand(self) -> list[int]:
        if len(self.pile) < HAND:
            self._reshuffle()
        return [self.pile.pop(0) for _ in range(HAND)]

    def _draw_target(self) -> None:
        """The first card of the pile whose word has been played least, from the discards if need be."""
        least = min(map(self._plays_of, self.pile + self.discards))
        if not any(self._plays_of(card) == least for card in self.pile):
            self._reshuffle()
        self.target_card = next(card for card in self.pile if self._plays_of(card) == least)
        self.pile.remove(self.target_card)
        self.target = self.words[self.target_card]
        self.plays[self.target] = self.plays.get(self.target, 0) + 1
        self.enter(Phase.WRITE)

    def _plays_of(self, card: int) -> int:
        return self.plays.get(self.words[card], -1)

    def _reshuffle(self) -> None:
        self.chance().shuffle(self.discards)
        self.pile += self.discards
        self.discards = []
