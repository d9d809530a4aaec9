"""Every error leaves as RFC 9457 problem+json, with a stable code and a detail that names the cause."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import Response
from pydantic import BaseModel, Field, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from clueref import errors
from clueref.api.faults import refusal_for

MEDIA_TYPE = "application/problem+json"

_STATUSES = {
    errors.UnauthenticatedError: 401,
    errors.NotYoursError: 403,
    errors.NotFoundError: 404,
    errors.NotNowError: 409,
    errors.TooLargeError: 413,
    errors.MalformedError: 422,
    errors.TooOftenError: 429,
    errors.UnavailableError: 503,
}


class Problem(BaseModel, extra="allow"):
    title: str
    status: int
    code: str
    detail: str
    field: str | None = Field(None, description="The first field at fault, such as clues[2], if one is.")
    reason: str | None = Field(None, description="What is wrong with it, in words that follow its name.")


def problem(
    status: int, code: str, detail: str, headers: Mapping[str, str] | None = None, **more: object
) -> Response:
    body = Problem(title=HTTPStatus(status).phrase, status=status, code=code, detail=detail, **more)
    return Response(body.model_dump_json(exclude_unset=True), status, headers, MEDIA_TYPE)


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """A route's `responses`: the problems that it can answer with."""
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    return {status: {"description": HTTPStatus(status).phrase, "content": content} for status in statuses}


def invalid_body(error: ValidationError) -> RequestValidationError:
    """For a route that validates its own body, so that it is refused as any other's is."""
    faults = error.errors(include_input=False)
    return RequestValidationError([fault | {"loc": ("body", *fault["loc"])} for fault in faults])


def answer_errors_as_problems(app: FastAPI) -> None:
    @app.exception_handler(errors.RefusedError)
    async def refused(_: Request, error: errors.RefusedError) -> Response:
        status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
        headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
        if status in (429, 503):
            headers["Retry-After"] = str(getattr(error, "retry_after", 1))
        more = {"field": error.field, "reason": error.reason} if isinstance(error, errors.FieldError) else {}
        return problem(status, error.code, error.detail, headers, **more)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        # FastAPI's own answer echoes the input, which may be a password or a secret clue.
        return await refused(request, refusal_for(error.errors()))

    @app.exception_handler(HTTPException)
    async def unrouted(_: Request, error: HTTPException) -> Response:
        if error.status_code == 400:  # FastAPI's word for a body that it cannot decode.
            return problem(422, "malformed", "The body cannot be read: send JSON in UTF-8, or a whole form.")
        code = "too-large" if error.status_code == 413 else HTTPStatus(error.status_code).name
        return problem(error.status_code, code.lower().replace("_", "-"), error.detail, error.headers)

    @app.exception_handler(ClientDisconnect)
    async def gone(_: Request, __: ClientDisconnect) -> Response:
        return problem(400, "cut-off", "The connection closed before the body was whole.")

    @app.exception_handler(Exception)
    async def failed(_: Request, __: Exception) -> Response:
        return problem(500, "internal-error", "The server has a fault, and has logged it.")
