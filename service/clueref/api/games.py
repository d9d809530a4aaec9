"""Seeing a game and playing it."""

from collections.abc import AsyncGenerator, AsyncIterator, Callable, Coroutine, Sequence
from contextlib import aclosing
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, Path, Request, Response
from fastapi.responses import StreamingResponse
from fastapi.routing import APIRoute
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from clueref.api.bearer import Token, token_of
from clueref.api.lifespan import games_of, limits_of, streams_of
from clueref.api.problems import documented
from clueref.games.actions import Action
from clueref.games.records import Recap
from clueref.games.view_shapes import View

router = APIRouter(prefix="/v1/games", tags=["games"], responses=documented(401, 404, 422, 503))

MAX_KEY_LENGTH = 255

GameId = Annotated[str, Path(alias="id")]

# A view holds one seat's secrets.
_PRIVATE = {"Cache-Control": "no-store"}


class EventStream(StreamingResponse):
    media_type = "text/event-stream"


async def act(
    game_id: GameId,
    action: Action,
    token: Token,
    request: Request,
    idempotency_key: Annotated[str | None, Header(max_length=MAX_KEY_LENGTH)] = None,
) -> Response:
    """Send an action and get the new view. Sent again with the same key, it gets the same answer."""
    answer = await games_of(request).act(game_id, token, action, idempotency_key)
    return Response(answer, headers=_PRIVATE, media_type="application/json")


class _ActionRoute(APIRoute):
    """Reads a well-formed action's arguments itself, which saves a sixth of the action's cost.

    Anything else goes FastAPI's usual way, and is refused there.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        usual_way, actions = super().get_route_handler(), TypeAdapter[Action](Action)

        async def handle(request: Request) -> Response:
            token, key = await token_of(request), request.headers.get("idempotency-key", "")
            if request.headers.get("content-type") != "application/json" or len(key) > MAX_KEY_LENGTH:
                return await usual_way(request)
            try:
                action = actions.validate_json(await request.body())
            except ValidationError:
                return await usual_way(request)
            return await act(request.path_params["id"], action, token, request, key)

        return handle


router.add_api_route(
    "/{id}/actions",
    act,
    methods=["POST"],
    response_model=View,
    responses=documented(403, 409, 413),
    route_class_override=_ActionRoute,
)


@router.get("/{id}", response_model=View)
async def view_game(game_id: GameId, token: Token, request: Request) -> Response:
    """The game as this token may see it."""
    view = await games_of(request).view(game_id, token)
    return Response(to_json(view), headers=_PRIVATE, media_type="application/json")


async def _room_for_a_stream(request: Request) -> AsyncIterator[None]:
    with streams_of(request).one_more(limits_of(request)):
        yield


@router.get(
    "/{id}/events",
    response_class=EventStream,
    responses=documented(429),
    dependencies=[Depends(_room_for_a_stream)],
)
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
