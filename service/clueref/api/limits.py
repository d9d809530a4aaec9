"""What one address may do, and how often."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network

from clueref.accounts.account import key_of
from clueref.errors import TooOftenError
from clueref.settings import Settings
from clueref.store.throttle import DAY, HOUR, MINUTE, Throttle


def address_of(host: str) -> str:
    """An IPv6 subscriber is given a whole /64, so that counts as one address."""
    with suppress(ValueError):
        address = IPv6Address(host)
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


@dataclass(frozen=True, slots=True)
class Limits:
    settings: Settings
    address: str

    def new_games(self) -> Throttle:
        return self._here("new games", self.settings.games_per_hour, HOUR)

    def new_accounts(self) -> Throttle:
        return self._here("new accounts", self.settings.accounts_per_hour, HOUR)

    def wrong_codes(self) -> list[Throttle]:
        return [
            self._here("wrong join codes", self.settings.wrong_codes_per_minute, MINUTE),
            self._here("wrong join codes", self.settings.wrong_codes_per_day, DAY),
        ]

    def wrong_passwords(self, name: str) -> list[Throttle]:
        what, key, settings = "wrong passwords for this name", key_of(name), self.settings
        return [
            Throttle(what, f"{key}\n{self.address}", settings.name_guesses_per_address, 15 * MINUTE),
            Throttle(what, key, settings.name_guesses_per_hour, HOUR),
            self._here("wrong passwords", settings.wrong_passwords_per_minute, MINUTE),
            self._here("wrong passwords", settings.wrong_passwords_per_day, DAY),
        ]

    def _here(self, what: str, most: int, seconds: int) -> Throttle:
        return Throttle(f"{what} from this address", self.address, most, seconds)


class OpenStreams:
    """Counted by each worker alone, since it is a worker's memory and sockets that they use up."""

    def __init__(self) -> None:
        self.count = 0
        self._by_address = Counter[str]()

    @contextmanager
    def one_more(self, limits: Limits) -> Iterator[None]:
        settings, address = limits.settings, limits.address
        if self._by_address[address] >= settings.max_streams_per_address:
            raise TooOftenError("too-many-streams", "This address has too many streams open.", 5)
        if self.count >= settings.max_streams:
            raise TooOftenError("too-many-streams", "The server has too many streams open.", 5)
        self.count += 1
        self._by_address[address] += 1
        try:
            yield
        finally:
            self.count -= 1
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]
