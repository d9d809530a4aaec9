"""The decks that somebody may see: the built-in ones and, for an account, its own and the community's."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, Executable, select

from clueref.accounts.account import Account
from clueref.decks.catalogue import BuiltinDeck
from clueref.decks.limits import MAX_CARDS
from clueref.errors import NotFoundError, TooLargeError, UnauthenticatedError
from clueref.referee import Game
from clueref.store.rows import storable
from clueref.store.schema import accounts, deck_cards, decks

DECKS = select(decks, accounts.c.name.label("owner")).join(accounts)


@dataclass
class DeckSummary:
    """A built-in deck has no `owner`. A deck with no `game` is meant for any."""

    id: str
    name: str
    description: str
    game: Game | None
    size: int
    owner: str | None
    public: bool


@dataclass
class StoredDeck:
    number: int
    id: str
    name: str
    description: str
    game: Game | None
    size: int
    owner: str
    owner_id: str
    public: bool


def decks_of(connection: Connection, query: Executable) -> list[StoredDeck]:
    """What a query that starts from DECKS finds."""
    rows = connection.execute(query).mappings()
    return [StoredDeck(**{**row, "game": row["game"] and Game(row["game"])}) for row in rows]


def summary_of(deck: StoredDeck | BuiltinDeck) -> DeckSummary:
    if isinstance(deck, BuiltinDeck):
        return DeckSummary(deck.id, deck.name, deck.description, deck.game, len(deck.cards), None, True)
    return DeckSummary(deck.id, deck.name, deck.description, deck.game, deck.size, deck.owner, deck.public)


def find(connection: Connection, account: Account | None, deck_id: str) -> StoredDeck:
    """A saved deck. Somebody else's private one gets the very answer that an unknown id does."""
    deck_id = storable(deck_id[:80])
    deck = next(iter(decks_of(connection, DECKS.where(decks.c.id == deck_id))), None)
    if deck is None or not (deck.public or (account and account.id == deck.owner_id)):
        raise _no_such_deck(deck_id)
    if account is None:
        raise UnauthenticatedError("no-token", "Sign in to use a community deck.")
    return deck


def open_deck(connection: Connection, account: Account | None, deck_id: str) -> tuple[DeckSummary, str]:
    """With its cards as JSON."""
    deck = find(connection, account, deck_id)
    return summary_of(deck), _cards(connection, deck)


def cards_of(connection: Connection, account: Account | None, deck_ids: Sequence[str]) -> list[str]:
    """Each deck's cards as JSON, for a new game to copy."""
    found = [find(connection, account, deck_id) for deck_id in deck_ids]
    if sum(deck.size for deck in found) > MAX_CARDS:
        raise TooLargeError("too-many-cards", f"The decks have more than {MAX_CARDS:,} cards between them.")
    return [_cards(connection, deck) for deck in found]


def _cards(connection: Connection, deck: StoredDeck) -> str:
    cards: str | None = connection.scalar(select(deck_cards.c.cards).filter_by(number=deck.number))
    if cards is None:  # Another server has just deleted it.
        raise _no_such_deck(deck.id)
    return cards


def _no_such_deck(deck_id: str) -> NotFoundError:
    return NotFoundError("no-such-deck", f"There is no deck with the id “{deck_id}”.")
