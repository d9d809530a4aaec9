"""Finding decks by the starts of the words in their name, their description and their owner's name.

Each such start is a row of an index, so a search is the same plain SQL on any database.
"""

import unicodedata
from dataclasses import dataclass
from typing import Literal

from pydantic import Field
from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select

from cluelex import fold, tidy, words_of
from clueref.accounts.account import Account
from clueref.accounts.paging import MAX_NUMBER, Paging
from clueref.accounts.shelves import DECKS, DeckSummary, StoredDeck, decks_of, summary_of
from clueref.decks.catalogue import builtin_decks
from clueref.errors import UnauthenticatedError
from clueref.referee import Game
from clueref.store.schema import deck_terms, decks

COMMUNITY = "community"  # The shelf of the public decks. An account's own shelf goes by its id.
EVERY_DECK = ""  # The term that each deck has, for a search with no words.
LONGEST_TERM = 12
LONGEST_UNSPACED_TERM = 4  # Each such letter starts terms of its own, and says as much as a syllable.
MOST_WORDS = 8

_UNSPACED_SCRIPTS = ("CJK", "IDEOGRAPHIC", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")

_MATCHES = select(deck_terms.c.number).filter_by(shelf=bindparam("shelf"), term=bindparam("term"))
_COUNT = select(func.count()).select_from(_MATCHES.limit(1000).subquery())


class Search(Paging):
    scope: Literal["all", "builtin", "mine", "community"] = "all"
    q: str = Field(
        "", max_length=200, description="Each word must start a word of the name, description or owner."
    )
    game: Game | None = Field(None, description="Leave out the decks that are meant for another game.")


@dataclass
class Decks:
    decks: list[DeckSummary]
    next: int | None


def index(connection: Connection, deck: StoredDeck) -> None:
    shelves = [deck.owner_id, COMMUNITY] if deck.public else [deck.owner_id]
    terms = _terms(deck.name, deck.description, deck.owner)
    connection.execute(delete(deck_terms).filter_by(number=deck.number))
    rows = [{"shelf": shelf, "term": term, "number": deck.number} for shelf in shelves for term in terms]
    connection.execute(insert(deck_terms), rows)


def find_decks(connection: Connection, account: Account | None, search: Search) -> Decks:
    """The built-in decks come first, and then the newest."""
    if account is None and search.scope in ("mine", "community"):
        raise UnauthenticatedError("no-token", "Sign in to see your own decks and the community's.")
    words = [_term(word) for word in _words(search.q)[:MOST_WORDS]] or [EVERY_DECK]
    found = _builtin(words, search.game) if search.scope in ("all", "builtin") else {}
    if account and search.scope in ("all", "mine"):
        found |= _on_shelf(connection, account.id, words, search)
    if account and search.scope in ("all", "community"):
        found |= _on_shelf(connection, COMMUNITY, words, search)
    return Decks(*search.cut(found))


def _builtin(words: list[str], game: Game | None) -> dict[int, DeckSummary]:
    return {
        MAX_NUMBER - place: summary_of(deck)
        for place, deck in enumerate(builtin_decks().values())
        if game in (None, deck.game) and _terms(deck.name, deck.description).issuperset(words)
    }


def _on_shelf(connection: Connection, shelf: str, words: list[str], search: Search) -> dict[int, DeckSummary]:
    if len(words) > 1:  # The rarest leads, so that few decks are tried against the rest.
        words = sorted(
            words, key=lambda word: connection.execute(_COUNT, {"shelf": shelf, "term": word}).scalar_one()
        )
    query = DECKS.join(deck_terms).where(deck_terms.c.shelf == shelf, deck_terms.c.term == words[0])
    for word in words[1:]:
        also = deck_terms.alias().c
        query = query.where(
            exists().where(also.shelf == shelf, also.term == word, also.number == deck_terms.c.number)
        )
    if search.game:
        query = query.where(decks.c.game.is_(None) | (decks.c.game == search.game.value))
    return {
        deck.number: summary_of(deck) for deck in decks_of(connection, search.of(query, deck_terms.c.number))
    }


def _terms(*texts: str) -> set[str]:
    """O'Brien is found by obrien and by brien."""
    words = {word for text in map(tidy, texts) for word in _words(text) + _words(text.replace("'", " "))}
    longest = {_term(word[start:]) for word in words for start in _starts(word)}
    return {EVERY_DECK, *(term[: end + 1] for term in longest for end in range(len(term)))}


def _starts(word: str) -> list[int]:
    """In Chinese or Japanese a whole phrase is read as one word, and a real one may start at any letter."""
    return [0, *(at for at in range(1, len(word)) if _is_unspaced(word[at - 1 : at + 1]))]


def _term(word: str) -> str:
    return word[: LONGEST_UNSPACED_TERM if _is_unspaced(word[:1]) else LONGEST_TERM]


def _is_unspaced(letters: str) -> bool:
    return any(unicodedata.name(letter, "").startswith(_UNSPACED_SCRIPTS) for letter in letters)


def _words(text: str) -> list[str]:
    return [fold(word) for word in words_of(tidy(text))]
