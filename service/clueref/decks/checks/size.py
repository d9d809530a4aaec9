"""Whether there is enough to play with."""

from collections.abc import Iterator, Sequence

from clueref.decks.checks.flag import WHOLE_DECK, Flag
from clueref.decks.codes import Code
from clueref.decks.deck import CARD_SIZE, Deck
from clueref.referee import Game

NEEDS = {
    Game.JUST_ONE: ("Just One", 13, "cards of five"),
    Game.WAGERING_WORDS: ("Wagering Words", 80, "different words"),
    Game.DEJA_CLUE: ("Déjà Clue", 40, "different answers"),
}


def playable(decks: Sequence[Deck], unique: int) -> dict[Game, int]:
    """How many cards each game could deal. Just One deals single words into fives."""
    fives, singles = set(), set()
    for deck in decks:
        for card in deck.answers_by_card():
            if len(card) == CARD_SIZE:
                fives.add(frozenset(answer.key for answer in card))
            elif len(card) == 1:
                singles.add(card[0].key)
    return dict.fromkeys(Game, unique) | {Game.JUST_ONE: len(fives) + len(singles) // CARD_SIZE}


def too_few_cards(game: Game, count: int) -> Iterator[Flag]:
    title, needed, what = NEEDS[game]
    if count < needed:
        message = f"{title} needs {needed} {what}, and the selection makes {count}."
        yield Flag(Code.TOO_FEW_CARDS, WHOLE_DECK, message)


def card_sizes(deck: Deck) -> Iterator[Flag]:
    """For Just One. The other games play each word on its own, however the words are grouped."""
    cards = deck.answers_by_card()
    if any(len(card) > 1 for card in cards):
        for card in cards:
            if len(card) != CARD_SIZE:
                message = (
                    f'A Just One card has five words, and the one from "{card[0].text}" has {len(card)}.'
                )
                yield Flag(Code.CARD_SIZE, card[0], message)
