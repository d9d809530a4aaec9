"""An account's friends."""

from typing import Annotated

from fastapi import APIRouter, Path, Request

from clueref.accounts import friends
from clueref.accounts.friends import Friends, Friendship
from clueref.api.lifespan import database_of
from clueref.api.problems import documented
from clueref.api.signed_in import SignedIn

router = APIRouter(prefix="/v1/me/friends", tags=["accounts"], responses=documented(401, 422, 503))

Name = Annotated[str, Path(max_length=200)]


@router.get("")
async def list_friends(account: SignedIn, request: Request) -> Friends:
    return await database_of(request).read(lambda db: friends.friends_of(db, account))


@router.put("/{name}", responses=documented(404, 409))
async def add_friend(name: Name, account: SignedIn, request: Request) -> Friendship:
    """Ask to be friends, or accept a request."""
    return await database_of(request).write(lambda db: friends.ask(db, account, name))


@router.delete("/{name}", status_code=204, responses=documented(404))
async def remove_friend(name: Name, account: SignedIn, request: Request) -> None:
    """End a friendship, or withdraw or decline a request."""
    await database_of(request).write(lambda db: friends.part(db, account, name))
