"""The decks that come with the service."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Path

from clueref.api.problems import documented
from clueref.decks.catalogue import BuiltinDeck, builtin_decks
from clueref.errors import NotFoundError
from clueref.referee import Game

router = APIRouter(prefix="/v1/decks", tags=["decks"], responses=documented(422))


@dataclass
class DeckSummary:
    id: str
    name: str
    description: str
    game: Game
    size: int


@dataclass
class Deck(DeckSummary):
    """`cards` is in the form that a new game takes: words, or lists of five words."""

    cards: list[str | list[str]]


@dataclass
class Decks:
    decks: list[DeckSummary]


@router.get("")
async def list_decks(game: Game | None = None) -> Decks:
    """The built-in decks, or those that were made for one game."""
    return Decks([_summary(deck) for deck in builtin_decks().values() if game in (None, deck.game)])


@router.get("/{id}", responses=documented(404))
async def get_deck(deck_id: Annotated[str, Path(alias="id")]) -> Deck:
    deck = builtin_deck(deck_id)
    return Deck(
        **vars(_summary(deck)), cards=[card[0] if len(card) == 1 else list(card) for card in deck.cards]
    )


def builtin_deck(deck_id: str) -> BuiltinDeck:
    if deck_id not in builtin_decks():
        raise NotFoundError("no-such-deck", f"There is no deck with the id “{deck_id[:80]}”.")
    return builtin_decks()[deck_id]


def _summary(deck: BuiltinDeck) -> DeckSummary:
    return DeckSummary(deck.id, deck.name, deck.description, deck.game, len(deck.cards))
