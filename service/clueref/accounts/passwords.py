"""Hashing passwords with Argon2id, off the event loop."""

from functools import cache
from typing import TYPE_CHECKING
from unicodedata import normalize

from anyio import to_thread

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


async def hash_new(password: str, field: str) -> str:
    if len(password) < MIN_LENGTH:
        raise FieldError("short-password", field, f"needs at least {MIN_LENGTH} characters.")
    return await to_thread.run_sync(_hash, password)


async def verify(password: str, stored: str | None) -> str | None:
    """The hash to keep if the password is right, which is a new one if the costs have risen. Else None."""
    return await to_thread.run_sync(_verify, password, stored)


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
    # One phone types é as one character, and another as two.
    return normalize("NFKC", password).encode(errors="surrogatepass")
