"""The account behind a request."""

from typing import Annotated, Any

from fastapi import Depends, Request, Response

from clueref.accounts.account import Account
from clueref.accounts.credentials import account_by_token
from clueref.api.bearer import Token, token_of
from clueref.api.lifespan import database_of, time_of
from clueref.errors import UnauthenticatedError

# A route's `openapi_extra`, if it takes MaybeSignedIn.
GUESTS_TOO: dict[str, Any] = {"security": [{}, {token_of.scheme_name: []}]}


async def _account(token: Token, request: Request, response: Response) -> Account:
    response.headers["Cache-Control"] = "no-store"
    return await database_of(request).read(lambda db: account_by_token(db, token, time_of(request)))


async def _account_or_guest(request: Request, response: Response) -> Account | None:
    """A token that has expired is refused, since playing on as a guest would lose the game's result."""
    try:
        token = await token_of(request)
    except UnauthenticatedError:
        return None
    return await _account(token, request, response)


SignedIn = Annotated[Account, Depends(_account)]
MaybeSignedIn = Annotated[Account | None, Depends(_account_or_guest)]
