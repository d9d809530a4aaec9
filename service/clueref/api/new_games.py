"""Creating a game and joining one."""

from typing import Annotated

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from clueref.api.builtin_decks import builtin_deck
from clueref.api.house_rules import HouseRulesBody
from clueref.api.lifespan import games_of
from clueref.api.problems import documented
from clueref.decks.catalogue import builtin_decks
from clueref.decks.reader import read_cards
from clueref.errors import MalformedError
from clueref.games import engine
from clueref.games.box import Box, Card
from clueref.games.options import Options
from clueref.games.table import Table
from clueref.referee import Game
from clueref.store.transactions import Created, Joined

router = APIRouter(prefix="/v1/games", tags=["games"], responses=documented(404, 413, 422, 503))


class NewGame(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: Game
    players: list[str] | None = Field(None, description="Names, in seat order. Others can join by code.")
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
    name: str | None = Field(None, description="A spectator needs none.")
    spectator: StrictBool = False


@router.post("", status_code=201)
async def create_game(body: NewGame, request: Request) -> Created:
    """Open a game in its lobby. The tokens are given this once."""
    # A megabyte of cards takes a while to read, and other tables are playing.
    table, box = await run_in_threadpool(_set_up, body)
    return await games_of(request).create(table, box)


@router.post("/join", responses=documented(409))
async def join_game(body: Joining, request: Request) -> Joined:
    """Take the next seat in a game's lobby, or watch it at any time."""
    if body.name is None and not body.spectator:
        raise MalformedError("malformed", "name: A player needs one.")
    return await games_of(request).join(body.code, None if body.spectator else body.name)


def _set_up(body: NewGame) -> tuple[Table, Box]:
    table = engine.open_table(
        body.game,
        body.players or (),
        teams=body.teams,
        seed=body.seed,
        options=body.options,
        house_rules=body.house_rules.agreed() if body.house_rules else None,
    )
    return table, table.pack(_cards(body))


def _cards(body: NewGame) -> list[Card]:
    if not body.decks and body.cards is None:
        return [card for deck in builtin_decks().values() if deck.game is body.game for card in deck.cards]
    chosen = [card for deck in dict.fromkeys(body.decks or ()) for card in builtin_deck(deck).cards]
    return chosen + read_cards(body.cards or [])
