"""The rows that say who somebody is: a password's hash, and the digests of tokens."""

import secrets
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from clueref.accounts.account import Account, key_of, unknown_token
from clueref.errors import NotNowError, UnauthenticatedError
from clueref.store import tokens
from clueref.store.connecting import upsert
from clueref.store.schema import account_tokens, accounts

TOKEN_SECONDS = 30 * 24 * 3600

_BY_TOKEN = (
    select(accounts.c.id, accounts.c.name, accounts.c.created_at)
    .join(account_tokens)
    .where(account_tokens.c.digest == bindparam("digest"), account_tokens.c.expires_at > bindparam("now"))
)


@dataclass
class SignIn:
    name: str
    token: str
    expires_at: datetime


def add_account(connection: Connection, name: str, password_hash: str, now: float) -> SignIn:
    row = {"id": secrets.token_hex(12), "name": name, "name_key": key_of(name), "created_at": now}
    added = upsert(connection, accounts).values(password_hash=password_hash, **row).on_conflict_do_nothing()
    if (account_id := connection.scalar(added.returning(accounts.c.id))) is None:
        raise NotNowError("name-taken", f"There is already an account called {name}.")
    return add_token(connection, account_id, name, now)


def password_hash_of(connection: Connection, name: str) -> str | None:
    stored: str | None = connection.scalar(select(accounts.c.password_hash).filter_by(name_key=key_of(name)))
    return stored


def replace_hash(connection: Connection, name: str, checked: str, new: str) -> tuple[str, str]:
    """The account's id and name. Refuses if the password was changed while it was being checked."""
    unchanged = update(accounts).filter_by(name_key=key_of(name), password_hash=checked)
    row = connection.execute(
        unchanged.values(password_hash=new).returning(accounts.c.id, accounts.c.name)
    ).first()
    if row is None:
        raise wrong_password()
    return row.id, row.name


def add_token(connection: Connection, account_id: str, name: str, now: float) -> SignIn:
    token, expires_at = tokens.new_token(), int(now) + TOKEN_SECONDS
    row = {"digest": tokens.digest(token), "account_id": account_id, "expires_at": expires_at}
    connection.execute(insert(account_tokens), row)
    return SignIn(name, token, datetime.fromtimestamp(expires_at, UTC))


def account_by_token(connection: Connection, token: str, now: float) -> Account:
    row = connection.execute(_BY_TOKEN, {"digest": tokens.digest(token), "now": now}).first()
    if row is None:
        raise unknown_token()
    return Account(*row)


def revoke(connection: Connection, token: str) -> None:
    connection.execute(delete(account_tokens).filter_by(digest=tokens.digest(token)))


def revoke_all(connection: Connection, account: Account, *, but: str = "") -> None:
    others = account_tokens.c.digest != tokens.digest(but)
    connection.execute(delete(account_tokens).filter_by(account_id=account.id).where(others))


def wrong_password() -> UnauthenticatedError:
    return UnauthenticatedError("wrong-password", "The name or the password is wrong.")
