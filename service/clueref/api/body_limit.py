"""Refuses a body that is too large while it is being read, so that it is never held whole."""

from collections.abc import Mapping

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MEGABYTE = 1024 * 1024


class BodyLimit:
    """Allows one megabyte, or what `larger` gives for the paths that start with one of its keys."""

    def __init__(self, app: ASGIApp, larger: Mapping[str, int]) -> None:
        self._app = app
        self._larger = larger

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > MEGABYTE and received > (limit := self._limit(scope["path"])):
                # FastAPI lets only an HTTPException out of its reading of a body.
                raise HTTPException(413, f"The body is larger than {limit // MEGABYTE} MB.")
            return message

        await self._app(scope, receive_within_limit, send)

    def _limit(self, path: str) -> int:
        return next((limit for start, limit in self._larger.items() if path.startswith(start)), MEGABYTE)
