"""Refuses a body that is too large while it is being read, so that it is never held whole.

Starlette's own limit answers in plain text, which no handler can turn into a problem.
"""

from collections.abc import Awaitable, Mapping

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MEGABYTE = 1024 * 1024


class BodyLimit:
    """Allows `usual` megabytes, or what `larger` gives for the paths that start with one of its keys."""

    def __init__(self, app: ASGIApp, usual: int, larger: Mapping[str, int]) -> None:
        self._app = app
        self._usual = usual
        self._larger = larger

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > MEGABYTE and received > (limit := self._limit(scope["path"])) * MEGABYTE:
                # FastAPI lets only an HTTPException out of its reading of a body.
                raise HTTPException(413, f"The body is larger than {limit} MB.")
            return message

        return self._app(scope, receive_within_limit, send)

    def _limit(self, path: str) -> int:
        return next((limit for start, limit in self._larger.items() if path.startswith(start)), self._usual)
