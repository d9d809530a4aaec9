"""Every error leaves as RFC 9457 problem+json, with a stable code and a detail that names the cause."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import Response
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from clueref import errors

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


def problem(
    status: int, code: str, detail: str, headers: Mapping[str, str] | None = None, **more: object
) -> Response:
    # A detail can name a field of the caller's, and JSON lets that hold a lone surrogate.
    detail = detail.encode(errors="replace").decode()
    body = Problem(title=HTTPStatus(status).phrase, status=status, code=code, detail=detail, **more)
    return Response(body.model_dump_json(), status, headers, MEDIA_TYPE)


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """A route's `responses`: the problems that it can answer with."""
    content = {MEDIA_TYPE: {"schema": Problem.model_json_schema()}}
    return {status: {"description": HTTPStatus(status).phrase, "content": content} for status in statuses}


def answer_errors_as_problems(app: FastAPI) -> None:
    @app.exception_handler(errors.RefusedError)
    async def refused(_: Request, error: errors.RefusedError) -> Response:
        status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
        headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
        if isinstance(error, errors.TooOftenError):
            headers["Retry-After"] = str(error.retry_after)
        return problem(status, error.code, error.detail, headers)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        # FastAPI's own answer echoes the input, which may be a password or a secret clue.
        return problem(422, "malformed", " ".join(_describe(fault) for fault in error.errors()[:5]))

    @app.exception_handler(HTTPException)
    async def unrouted(_: Request, error: HTTPException) -> Response:
        if error.status_code == 400:  # FastAPI's word for a body that it cannot decode.
            return problem(422, "malformed", "The body cannot be read: send JSON in UTF-8, or a whole form.")
        code = "too-large" if error.status_code == 413 else HTTPStatus(error.status_code).name
        return problem(error.status_code, code.lower().replace("_", "-"), error.detail, error.headers)


def _describe(fault: Mapping[str, Any]) -> str:
    if fault["type"] == "json_invalid":
        return f"The body is not valid JSON: {fault['ctx']['error']}."
    if isinstance(fault.get("input"), bytes):
        return "The body must be sent as Content-Type: application/json."
    if fault["type"] == "union_tag_invalid":  # Its own message quotes the input, however long.
        return f"{fault['ctx']['discriminator']} must be one of {fault['ctx']['expected_tags']}."
    source, *path = fault["loc"]
    place = "".join(f"[{step}]" if isinstance(step, int) else f".{step[:40]}" for step in path)
    return f"{place.removeprefix('.') or source}: {fault['msg'].removesuffix('.')}."
