import asyncio

import pytest
from sqlalchemy import func, select

from clueref.games import engine
from clueref.games.actions import Choose, OnSeat, Plain
from clueref.games.options import Options
from clueref.referee import Game
from clueref.store import games as games_module
from clueref.store import sweeping
from clueref.store.changes import BACKLOG
from clueref.store.database import open_database
from clueref.store.games import Games
from clueref.store.rows import KEEP_UNFINISHED
from clueref.store.schema import metadata
from tests.games.party import fives

pytestmark = [pytest.mark.anyio, pytest.mark.databases("sqlite", "postgresql")]

LEAKED = Plain(type="leaked")


@pytest.fixture
async def games(database, clock):
    return Games(database, clock, max_spectators=1)


async def started(games):
    table = engine.open_table(Game.JUST_ONE, ["Ann", "Bo", "Cy"], options=Options(first_guesser=0))
    game = await games.create(table, table.pack(fives(60)))
    await games.act(game.id, game.host_token, Plain(type="start"), "key")
    return game


async def test_each_watcher_gets_its_own_view_at_once_and_on_every_change(games):
    game = await started(games)
    guesser, writer = (games.watch(game.id, seat.token) for seat in game.seats[:2])
    assert [(await anext(views))["phase"] for views in (guesser, writer)] == ["choose"] * 2
    await games.act(game.id, game.seats[0].token, Choose(type="choose", number=1))
    await games.act(game.id, game.seats[0].token, LEAKED)
    assert ["target" in await anext(views) for views in (guesser, writer)] == [False, True]
    assert (await anext(writer))["phase"] == "choose"
    games.changes.close()
    assert [view async for view in writer] == []
    await guesser.aclose()


async def test_a_watcher_sees_a_player_join(games):
    table = engine.open_table(Game.JUST_ONE)
    game = await games.create(table, table.pack(fives(13)))
    views = games.watch(game.id, game.host_token)
    assert (await anext(views))["players"] == []
    await games.join(game.code, "Ann")
    assert (await anext(views))["players"][0]["name"] == "Ann"
    await views.aclose()


async def test_a_slow_watcher_holds_a_bounded_backlog_and_ends_on_the_latest_view(games):
    game = await started(games)
    views = games.watch(game.id, game.host_token)
    await anext(views)
    await asyncio.gather(*(games.act(game.id, game.seats[0].token, LEAKED) for _ in range(2 * BACKLOG)))
    assert [await anext(views) for _ in range(BACKLOG)][-1] == await games.view(game.id, game.host_token)
    await views.aclose()


async def test_a_revoked_tokens_stream_ends_with_nothing_more(games):
    game = await started(games)
    views = games.watch(game.id, game.seats[1].token)
    await anext(views)
    await games.act(game.id, game.host_token, OnSeat(type="reissue", seat=1))
    await games.act(game.id, game.seats[0].token, Choose(type="choose", number=1))
    assert [view async for view in views] == []


async def test_after_a_quiet_spell_a_stream_looks_again(games, database_url, clock, monkeypatch):
    monkeypatch.setattr(games_module, "QUIET_SECONDS", 0.01)
    game = await started(games)
    views = games.watch(game.id, game.host_token)
    await anext(views)
    assert await anext(views) is None
    async with open_database(database_url) as elsewhere:
        await Games(elsewhere, clock, 1).act(game.id, game.seats[0].token, Choose(type="choose", number=1))
    assert (await anext(views))["phase"] == "write"
    clock.now += KEEP_UNFINISHED
    assert [view async for view in views] == []


async def test_a_sweep_leaves_no_row_of_an_expired_game(games, database, clock, monkeypatch):
    def count_rows(db):
        return sum(db.scalar(select(func.count()).select_from(table)) for table in metadata.tables.values())

    monkeypatch.setattr(sweeping, "SWEPT_AT_ONCE", 1)
    await asyncio.gather(started(games), started(games))
    rows_of_two = await database.read(count_rows)
    clock.now += KEEP_UNFINISHED
    kept = await started(games)
    await sweeping.sweep(database, clock())
    assert await database.read(count_rows) == rows_of_two / 2
    assert (await games.view(kept.id, kept.host_token))["phase"] == "choose"


async def test_a_join_code_in_use_is_not_given_again(games, monkeypatch):
    monkeypatch.setattr("clueref.store.tokens.new_code", iter(["BBBBBB", "BBBBBB", "CCCCCC"]).__next__)
    assert [(await started(games)).code for _ in range(2)] == ["BBBBBB", "CCCCCC"]
