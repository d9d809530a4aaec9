"""A short way to the busiest routes: FastAPI's routing and general handler would cost half of a ruling."""

from collections.abc import Awaitable, Mapping
from typing import Any, get_type_hints

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from pydantic import TypeAdapter, ValidationError
from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from clueref.api.problems import invalid_body
from clueref.errors import MalformedError


class Shortcut:
    """Serves the POST routes of a router, whose endpoints must take one JSON body and have no dependencies.

    The router is still included as usual, which documents it and answers its other methods.
    """

    def __init__(self, app: ASGIApp, router: APIRouter, error_handlers: Mapping[Any, Any]) -> None:
        self._app = app
        # An unforeseen error goes on to the outermost layer, which has it logged.
        handlers = {kind: handler for kind, handler in error_handlers.items() if kind is not Exception}
        self._by_path = {
            route.path: ExceptionMiddleware(_bytes_to_bytes(route), handlers)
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
        except ValidationError as error:
            raise _refusal(error) from None
        await Response(dump(await route.endpoint(given)), media_type="application/json")(scope, receive, send)

    return serve


def _refusal(error: ValidationError) -> Exception:
    if "hex escape" in error.errors()[0]["msg"]:  # The parser's words for it would puzzle a client.
        return MalformedError("broken-text", "The body holds half of a character (a lone surrogate).")
    return invalid_body(error)
