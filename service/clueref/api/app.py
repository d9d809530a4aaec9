"""Puts the service together."""

import time
from functools import partial
from importlib.metadata import version
from operator import attrgetter

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from clueref.api import (
    accounts,
    decks,
    friends,
    games,
    lint,
    new_games,
    operations,
    own_decks,
    qr,
    records,
    referee,
    web,
)
from clueref.api.body_limit import BodyLimit
from clueref.api.compression import Compression
from clueref.api.document import complete_document
from clueref.api.lifespan import lifespan
from clueref.api.observer import Observer, Tally, new_tally
from clueref.api.problems import answer_errors_as_problems
from clueref.api.shortcut import Shortcut
from clueref.settings import Settings, read_settings
from clueref.store.games import Clock


def create_app(
    settings: Settings | None = None, clock: Clock = time.time, *, migrated: bool = False
) -> FastAPI:
    """The database is opened when the app starts, not here, and migrated unless it is known to be."""
    settings, tally = settings or read_settings(), new_tally()
    app = FastAPI(
        title="clueref",
        version=version("clueref"),
        summary="A referee for party word games.",
        lifespan=partial(lifespan, settings, clock, tally, migrated=migrated),
        redoc_url=None,
        generate_unique_id_function=attrgetter("name"),  # Generated clients name their functions by it.
        # The service has its own metrics and logs, and these would be looked for on every request.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    answer_errors_as_problems(app)
    complete_document(app)
    _add_layers(app, settings, tally)
    # Routes are tried in order, and after the shortcut's the games' are the busiest.
    for part in (
        games,
        referee,
        new_games,
        lint,
        decks,
        own_decks,
        accounts,
        friends,
        records,
        qr,
        operations,
    ):
        app.include_router(part.router)
    web.serve_page(app)
    return app


def _add_layers(app: FastAPI, settings: Settings, tally: Tally) -> None:
    """From the inside out. What is switched off adds no layer, and so costs nothing."""
    app.add_middleware(Compression, paths=("/v1/decks", "/web/"))
    app.add_middleware(Shortcut, router=referee.router)
    app.add_middleware(BodyLimit, usual=settings.max_body_mb, larger={"/v1/decks": settings.max_upload_mb})
    app.add_middleware(Observer, tally=tally, log_requests=settings.log_requests)
    if settings.cors_origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=settings.cors_origins,
            allow_methods=["GET", "POST", "PUT", "DELETE"],
            allow_headers=["Authorization", "Idempotency-Key", "Last-Event-ID"],
            expose_headers=["Clueref-Fixes", "Content-Disposition", "Retry-After"],
        )
    if settings.trusted_proxies:
        app.add_middleware(ProxyHeadersMiddleware, trusted_hosts=settings.trusted_proxies)
