"""All that needs a password: signing up, signing in and changing it."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from sqlalchemy import Connection

from clueref.accounts import credentials, passwords
from clueref.accounts.account import Account, accept_name
from clueref.accounts.credentials import SignIn
from clueref.errors import NotYoursError, TooOftenError
from clueref.store import throttle
from clueref.store.database import Database
from clueref.store.games import Clock
from clueref.store.throttle import Throttle

HASHES_AT_ONCE = 2  # Each takes 64 MB.
MAX_WAITING = 200


class SignIns:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._hashing = asyncio.Semaphore(HASHES_AT_ONCE)
        self._waiting = 0

    async def sign_up(self, name: str, password: str, sign_ups: Throttle) -> SignIn:
        name = accept_name(name)
        await self._database.write(lambda db: throttle.spend(db, self._clock(), sign_ups))
        async with self._turn():
            hashed = await passwords.hash_new(password, "password")
        return await self._database.write(lambda db: credentials.add_account(db, name, hashed, self._clock()))

    async def sign_in(self, name: str, password: str, guesses: Sequence[Throttle]) -> SignIn:
        async with self._turn():
            hashes = await self._check(name, password, guesses)
        if hashes is None:
            raise credentials.wrong_password()

        def admit(connection: Connection) -> SignIn:
            account_id, own_name = credentials.replace_hash(connection, name, *hashes)
            return credentials.add_token(connection, account_id, own_name, self._clock())

        return await self._database.write(admit)

    async def change_password(
        self, account: Account, token: str, old: str, new: str, guesses: Sequence[Throttle]
    ) -> None:
        """Signs the account out everywhere but where `token` is."""
        async with self._turn():
            if (hashes := await self._check(account.name, old, guesses)) is None:
                raise NotYoursError("wrong-password", "The present password is wrong.")
            checked, hashed = hashes[0], await passwords.hash_new(new, "new_password")

        def change(connection: Connection) -> None:
            credentials.replace_hash(connection, account.name, checked, hashed)
            credentials.revoke_all(connection, account, but=token)

        await self._database.write(change)

    async def _check(self, name: str, password: str, guesses: Sequence[Throttle]) -> tuple[str, str] | None:
        """If the password is right, the hash that it was checked against and the one to keep."""

        def spend(connection: Connection) -> str | None:
            throttle.spend(connection, self._clock(), *guesses)
            return credentials.password_hash_of(connection, name)

        stored = await self._database.write(spend)
        kept = await passwords.verify(password, stored)
        if not (stored and kept):
            return None
        await self._database.write(lambda db: throttle.refund(db, *guesses))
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
