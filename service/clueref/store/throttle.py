"""Limits on how often something may be tried. They are counted in the database, so all servers share them."""

from dataclasses import dataclass
from math import ceil

from sqlalchemy import Connection, case, update

from clueref.errors import TooOftenError
from clueref.store import tokens
from clueref.store.connecting import upsert
from clueref.store.schema import attempts

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600


@dataclass(frozen=True, slots=True)
class Throttle:
    """Allows a subject, such as a name or an address, `most` attempts within `seconds` of its first."""

    what: str  # As a refusal names it.
    subject: str
    most: int
    seconds: int

    @property
    def digest(self) -> str:
        return tokens.digest(f"{self.what}\n{self.seconds}\n{self.subject}")


def spend(connection: Connection, now: float, *throttles: Throttle) -> None:
    """Count an attempt against each, or refuse it and count it against none."""
    for at, throttle in enumerate(throttles):
        lapsed, end = attempts.c.expires_at <= now, now + throttle.seconds
        counted = {
            "made": case((lapsed, 1), else_=attempts.c.made + 1),
            "expires_at": case((lapsed, end), else_=attempts.c.expires_at),
        }
        made, expires_at = connection.execute(
            upsert(connection, attempts)
            .values(digest=throttle.digest, made=1, expires_at=end)
            .on_conflict_do_update(index_elements=["digest"], set_=counted)
            .returning(attempts.c.made, attempts.c.expires_at)
        ).one()
        if made > throttle.most:
            refund(connection, *throttles[: at + 1])
            wait = ceil(expires_at - now)
            detail = f"There have been too many {throttle.what}: try again in {ceil(wait / MINUTE)} min."
            raise TooOftenError("too-many-attempts", detail, wait)


def refund(connection: Connection, *throttles: Throttle) -> None:
    """For when only failures count. Spending first keeps attempts made at once within the limit."""
    for throttle in throttles:
        spent = update(attempts).where(attempts.c.digest == throttle.digest, attempts.c.made > 0)
        connection.execute(spent.values(made=attempts.c.made - 1))
