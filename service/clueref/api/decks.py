"""Finding decks and reading them."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response
from pydantic_core import to_json

from clueref.accounts import shelves
from clueref.accounts.account import Account
from clueref.accounts.drafts import cards_to_json
from clueref.accounts.exports import MEDIA_TYPES, ExportFormat, export
from clueref.accounts.search import Decks, Search, find_decks
from clueref.accounts.shelves import DeckSummary
from clueref.api.files import NOT_A_PAGE, saved_as
from clueref.api.lifespan import database_of
from clueref.api.problems import documented
from clueref.api.signed_in import GUESTS_TOO, MaybeSignedIn
from clueref.api.workers import in_worker
from clueref.decks.catalogue import builtin_decks

router = APIRouter(prefix="/v1/decks", tags=["decks"], responses=documented(401, 422, 503))

DeckId = Annotated[str, Path(alias="id")]

_PRIVATE = NOT_A_PAGE | {"Cache-Control": "no-store"}


@dataclass
class Deck(DeckSummary):
    """`cards` is in the form that a new game takes: words, or lists of five words."""

    cards: list[str | list[str]]


@router.get("", openapi_extra=GUESTS_TOO)
async def list_decks(search: Annotated[Search, Query()], account: MaybeSignedIn, request: Request) -> Decks:
    """The built-in decks and then, for an account, its own and the community's, the newest first."""
    return await database_of(request).read(lambda db: find_decks(db, account, search))


@router.get("/{id}", response_model=Deck, responses=documented(404), openapi_extra=GUESTS_TOO)
async def get_deck(deck_id: DeckId, account: MaybeSignedIn, request: Request) -> Response:
    summary, cards = await _open(deck_id, account, request)
    # The cards are JSON already, and reading 200,000 only to write them again would hold up every table.
    body = b'%b,"cards":%b}' % (to_json(summary).removesuffix(b"}"), cards.encode())
    return Response(body, headers=_PRIVATE, media_type="application/json")


@router.get(
    "/{id}/export",
    response_class=Response,
    responses={200: {"content": {kind: {} for kind in MEDIA_TYPES.values()}}, **documented(404, 429)},
    openapi_extra=GUESTS_TOO,
)
async def export_deck(
    deck_id: DeckId, account: MaybeSignedIn, request: Request, format: ExportFormat = "json"
) -> Response:
    """The deck as a file, which can be uploaded again."""
    deck, cards = await _open(deck_id, account, request)
    details = {"name": deck.name, "description": deck.description, "game": deck.game}
    file = await in_worker(partial(export, details, cards, format), len(cards))
    headers = _PRIVATE | saved_as(f"{deck.name}.{format}")
    return Response(file, headers=headers, media_type=MEDIA_TYPES[format])


async def _open(deck_id: str, account: Account | None, request: Request) -> tuple[DeckSummary, str]:
    if builtin := builtin_decks().get(deck_id):
        return shelves.summary_of(builtin), cards_to_json(builtin.cards)
    return await database_of(request).read(lambda db: shelves.open_deck(db, account, deck_id))
