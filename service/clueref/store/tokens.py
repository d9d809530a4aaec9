"""Tokens and join codes. Only a token's digest is ever stored."""

import hashlib
import hmac
import secrets
from base64 import urlsafe_b64encode
from dataclasses import dataclass

from clueref.errors import UnauthenticatedError
from clueref.games.table import Table, Viewer

# A player's token is held by the player's id, and those count from 1.
HOST = 0
SPECTATOR = -1

# With no vowel a code spells no word, and with no digit none is misread. There are 64 million.
_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_CODE_LENGTH = 6


@dataclass(frozen=True, slots=True)
class Bearer:
    """Whose a token is, and how often their seat had been reissued when it was made."""

    holder: int
    reissued: int = 0
    by_account: bool = False  # The seat's own account asked for it.

    def at(self, table: Table) -> Viewer:
        if self.holder in (HOST, SPECTATOR):
            return Viewer(host=self.holder == HOST)
        for seat, player in enumerate(table.players):
            if (player.id, player.reissued) == (self.holder, self.reissued):
                return Viewer(seat)
        raise UnauthenticatedError("token-revoked", "The host has removed this seat or reissued its token.")


def new_token() -> str:
    return secrets.token_urlsafe(32)


def derived_token(token: str, occasion: str) -> str:
    """A token that the holder of another can be given again, although neither is stored."""
    return urlsafe_b64encode(hmac.digest(token.encode(), occasion.encode(), "sha256")).decode().rstrip("=")


def digest(text: str) -> str:
    # A token is 256 random bits, so a fast hash with no salt is enough.
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
