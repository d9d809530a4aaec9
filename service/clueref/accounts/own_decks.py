"""Saving, changing and deleting an account's decks. A game has its own copy of its cards, and is not touched."""

import secrets

from sqlalchemy import Connection, delete, func, insert, select, update

from clueref.accounts import search, shelves
from clueref.accounts.account import Account, lock_or_refuse
from clueref.accounts.drafts import Draft
from clueref.accounts.shelves import DeckSummary, StoredDeck
from clueref.decks.catalogue import builtin_decks
from clueref.errors import FieldError, NotNowError, NotYoursError
from clueref.store.schema import deck_cards, decks

MAX_DECKS = 500
MAX_CARDS_IN_ALL = 1_000_000


def add(connection: Connection, account: Account, draft: Draft) -> DeckSummary:
    if "name" not in draft.details:
        raise FieldError("malformed", "name", "is missing.")
    if draft.cards is None:
        raise FieldError("malformed", "cards", "is missing.")
    lock_or_refuse(connection, account)
    _require_room(connection, account, draft.size)
    deck_id = secrets.token_hex(12)
    row = {"id": deck_id, "owner_id": account.id, "description": "", "public": False, **_columns(draft)}
    number = connection.scalar(insert(decks).values(row).returning(decks.c.number))
    connection.execute(insert(deck_cards), {"number": number, "cards": draft.cards})
    return _shelve(connection, account, deck_id)


def change(connection: Connection, account: Account, deck_id: str, draft: Draft) -> DeckSummary:
    lock_or_refuse(connection, account)
    deck = owned(connection, account, deck_id)
    if draft.cards is not None:
        _require_room(connection, account, draft.size, replacing=deck.id)
        connection.execute(update(deck_cards).filter_by(number=deck.number), {"cards": draft.cards})
    if columns := _columns(draft):
        connection.execute(update(decks).filter_by(number=deck.number).values(columns))
    return _shelve(connection, account, deck_id)


def remove(connection: Connection, account: Account, deck_id: str) -> None:
    lock_or_refuse(connection, account)
    connection.execute(delete(decks).filter_by(number=owned(connection, account, deck_id).number))


def owned(connection: Connection, account: Account, deck_id: str) -> StoredDeck:
    if (
        deck_id in builtin_decks()
        or (deck := shelves.find(connection, account, deck_id)).owner_id != account.id
    ):
        raise NotYoursError("not-yours", "Only its owner can change a deck. Save a copy of your own.")
    return deck


def _columns(draft: Draft) -> dict[str, object]:
    return {**draft.details} if draft.cards is None else {**draft.details, "size": draft.size}


def _shelve(connection: Connection, account: Account, deck_id: str) -> DeckSummary:
    search.index(connection, deck := shelves.find(connection, account, deck_id))
    return shelves.summary_of(deck)


def _require_room(connection: Connection, account: Account, size: int, replacing: str = "") -> None:
    others = select(func.count(), func.coalesce(func.sum(decks.c.size), 0))
    count, cards = connection.execute(
        others.where(decks.c.owner_id == account.id, decks.c.id != replacing)
    ).one()
    if count >= MAX_DECKS or cards + size > MAX_CARDS_IN_ALL:
        detail = f"An account can keep {MAX_DECKS:,} decks and {MAX_CARDS_IN_ALL:,} cards: delete some first."
        raise NotNowError("too-many-decks", detail)
