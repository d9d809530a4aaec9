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

# Any other error is the server's fault, and goes on to the outermost layer, which has it logged.
FORESEEN = (errors.RefusedError, RequestValidationError, HTTPException, ClientDisconnect)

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
    status: int, code: str, detail: str, headers: Mapping[str, str] | None = None, **more: Any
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


def problem_for(error: Exception) -> Response:
    match error:
        case errors.RefusedError():
            return _refused(error)
        case RequestValidationError():  # FastAPI's own answer echoes the input, which may be a password.
            return _refused(refusal_for(error.errors()))
        case HTTPException(status_code=400):  # FastAPI's word for a body that it cannot decode.
            return problem(422, "malformed", "The body cannot be read: send JSON in UTF-8, or a whole form.")
        case HTTPException(status_code=status):
            code = "too-large" if status == 413 else HTTPStatus(status).name.lower().replace("_", "-")
            return problem(status, code, error.detail, error.headers)
        case ClientDisconnect():
            return problem(400, "cut-off", "The connection closed before the body was whole.")
    return problem(500, "internal-error", "The server has a fault, and has logged it.")


def _refused(error: errors.RefusedError) -> Response:
    status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if status in (429, 503):
        headers["Retry-After"] = str(getattr(error, "retry_after", 1))
    more = {"field": error.field, "reason": error.reason} if isinstance(error, errors.FieldError) else {}
    return problem(status, error.code, error.detail, headers, **more)


def answer_errors_as_problems(app: FastAPI) -> None:
    async def answer(_: Request, error: Exception) -> Response:
        return problem_for(error)

    for kind in (*FORESEEN, Exception):
        app.add_exception_handler(kind, answer)
