"""Puts the service together."""

import time
from functools import partial
from importlib.metadata import version

from fastapi import FastAPI

from clueref.api import accounts, decks, friends, games, lint, new_games, own_decks, records, referee, web
from clueref.api.body_limit import MEGABYTE, BodyLimit
from clueref.api.lifespan import lifespan
from clueref.api.problems import answer_errors_as_problems
from clueref.settings import Settings
from clueref.store.games import Clock


def create_app(settings: Settings | None = None, clock: Clock = time.time) -> FastAPI:
    """The database is opened when the app starts, not here."""
    app = FastAPI(
        title="clueref",
        version=version("clueref"),
        summary="A referee for party word games.",
        lifespan=partial(lifespan, settings or Settings(), clock),
    )
    answer_errors_as_problems(app)
    # A deck may be 20 MB, and its form needs a little more.
    app.add_middleware(BodyLimit, larger={"/v1/decks": 21 * MEGABYTE})
    # Routes are tried in order, and the referee's are the busiest.
    app.include_router(referee.router)
    app.include_router(games.router)
    app.include_router(new_games.router)
    app.include_router(lint.router)
    app.include_router(decks.router)
    app.include_router(own_decks.router)
    app.include_router(accounts.router)
    app.include_router(friends.router)
    app.include_router(records.router)

    @app.get("/healthz", tags=["operations"])
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    web.serve_page(app)
    return app
