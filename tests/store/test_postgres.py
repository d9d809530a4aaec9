import asyncio
import os
import signal
import threading

import pytest
from sqlalchemy import text

from clueref.errors import UnavailableError
from clueref.store.connecting import engine_for
from clueref.store.database import Database, migrate, open_database

pytestmark = [pytest.mark.anyio, pytest.mark.databases("postgresql")]


def one(db):
    return db.scalar(text("SELECT 1"))


async def test_a_deadlock_is_tried_again_and_not_shown(database, database_url):
    both_hold_one, tries = threading.Barrier(2, timeout=20), []

    def lock(first, second):
        def work(db):
            tries.append(first)
            db.execute(text(f"SET LOCAL deadlock_timeout = 20; SELECT pg_advisory_xact_lock({first})"))
            if tries.count(first) == 1:
                both_hold_one.wait()
            db.execute(text(f"SELECT pg_advisory_xact_lock({second})"))
            return first

        return work

    async with open_database(database_url) as other:
        assert await asyncio.gather(database.write(lock(1, 2)), other.write(lock(2, 1))) == [1, 2]
    assert len(tries) > 2


async def test_games_in_one_commit_are_locked_in_order_and_one_games_work_keeps_its_own(database):
    done = []
    await asyncio.gather(
        *(database.write(lambda _, job=job: done.append(job), job[0]) for job in ["b2", "a1", "b1"])
    )
    assert done == ["a1", "b2", "b1"]


async def test_it_is_unavailable_while_down_and_then_recovers(database, postgres):
    postgres.crash()
    try:
        with pytest.raises(UnavailableError):
            await database.read(one)
    finally:
        postgres.start()
    assert await database.read(one) == 1


async def test_a_connection_that_died_while_idle_costs_no_request(database, database_url):
    pid = await database.read(lambda db: db.scalar(text("SELECT pg_backend_pid()")))
    async with open_database(database_url.replace("postgresql:", "postgres:")) as other:
        assert await other.read(lambda db: db.scalar(text(f"SELECT pg_terminate_backend({pid}, 5000)")))
    assert await database.write(one) == 1


async def test_a_database_that_hangs_is_given_up_on_and_then_recovers(database_url):
    database = Database(engine_for(database_url, patience=1))
    pid = await database.read(lambda db: db.scalar(text("SELECT pg_backend_pid()")))

    def hang(db):
        os.kill(pid, signal.SIGSTOP)
        return one(db)

    try:
        with pytest.raises(UnavailableError):
            await database.read(hang)
        assert await database.read(one) == 1
    finally:
        os.kill(pid, signal.SIGCONT)
        await database.close()


async def test_one_that_is_known_to_be_migrated_opens_while_it_is_down(database_url, postgres):
    postgres.crash()
    async with open_database(database_url, migrated=True) as database:
        postgres.start()
        assert await database.read(one) == 1


def test_an_encoding_that_cannot_hold_every_name_is_refused(database_url):
    import psycopg

    with psycopg.connect(database_url, autocommit=True) as operator:
        operator.execute("CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0")
    with pytest.raises(UnavailableError, match="is in LATIN1"):
        migrate(database_url.removesuffix("postgres") + "latin")


def test_a_wrong_password_is_told_in_one_line_and_not_quoted(database_url):
    with pytest.raises(UnavailableError, match="password authentication failed") as refusal:
        migrate(database_url.replace("@", "hunter2@"))
    assert ("hunter2" in str(refusal.value), "\n" in str(refusal.value)) == (False, False)
