"""What an orchestrator and a monitor ask."""

import asyncio
import hmac
from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse

from clueref.api.bearer import token_of
from clueref.api.lifespan import database_of, games_of, metrics_of, settings_of, time_of
from clueref.api.metrics import MEDIA_TYPE
from clueref.api.problems import documented
from clueref.api.signed_in import GUESTS_TOO
from clueref.errors import UnauthenticatedError, UnavailableError
from clueref.store.throttle import MINUTE, Throttle, spend

READY_SECONDS = 2
# A full disk or a standby still answers reads, so a probe writes: it adds to a count that never runs out.
_PROBES = Throttle("probes", "", most=2**30, seconds=MINUTE)

router = APIRouter(tags=["operations"])


@dataclass
class Health:
    status: Literal["ok"] = "ok"


@router.get("/healthz")
async def get_health() -> Health:
    """The process is up. The referee needs nothing more."""
    return Health()


@router.get("/readyz", responses=documented(503))
async def get_readiness(request: Request) -> Health:
    """The database takes a write, and the server has not been told to stop."""
    if games_of(request).changes.closed:
        raise UnavailableError("stopping", "The server is stopping.")
    try:
        async with asyncio.timeout(READY_SECONDS):
            await database_of(request).write(lambda db: spend(db, time_of(request), _PROBES))
    except TimeoutError:
        raise UnavailableError("unavailable", "The database is slow to answer.") from None
    return Health()


@router.get("/metrics", response_class=PlainTextResponse, responses=documented(401), openapi_extra=GUESTS_TOO)
async def get_metrics(request: Request) -> PlainTextResponse:
    """For Prometheus. It takes a token if the operator has set one."""
    expected = settings_of(request).metrics_token
    if expected and not hmac.compare_digest((await token_of(request)).encode(), expected.encode()):
        raise UnauthenticatedError("unknown-token", "This is not the token for metrics.")
    return PlainTextResponse(metrics_of(request).render(), media_type=MEDIA_TYPE)
