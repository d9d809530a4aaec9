import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event, text
from sqlalchemy.exc import IntegrityError

from clueref.errors import NotNowError, UnavailableError
from clueref.store.database import open_database

pytestmark = [pytest.mark.anyio, pytest.mark.databases("sqlite", "postgresql")]


@pytest.fixture
async def notes(database):
    await database.write(lambda db: db.execute(text("CREATE TABLE notes (note TEXT PRIMARY KEY)")))
    return database


def add(note):
    return lambda db: db.execute(text("INSERT INTO notes VALUES (:note)"), {"note": note}).rowcount


def listed(db):
    return sorted(db.scalars(text("SELECT note FROM notes")))


def refuse(_):
    raise NotNowError("not-now", "Not now.")


def together(database, *works):
    return asyncio.gather(*(database.write(work, "a game") for work in works), return_exceptions=True)


async def test_work_that_queues_together_shares_a_commit_and_a_refusal_spoils_nothing(notes):
    commits = []
    await notes.read(lambda db: event.listen(db.engine, "commit", commits.append))
    commits.clear()
    done = await together(notes, add("a"), refuse, add("b"))
    assert [type(result) for result in done] == [int, NotNowError, int]
    assert len(commits) == 1


async def test_a_fault_rolls_back_its_own_work_alone_and_quotes_no_value(notes):
    def faulty(db):
        add("half done")(db)
        add("secret")(db)

    done = await together(notes, add("secret"), faulty, add("z"))
    assert [type(result) for result in done] == [int, IntegrityError, int]
    assert "secret" not in str(done[1])
    assert await notes.read(listed) == ["secret", "z"]


async def test_a_caller_that_gives_up_holds_nobody_else_up(notes):
    impatient = asyncio.create_task(notes.write(add("a")))
    await asyncio.sleep(0)
    impatient.cancel()
    assert await notes.write(add("b")) == 1
    assert await notes.read(listed) == ["b"]


@pytest.mark.databases("sqlite")
async def test_a_locked_database_is_unavailable_for_writes_and_then_recovers(notes, tmp_path):
    await notes.read(lambda db: db.execute(text("PRAGMA busy_timeout = 1")).all())
    with closing(sqlite3.connect(tmp_path / "clueref.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(UnavailableError):
            await notes.write(add("a"))
        assert await notes.read(listed) == []
    assert await notes.write(add("a")) == 1


@pytest.mark.databases("sqlite")
async def test_a_full_database_is_still_read_and_is_written_once_there_is_room(notes):
    await notes.read(lambda db: db.execute(text("PRAGMA max_page_count = 1")).all())
    done = await asyncio.gather(notes.write(add("a" * 100_000)), notes.read(listed), return_exceptions=True)
    assert (type(done[0]), done[1]) == (UnavailableError, [])
    await notes.read(lambda db: db.execute(text("PRAGMA max_page_count = 100000")).all())
    assert await notes.write(add("a" * 100_000)) == 1


async def test_a_new_file_is_private_and_commits_are_synced(tmp_path):
    path = tmp_path / "new folder" / "games.db"
    async with open_database(f"sqlite:///{path}") as database:
        assert await database.read(lambda db: db.scalar(text("PRAGMA synchronous"))) == 2
    assert path.stat().st_mode & 0o077 == 0


async def test_a_database_can_be_in_memory():
    async with open_database("sqlite://") as database:
        assert await database.read(lambda db: db.scalar(text("SELECT count(*) FROM games"))) == 0
