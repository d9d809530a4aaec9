"""Signing up, in and out, and looking after one's account."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field

from clueref.accounts import credentials, passwords
from clueref.accounts.account import delete_account
from clueref.accounts.credentials import SignIn
from clueref.api.bearer import Token
from clueref.api.lifespan import database_of, limits_of, sign_ins_of
from clueref.api.problems import documented
from clueref.api.signed_in import SignedIn

router = APIRouter(prefix="/v1", tags=["accounts"], responses=documented(401, 422, 503))

Password = Annotated[str, Field(max_length=passwords.MAX_LENGTH, repr=False)]


class Credentials(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str = Field(max_length=200)
    password: Password


class PasswordChange(BaseModel):
    model_config = ConfigDict(extra="forbid")

    password: Password
    new_password: Password


@dataclass
class Me:
    name: str
    created_at: datetime


@router.post("/accounts", status_code=201, responses=documented(409, 413, 429))
async def sign_up(body: Credentials, request: Request) -> SignIn:
    """Make an account, and sign it in."""
    return await sign_ins_of(request).sign_up(body.name, body.password, limits_of(request).new_accounts())


@router.post("/tokens", responses=documented(413, 429))
async def sign_in(body: Credentials, request: Request) -> SignIn:
    guesses = limits_of(request).wrong_passwords(body.name)
    return await sign_ins_of(request).sign_in(body.name, body.password, guesses)


@router.delete("/tokens/current", status_code=204)
async def sign_out(_: SignedIn, token: Token, request: Request) -> None:
    await database_of(request).write(lambda db: credentials.revoke(db, token))


@router.delete("/tokens", status_code=204)
async def sign_out_everywhere(account: SignedIn, request: Request) -> None:
    await database_of(request).write(lambda db: credentials.revoke_all(db, account))


@router.get("/me")
async def get_me(account: SignedIn) -> Me:
    return Me(account.name, datetime.fromtimestamp(account.created_at, UTC))


@router.put("/me/password", status_code=204, responses=documented(403, 413, 429))
async def change_password(body: PasswordChange, account: SignedIn, token: Token, request: Request) -> None:
    """Revokes the account's other tokens."""
    guesses = limits_of(request).wrong_passwords(account.name)
    await sign_ins_of(request).change_password(account, token, body.password, body.new_password, guesses)


@router.delete("/me", status_code=204)
async def delete_me(account: SignedIn, request: Request) -> None:
    """Delete the account with its tokens, friendships, decks and record. Games under way play on."""
    await database_of(request).write(lambda db: delete_account(db, account))
