"""Compresses the answers that are large enough for a phone to feel it. The rest pay nothing."""

from collections.abc import Awaitable

from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send


class Compression:
    def __init__(self, app: ASGIApp, paths: tuple[str, ...]) -> None:
        self._app = app
        self._compressing = GZipMiddleware(app, compresslevel=3)
        self._paths = paths

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        app = self._compressing if scope.get("path", "").startswith(self._paths) else self._app
        return app(scope, receive, send)
