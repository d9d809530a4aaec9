"""What an account has played, and is playing."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query, Request

from clueref.accounts.history import History, OpenTable, history_of, open_tables_of
from clueref.accounts.paging import Paging
from clueref.accounts.statistics import Statistics, statistics_of
from clueref.api.lifespan import database_of, time_of
from clueref.api.problems import documented
from clueref.api.signed_in import SignedIn
from clueref.referee import Game

router = APIRouter(prefix="/v1/me", tags=["accounts"], responses=documented(401, 422, 503))


class HistoryQuery(Paging):
    game: Game | None = None


@dataclass
class OpenTables:
    tables: list[OpenTable]


@router.get("/stats")
async def get_statistics(account: SignedIn, request: Request) -> Statistics:
    """By game, with Just One's rescue games apart from its standard ones."""
    return await database_of(request).read(lambda db: statistics_of(db, account))


@router.get("/games")
async def list_results(
    query: Annotated[HistoryQuery, Query()], account: SignedIn, request: Request
) -> History:
    """Finished games, the newest first."""
    return await database_of(request).read(lambda db: history_of(db, account, query.game, query))


@router.get("/tables")
async def list_tables(account: SignedIn, request: Request) -> OpenTables:
    """Unfinished games in which the account has a seat, the last played first."""
    return OpenTables(
        await database_of(request).read(lambda db: open_tables_of(db, account, time_of(request)))
    )
