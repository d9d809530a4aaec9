"""Creating a game and joining one."""

from itertools import chain
from typing import Annotated

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from clueref.accounts import friends, shelves
from clueref.accounts.drafts import cards_from_json
from clueref.api.games import GameId
from clueref.api.house_rules import HouseRulesBody
from clueref.api.lifespan import database_of, games_of, limits_of, time_of
from clueref.api.problems import documented
from clueref.api.signed_in import GUESTS_TOO, MaybeSignedIn, SignedIn
from clueref.decks.catalogue import builtin_decks
from clueref.decks.reader import read_cards
from clueref.errors import FieldError, UnauthenticatedError
from clueref.games import engine
from clueref.games.box import Box, Card
from clueref.games.options import Options
from clueref.games.table import Table
from clueref.referee import Game
from clueref.store import throttle
from clueref.store.seats import Party
from clueref.store.transactions import Created, Joined

router = APIRouter(prefix="/v1/games", tags=["games"], responses=documented(401, 404, 413, 422, 503))


class AccountPlayer(BaseModel):
    model_config = ConfigDict(extra="forbid")

    account: str = Field(max_length=200, description="The creator's name or a friend's.")
    name: str | None = Field(None, description="The name at the table, if it is another.")


class NewGame(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: Game
    players: list[str | AccountPlayer] | None = Field(
        None, max_length=100, description="In seat order. Others can join by code."
    )
    teams: list[list[StrictInt]] | None = Field(None, description="Déjà Clue: the seats of each team.")
    decks: list[str] | None = Field(
        None, max_length=100, description="With neither decks nor cards, the game's built-in decks."
    )
    cards: list[str | list[str]] | None = Field(None, description="Words, or lists of five words.")
    seed: StrictInt | Annotated[str, Field(max_length=200)] | None = Field(
        None, description="Fixes the shuffle."
    )
    options: Options | None = None
    house_rules: HouseRulesBody | None = None


class Joining(BaseModel):
    model_config = ConfigDict(extra="forbid")

    code: str = Field(max_length=40, description="Case, spaces and dashes are ignored.")
    name: str | None = Field(None, description="A spectator or an account needs none.")
    spectator: StrictBool = False


@router.post("", status_code=201, responses=documented(403, 429), openapi_extra=GUESTS_TOO)
async def create_game(body: NewGame, account: MaybeSignedIn, request: Request) -> Created:
    """Open a game in its lobby. The tokens are given this once."""
    database, players = database_of(request), body.players or []
    await database.write(lambda db: throttle.spend(db, time_of(request), limits_of(request).new_games()))
    names = [player if isinstance(player, str) else player.name or "" for player in players]
    wanted = {seat: player.account for seat, player in enumerate(players) if not isinstance(player, str)}
    party = None
    if wanted:
        if account is None:
            raise UnauthenticatedError("no-token", "Sign in to seat an account.")
        seated = await database.read(lambda db: friends.pick(db, account, wanted))
        names = [name or (seated[seat].name if seat in seated else "") for seat, name in enumerate(names)]
        party = Party(account.id, {seat: friend.id for seat, friend in seated.items()})
    # Read here, once: the threads below would each read them, if many games opened as the server started.
    builtin, saved = builtin_decks(), []
    if ids := [deck for deck in dict.fromkeys(body.decks or ()) if deck not in builtin]:
        saved = await database.read(lambda db: shelves.cards_of(db, account, ids))
    # A megabyte of cards takes a while to read, and other tables are playing.
    table, box = await run_in_threadpool(_set_up, body, names, saved)
    return await games_of(request).create(table, box, party)


@router.post("/join", responses=documented(409, 429), openapi_extra=GUESTS_TOO)
async def join_game(body: Joining, account: MaybeSignedIn, request: Request) -> Joined:
    """Take the next seat in a game's lobby, or watch it at any time. An account with a seat gets that one."""
    name = account.name if account and body.name is None else body.name
    if name is None and not body.spectator:
        raise FieldError("malformed", "name", "is missing: only a spectator or an account needs none.")
    return await games_of(request).join(
        body.code,
        None if body.spectator else name,
        account.id if account else None,
        limits_of(request).wrong_codes(),
    )


@router.post("/{id}/seat", responses=documented(403))
async def claim_seat(game_id: GameId, account: SignedIn, request: Request) -> Joined:
    """Get a token for the seat that this account has in a game. The seat's other tokens stay good."""
    return await games_of(request).claim_seat(game_id, account.id)


def _set_up(body: NewGame, names: list[str], saved: list[str]) -> tuple[Table, Box]:
    table = engine.open_table(
        body.game,
        names,
        teams=body.teams,
        seed=body.seed,
        options=body.options,
        house_rules=body.house_rules.agreed() if body.house_rules else None,
    )
    return table, table.pack(_cards(body, saved))


def _cards(body: NewGame, saved: list[str]) -> list[Card]:
    builtin = builtin_decks()
    if not body.decks and body.cards is None:
        return [card for deck in builtin.values() if deck.game is body.game for card in deck.cards]
    chosen = [builtin[deck].cards for deck in dict.fromkeys(body.decks or ()) if deck in builtin]
    return [*chain(*chosen, *map(cards_from_json, saved)), *read_cards(body.cards or [])]
