"""What the service holds open while it runs."""

import asyncio
import signal
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from types import FrameType

from fastapi import FastAPI, Request

from clueref.accounts.sign_ins import SignIns
from clueref.api.limits import Limits, OpenStreams, address_of
from clueref.api.metrics import Metrics
from clueref.api.observer import Tally
from clueref.settings import Settings
from clueref.store.database import Database, open_database
from clueref.store.following import keep_following
from clueref.store.games import Clock, Games
from clueref.store.sweeping import keep_sweeping


@asynccontextmanager
async def lifespan(
    settings: Settings, clock: Clock, tally: Tally, app: FastAPI, *, migrated: bool
) -> AsyncIterator[None]:
    async with open_database(settings.database_url, migrated=migrated) as database:
        app.state.settings, app.state.database, app.state.clock = settings, database, clock
        app.state.games = games = Games(database, clock, settings.max_spectators)
        app.state.sign_ins = SignIns(database, clock)
        app.state.streams = streams = OpenStreams()
        app.state.metrics = metrics = Metrics(tally, streams, settings.metrics_folder)
        chores = [
            asyncio.create_task(keep_sweeping(database, clock)),
            asyncio.create_task(keep_following(database, games.changes, clock)),
            asyncio.create_task(metrics.keep_sharing()),
        ]
        try:
            with _when_told_to_stop(games.changes.close):
                yield
        finally:
            for chore in chores:
                chore.cancel()
            await asyncio.wait(chores)


def settings_of(request: Request) -> Settings:
    settings: Settings = request.app.state.settings
    return settings


def limits_of(request: Request) -> Limits:
    return Limits(settings_of(request), address_of(request.client.host if request.client else ""))


def streams_of(request: Request) -> OpenStreams:
    streams: OpenStreams = request.app.state.streams
    return streams


def metrics_of(request: Request) -> Metrics:
    metrics: Metrics = request.app.state.metrics
    return metrics


def games_of(request: Request) -> Games:
    games: Games = request.app.state.games
    return games


def sign_ins_of(request: Request) -> SignIns:
    sign_ins: SignIns = request.app.state.sign_ins
    return sign_ins


def database_of(request: Request) -> Database:
    database: Database = request.app.state.database
    return database


def time_of(request: Request) -> float:
    clock: Clock = request.app.state.clock
    return clock()


@contextmanager
def _when_told_to_stop(callback: Callable[[], None]) -> Iterator[None]:
    """uvicorn ends the lifespan only once every response has ended, which a stream must be told to do."""
    loop = asyncio.get_running_loop()
    stops = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    handlers = {int(stop): handler for stop in stops if callable(handler := signal.getsignal(stop))}

    def handle(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(callback)
        handlers[number](number, frame)

    for number in handlers:
        signal.signal(number, handle)
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
