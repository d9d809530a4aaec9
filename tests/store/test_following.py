"""Two servers on one database."""

import asyncio
import json
from contextlib import aclosing

import pytest
from sqlalchemy import text

from clueref.errors import NotNowError
from clueref.games.actions import Choose, OnSeat
from clueref.store import following
from clueref.store.database import open_database
from clueref.store.games import Games
from tests.store.test_games import LEAKED, started

pytestmark = [pytest.mark.anyio, pytest.mark.databases("sqlite", "postgresql")]


@pytest.fixture
async def here(database, clock, monkeypatch):
    monkeypatch.setattr("clueref.store.games.QUIET_SECONDS", 3600)  # Or a stream would look for itself.
    games = Games(database, clock, max_spectators=1)
    follower = asyncio.create_task(following.keep_following(database, games.changes, clock))
    yield games
    follower.cancel()
    await asyncio.wait([follower])


@pytest.fixture
async def there(database_url, clock):
    async with open_database(database_url) as database:
        yield Games(database, clock, max_spectators=1)


async def soon(views):
    async with asyncio.timeout(20):
        return await anext(views, "ended")


async def test_an_action_on_one_server_reaches_streams_on_another(here, there):
    game = await started(there)
    async with aclosing(here.watch(game.id, game.seats[1].token)) as views:
        assert (await soon(views))["phase"] == "choose"
        for server in (there, here, there):
            answer = await server.act(game.id, game.seats[1].token, LEAKED)
            assert (await soon(views))["version"] == json.loads(answer)["version"]
        await there.act(game.id, game.host_token, OnSeat(type="reissue", seat=1))
        assert await soon(views) == "ended"


@pytest.mark.databases("postgresql")
async def test_a_change_made_while_the_listener_was_cut_off_still_arrives(here, there, database):
    cut = text("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query LIKE 'LISTEN%'")
    game = await started(there)
    async with aclosing(here.watch(game.id, game.host_token)) as views, asyncio.timeout(20):
        await anext(views)
        while not await database.read(lambda db: db.scalar(cut)):
            await asyncio.sleep(0.01)
        await there.act(game.id, game.seats[0].token, Choose(type="choose", number=1))
        assert (await anext(views))["phase"] == "write"


async def test_racing_actions_resolve_as_on_one_server(here, there):
    games = [await started(here) for _ in range(20)]
    step = (await here.view(games[0].id, games[0].host_token))["step"]
    choose = Choose(type="choose", number=1, step=step)
    racing = [(here, game) for game in games] + [(there, game) for game in reversed(games)]
    done = await asyncio.gather(
        *(server.act(game.id, game.seats[0].token, choose) for server, game in racing), return_exceptions=True
    )
    assert [{type(one), type(other)} for one, other in zip(done[:20], done[:19:-1], strict=True)] == [
        {str, NotNowError}
    ] * 20


async def test_one_key_sent_to_both_servers_at_once_acts_once(here, there):
    game = await started(here)
    before = (await here.view(game.id, game.host_token))["version"]
    answers = await asyncio.gather(
        *(each.act(game.id, game.seats[1].token, LEAKED, "k") for each in (here, there))
    )
    assert answers[0] == answers[1]
    assert (await there.view(game.id, game.host_token))["version"] == before + 1
