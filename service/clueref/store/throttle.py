"""Limits on how often something may be tried. They are counted in the database, so all servers share them."""

from dataclasses import dataclass
from math import ceil

from sqlalchemy import Connection, case, update

from clueref.errors import TooOftenError
from clueref.store import tokens
from clueref.store.connecting import upsert
from clueref.store.schema import attempts


@dataclass(frozen=True, slots=True)
class Throttle:
    """Allows each subject, such as a name or an address, `most` attempts within `seconds` of its first."""

    what: str  # As a refusal names it. No two throttles may share one.
    most: int
    seconds: int

    def spend(self, connection: Connection, subject: str, now: float) -> None:
        """Count an attempt, and refuse it if it is one too many. A refusal does not lengthen the wait."""
        lapsed, end = attempts.c.expires_at <= now, now + self.seconds
        counted = {
            "made": case((lapsed, 1), else_=attempts.c.made + 1),
            "expires_at": case((lapsed, end), else_=attempts.c.expires_at),
        }
        made, expires_at = connection.execute(
            upsert(connection, attempts)
            .values(digest=self._digest(subject), made=1, expires_at=end)
            .on_conflict_do_update(index_elements=["digest"], set_=counted)
            .returning(attempts.c.made, attempts.c.expires_at)
        ).one()
        if made > self.most:
            wait = ceil(expires_at - now)
            detail = f"There have been too many {self.what}: try again in {ceil(wait / 60)} min."
            raise TooOftenError("too-many-attempts", detail, wait)

    def refund(self, connection: Connection, subject: str) -> None:
        """For when only failures count. Spending first keeps attempts made at once within the limit."""
        spent = update(attempts).where(attempts.c.digest == self._digest(subject), attempts.c.made > 0)
        connection.execute(spent.values(made=attempts.c.made - 1))

    def _digest(self, subject: str) -> str:
        return tokens.digest(f"{self.what}\n{subject}")
