from dataclasses import replace

import pytest
from sqlalchemy import func, select

from clueref.errors import TooOftenError
from clueref.store.schema import attempts
from clueref.store.sweeping import sweep
from clueref.store.throttle import Throttle, refund, spend

pytestmark = [pytest.mark.anyio, pytest.mark.databases("sqlite", "postgresql")]

KNOCKS = Throttle("knocks", "Ann", most=2, seconds=60)


async def wait(database, now, *throttles):
    try:
        await database.write(lambda db: spend(db, now, *throttles or [KNOCKS]))
    except TooOftenError as refusal:
        return refusal.retry_after
    return 0


async def test_a_refusal_does_not_lengthen_the_wait(database):
    assert [await wait(database, now) for now in (0, 1, 2, 59.5, 60, 61, 62)] == [0, 0, 58, 1, 0, 0, 58]


async def test_subjects_and_throttles_count_apart(database):
    assert [await wait(database, 0) for _ in range(3)] == [0, 0, 60]
    for other in ({"subject": "Bo"}, {"what": "rings"}, {"seconds": 3600}):
        assert await wait(database, 0, replace(KNOCKS, **other)) == 0


async def test_an_attempt_that_one_throttle_refuses_counts_against_no_other(database):
    hourly = replace(KNOCKS, most=3, seconds=3600)
    assert [await wait(database, now, hourly, KNOCKS) for now in (0, 0, 0, 0, 60, 60)] == [
        0,
        0,
        60,
        60,
        0,
        3540,
    ]


async def test_a_refund_gives_back_no_more_than_was_spent(database):
    await wait(database, 0)
    for _ in range(3):
        await database.write(lambda db: refund(db, KNOCKS))
    assert [await wait(database, 0) for _ in range(3)] == [0, 0, 60]


async def test_a_sweep_takes_only_the_counts_that_have_lapsed(database):
    await wait(database, 0)
    await wait(database, 1, replace(KNOCKS, subject="Bo"))
    await sweep(database, 60)
    assert await database.read(lambda db: db.scalar(select(func.count()).select_from(attempts))) == 1
