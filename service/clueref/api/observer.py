"""Counts and logs requests. Every one passes through here, so it does as little as it can."""

import logging
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Awaitable
from time import perf_counter

from starlette.types import ASGIApp, Message, Receive, Scope, Send

BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0)
LOWEST_STATUS_LOGGED = {"all": 0, "refused": 400, "failed": 500}

# By method, route and status: a count for each bucket, one for the slower requests, and the sum of seconds.
Tally = defaultdict[tuple[str, str, int], list[float]]

logger = logging.getLogger("clueref.requests")


def new_tally() -> Tally:
    return defaultdict(lambda: [0] * (len(BUCKETS) + 2))


class Observer:
    """Times a request to the start of its answer, which means something for a stream too."""

    def __init__(self, app: ASGIApp, tally: Tally, log_requests: str) -> None:
        self._app = app
        self._tally = tally
        self._lowest_logged = LOWEST_STATUS_LOGGED[log_requests]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, answered = perf_counter(), False

        def send_and_note(message: Message) -> Awaitable[None]:
            nonlocal answered
            if not answered and "status" in message:
                answered = True
                self._note(scope, message["status"], perf_counter() - began)
            return send(message)

        try:
            await self._app(scope, receive, send_and_note)
        except Exception:
            if not answered and scope["type"] == "http":
                self._note(scope, 500, perf_counter() - began)
            raise

    def _note(self, scope: Scope, status: int, seconds: float) -> None:
        # The route's pattern and never the URL, which a client could put anything in.
        method, route = scope.get("method", "GET"), scope["route"].path if "route" in scope else "other"
        counts = self._tally[method, route, status]
        counts[bisect_left(BUCKETS, seconds)] += 1
        counts[-1] += seconds
        if status >= self._lowest_logged:
            fields = {
                "method": method,
                "route": route,
                "status": status,
                "ms": round(seconds * 1000, 2),
                "address": (scope.get("client") or [None])[0],
            }
            level = logging.ERROR if status >= 500 else logging.INFO
            logger.log(level, "%s %s %d", method, route, status, extra=fields)
