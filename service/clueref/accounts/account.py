"""An account, and the name that it goes by."""

from dataclasses import dataclass
from unicodedata import normalize

from sqlalchemy import Connection, delete

from cluelex import tidy
from clueref.errors import FieldError, UnauthenticatedError
from clueref.games.lobby import MAX_NAME_LENGTH
from clueref.referee import accept_text
from clueref.store import accounts, schema, seats


@dataclass(frozen=True, slots=True)
class Account:
    id: str
    name: str
    created_at: float


def accept_name(name: str) -> str:
    name = accept_text(name, "name", MAX_NAME_LENGTH)
    # A name is a step of a URL's path, which neither a slash nor a lone dot can be.
    if "/" in name or not any(map(str.isalnum, name)):
        raise FieldError("bad-name", "name", "needs a letter or a digit, and cannot hold a slash.")
    return name


def key_of(name: str) -> str:
    """Names are one if they differ only in case, in stray spaces or in how Unicode spells them."""
    return normalize("NFKC", normalize("NFKC", tidy(name)).casefold())


def lock_or_refuse(connection: Connection, account: Account) -> None:
    """Comes before a write on an account's behalf, as it may have been deleted since its token was read."""
    if not accounts.lock(connection, [account.id]):
        raise unknown_token()


def delete_account(connection: Connection, account: Account) -> None:
    """The schema takes all that it holds with it."""
    seats.agree_before_leaving(connection, account.id)
    connection.execute(delete(schema.accounts).filter_by(id=account.id))


def unknown_token() -> UnauthenticatedError:
    return UnauthenticatedError("unknown-token", "This token is no account's, or has expired: sign in.")
