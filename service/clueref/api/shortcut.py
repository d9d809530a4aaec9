"""A short way to the busiest routes: FastAPI's routing and general handler would cost half of a ruling."""

from collections.abc import Awaitable
from typing import get_type_hints

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from pydantic import TypeAdapter, ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from clueref.api.problems import FORESEEN, invalid_body, problem_for


class Shortcut:
    """Serves the POST routes of a router, whose endpoints must take one JSON body and have no dependencies.

    The router is still included as usual, which documents it and answers its other methods.
    """

    def __init__(self, app: ASGIApp, router: APIRouter) -> None:
        self._app = app
        self._by_path = {
            route.path: _bytes_to_bytes(route)
            for route in router.routes
            if isinstance(route, APIRoute) and route.methods == {"POST"}
        }

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        app = self._by_path.get(scope["path"], self._app) if scope.get("method") == "POST" else self._app
        return app(scope, receive, send)


def _bytes_to_bytes(route: APIRoute) -> ASGIApp:
    body, answer = map(TypeAdapter, get_type_hints(route.endpoint).values())
    parse, dump = body.validator.validate_json, answer.serializer.to_json

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        scope["route"] = route
        try:
            given = parse(await Request(scope, receive).body())
            response = Response(dump(await route.endpoint(given)), media_type="application/json")
        except ValidationError as error:
            response = problem_for(invalid_body(error))
        except FORESEEN as error:
            response = problem_for(error)
        await response(scope, receive, send)

    return serve
