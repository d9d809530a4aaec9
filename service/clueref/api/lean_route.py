"""A route for an endpoint that takes one JSON body and has no dependencies."""

from collections.abc import Callable, Coroutine
from typing import Any, get_type_hints

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import TypeAdapter, ValidationError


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
                faults = [
                    fault | {"loc": ("body", *fault["loc"])} for fault in error.errors(include_input=False)
                ]
                raise RequestValidationError(faults) from None
            return Response(dump(await endpoint(given)), media_type="application/json")

        return handle
