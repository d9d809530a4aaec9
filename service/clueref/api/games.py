"""Seeing a game and playing it."""

from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import aclosing
from typing import Annotated

from fastapi import APIRouter, Header, Path, Request, Response
from fastapi.responses import StreamingResponse
from pydantic_core import to_json

from clueref.api.bearer import Token
from clueref.api.lifespan import games_of
from clueref.api.problems import documented
from clueref.games.actions import Action
from clueref.games.records import Recap
from clueref.games.view_shapes import View

router = APIRouter(prefix="/v1/games", tags=["games"], responses=documented(401, 404, 422, 503))

GameId = Annotated[str, Path(alias="id")]

# A view holds one seat's secrets.
_PRIVATE = {"Cache-Control": "no-store"}


class EventStream(StreamingResponse):
    media_type = "text/event-stream"


@router.post("/{id}/actions", response_model=View, responses=documented(403, 409, 413))
async def act(
    game_id: GameId,
    action: Action,
    token: Token,
    request: Request,
    idempotency_key: Annotated[str | None, Header(max_length=255)] = None,
) -> Response:
    """Send an action and get the new view. Sent again with the same key, it gets the same answer."""
    answer = await games_of(request).act(game_id, token, action, idempotency_key)
    return Response(answer, headers=_PRIVATE, media_type="application/json")


@router.get("/{id}", response_model=View)
async def view_game(game_id: GameId, token: Token, request: Request) -> Response:
    """The game as this token may see it."""
    view = await games_of(request).view(game_id, token)
    return Response(to_json(view), headers=_PRIVATE, media_type="application/json")


@router.get("/{id}/events", response_class=EventStream)
async def watch_game(game_id: GameId, token: Token, request: Request) -> EventStream:
    """Server-sent events: the whole view at once, then on every change."""
    games = games_of(request)
    await games.view(game_id, token)  # A refusal needs its status, which must go out before the stream.
    return EventStream(_events(games.watch(game_id, token)), headers={**_PRIVATE, "X-Accel-Buffering": "no"})


@router.get("/{id}/rounds")
async def list_rounds(game_id: GameId, token: Token, request: Request) -> Sequence[Recap]:
    """The finished rounds of this match of Just One or Wagering Words."""
    return await games_of(request).recaps(game_id, token)


async def _events(views: AsyncGenerator[View | None]) -> AsyncIterator[bytes]:
    async with aclosing(views):
        async for view in views:
            yield b"id: %d\ndata: %b\n\n" % (view["version"], to_json(view)) if view else b": still here\n\n"
