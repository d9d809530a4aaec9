"""The box: a table's own copy of the cards that it may be dealt, in a secret order."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from random import Random

from cluelex import fold
from clueref.errors import MalformedError

Card = tuple[str, ...]

# Enough for dozens of rematches, and it bounds what a game stores however large its decks are.
MOST_CARDS = 2000


@dataclass
class Box:
    unseen: list[Card]
    seen: list[Card] = field(default_factory=list)

    @property
    def cards(self) -> list[Card]:
        """In the order of dealing: the unseen, then those seen longest ago."""
        return self.unseen + self.seen

    def put_back(self, shown: Collection[Card], chance: Random) -> None:
        returned = [card for card in self.cards if card in shown]
        chance.shuffle(returned)
        self.unseen = [card for card in self.unseen if card not in shown]
        self.seen = [card for card in self.seen if card not in shown] + returned


def fill_box(cards: Sequence[Card], needed: int, chance: Random, what: str) -> Box:
    if len(cards) < needed:
        raise MalformedError("too-few-cards", f"The game needs {needed} {what}, and there are {len(cards)}.")
    return Box(chance.sample(cards, min(len(cards), MOST_CARDS)))


def single_words(cards: Iterable[Card]) -> list[Card]:
    return [(word,) for card in cards for word in card]


def different(cards: Iterable[Card]) -> list[Card]:
    """The first of each card, whatever its capitals, spaces and punctuation."""
    firsts: dict[Card, Card] = {}
    for card in cards:
        firsts.setdefault(tuple(map(fold, card)), card)
    return list(firsts.values())


def preferably_different(cards: list[Card], needed: int) -> list[Card]:
    """Repeats are left out, unless the game cannot be dealt without them."""
    return unique if len(unique := different(cards)) >= needed else cards
