"""A route for an endpoint that takes one JSON body and has no dependencies."""

from collections.abc import Callable, Coroutine
from typing import Any, get_type_hints

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import TypeAdapter, ValidationError

from clueref.errors import MalformedError


class LeanRoute(APIRoute):
    """Goes from bytes to bytes through pydantic alone.

    FastAPI's general handler would cost as much as a ruling does. The OpenAPI document is unaffected.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        body, answer = map(TypeAdapter, get_type_hints(self.endpoint).values())
        parse, dump, endpoint = body.validator.validate_json, answer.serializer.to_json, self.endpoint

        async def handle(request: Request) -> Response:
            try:
                given = parse(await request.body())
            except ValidationError as error:
                raise _refusal(error) from None
            return Response(dump(await endpoint(given)), media_type="application/json")

        return handle


def _refusal(error: ValidationError) -> Exception:
    faults = error.errors(include_input=False)
    if "hex escape" in faults[0]["msg"]:  # The parser's words for it would puzzle a client.
        return MalformedError("broken-text", "The body holds half of a character (a lone surrogate).")
    return RequestValidationError([fault | {"loc": ("body", *fault["loc"])} for fault in faults])
