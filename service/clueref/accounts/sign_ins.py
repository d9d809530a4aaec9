"""All that needs a password: signing up, signing in and changing it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy import Connection

from clueref.accounts import credentials, passwords
from clueref.accounts.account import Account, accept_name, key_of
from clueref.accounts.credentials import SignIn
from clueref.errors import NotYoursError, TooOftenError
from clueref.store.database import Database
from clueref.store.games import Clock
from clueref.store.throttle import Throttle

# One address runs out long before the name does, so a lone guesser cannot lock the owner out.
GUESSES_FROM_AN_ADDRESS = Throttle("wrong passwords from this address", most=10, seconds=15 * 60)
GUESSES_AT_A_NAME = Throttle("wrong passwords for this name", most=100, seconds=60 * 60)

HASHES_AT_ONCE = 2  # Each takes 64 MB.
MAX_WAITING = 200


class SignIns:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._hashing = asyncio.Semaphore(HASHES_AT_ONCE)
        self._waiting = 0

    async def sign_up(self, name: str, password: str) -> SignIn:
        name = accept_name(name)
        async with self._turn():
            hashed = await passwords.hash_new(password)
        return await self._database.write(lambda db: credentials.add_account(db, name, hashed, self._clock()))

    async def sign_in(self, name: str, password: str, address: str) -> SignIn:
        async with self._turn():
            hashes = await self._check(name, password, address)
        if hashes is None:
            raise credentials.wrong_password()

        def admit(connection: Connection) -> SignIn:
            account_id, own_name = credentials.replace_hash(connection, name, *hashes)
            return credentials.add_token(connection, account_id, own_name, self._clock())

        return await self._database.write(admit)

    async def change_password(self, account: Account, token: str, old: str, new: str, address: str) -> None:
        """Signs the account out everywhere but where `token` is."""
        async with self._turn():
            if (hashes := await self._check(account.name, old, address)) is None:
                raise NotYoursError("wrong-password", "The present password is wrong.")
            checked, hashed = hashes[0], await passwords.hash_new(new)

        def change(connection: Connection) -> None:
            credentials.replace_hash(connection, account.name, checked, hashed)
            credentials.revoke_all(connection, account, but=token)

        await self._database.write(change)

    async def _check(self, name: str, password: str, address: str) -> tuple[str, str] | None:
        """If the password is right, the hash that it was checked against and the one to keep."""
        throttles = {GUESSES_FROM_AN_ADDRESS: f"{key_of(name)}\n{address}", GUESSES_AT_A_NAME: key_of(name)}

        def spend(connection: Connection) -> str | None:
            for throttle, subject in throttles.items():
                throttle.spend(connection, subject, self._clock())
            return credentials.password_hash_of(connection, name)

        def refund(connection: Connection) -> None:
            for throttle, subject in throttles.items():
                throttle.refund(connection, subject)

        stored = await self._database.write(spend)
        kept = await passwords.verify(password, stored)
        if not (stored and kept):
            return None
        await self._database.write(refund)
        return stored, kept

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        """A guess is counted within its turn, so that right passwords in the queue use up no allowance."""
        if self._waiting >= MAX_WAITING:
            raise TooOftenError("busy", "Too many people are signing in: try again shortly.", 5)
        self._waiting += 1
        try:
            async with self._hashing:
                yield
        finally:
            self._waiting -= 1
