"""Accepting passwords and hashing them with Argon2id, off the event loop."""

from functools import cache
from typing import TYPE_CHECKING
from unicodedata import normalize

from anyio import to_thread

from clueref.accounts.account import key_of
from clueref.errors import FieldError

if TYPE_CHECKING:
    from argon2 import PasswordHasher

MIN_LENGTH = 8
MAX_LENGTH = 1024


@cache
def hasher() -> "PasswordHasher":
    """With the library's costs, which follow RFC 9106."""
    from argon2 import PasswordHasher  # A worker that only referees never loads it.

    return PasswordHasher()


async def hash_new(password: str, name: str, field: str) -> str:
    """Refuses a password that would be guessed at once. `name` is the account's."""
    if len(password) < MIN_LENGTH:
        raise FieldError("short-password", field, f"needs at least {MIN_LENGTH} characters.")
    if key_of(password) == key_of(name):
        raise FieldError("weak-password", field, "cannot be the account's name.")
    if await to_thread.run_sync(_is_common, password):
        raise FieldError("weak-password", field, "is one of the commonest, and would be guessed at once.")
    return await to_thread.run_sync(_hash, password)


async def verify(password: str, stored: str | None) -> str | None:
    """The hash to keep if the password is right, which is a new one if the costs have risen. Else None."""
    return await to_thread.run_sync(_verify, password, stored)


def _is_common(password: str) -> bool:
    from zxcvbn.frequency_lists import FREQUENCY_LISTS  # It takes 13 MB, which signing in does not need.

    return _normalized(password) in FREQUENCY_LISTS["passwords"]


def _hash(password: str) -> str:
    return hasher().hash(_encoded(password))


def _verify(password: str, stored: str | None) -> str | None:
    from argon2.exceptions import VerifyMismatchError

    if stored is None:
        _hash(password)  # So that an unknown name takes as long as a wrong password.
        return None
    try:
        hasher().verify(stored, _encoded(password))
    except VerifyMismatchError:
        return None
    return _hash(password) if hasher().check_needs_rehash(stored) else stored


def _encoded(password: str) -> bytes:
    return _normalized(password).encode(errors="surrogatepass")


def _normalized(password: str) -> str:
    # One phone types é as one character, and another as two.
    return normalize("NFKC", password)
