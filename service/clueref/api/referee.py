"""The referee over HTTP. A ruling takes microseconds, so it is made on the event loop: a thread would cost more."""

import asyncio
from collections.abc import Sequence
from time import perf_counter
from typing import Annotated, Any

from fastapi import APIRouter, Query

from cluelex import Description, describe
from clueref.api.problems import documented
from clueref.api.referee_bodies import (
    CheckBatch,
    CheckRequest,
    CompareBatch,
    CompareRequest,
    GuessRequest,
    Request,
    Results,
)
from clueref.errors import FieldError
from clueref.referee import Comparison, GuessRuling, RoundRuling, accept_text

# How long a batch keeps the event loop before other requests get a turn.
_TURN_SECONDS = 0.001

router = APIRouter(prefix="/v1", tags=["referee"], responses=documented(413, 422))


@router.post("/check")
async def check(request: CheckRequest) -> RoundRuling:
    """Which clues are hidden, and why."""
    return request.ruling(*request.terms())


@router.post("/compare")
async def compare(request: CompareRequest) -> Comparison:
    """How two texts are related, whether they cancel as two clues, and whether b is a valid clue for a."""
    return request.ruling(*request.terms())


@router.post("/guess")
async def guess(request: GuessRequest) -> GuessRuling:
    """Whether a typed guess names the target."""
    return request.ruling(*request.terms())


@router.post("/check/batch")
async def check_batch(batch: CheckBatch) -> Results[RoundRuling]:
    """Many rounds. One that names no game or house rules takes the batch's."""
    return await _rule_on_each(batch, "rounds", batch.rounds)


@router.post("/compare/batch")
async def compare_batch(batch: CompareBatch) -> Results[Comparison]:
    """Many pairs. One that names no game or house rules takes the batch's."""
    return await _rule_on_each(batch, "pairs", batch.pairs)


@router.get("/words")
async def words(text: Annotated[str, Query(examples=["gardeners"])]) -> Description:
    """What the lexicon knows of a text."""
    return describe(accept_text(text, "text"))


async def _rule_on_each(
    batch: Request, name: str, items: Sequence[CheckRequest | CompareRequest]
) -> Results[Any]:
    terms = batch.terms()
    results = []
    turn_began = perf_counter()
    for at, item in enumerate(items):
        try:
            results.append(item.ruling(*item.terms(*terms)))
        except FieldError as refusal:
            raise refusal.within(f"{name}[{at}]") from None
        if perf_counter() - turn_began > _TURN_SECONDS:
            await asyncio.sleep(0)
            turn_began = perf_counter()
    return Results(results)
