"""What an operator can set, each through a CLUEREF_* variable. docs/deploying.md explains them."""

from contextlib import suppress
from ipaddress import ip_network
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import AfterValidator, AnyUrl, BeforeValidator, Field, PositiveInt, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy import URL

from clueref.errors import MalformedError


def _file_in_data_folder() -> str:
    return str(URL.create("sqlite", database=str(user_data_path("clueref", appauthor=False) / "clueref.db")))


def _split(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _origin(text: str) -> str:
    """As a browser sends it, since anything else would silently match nothing."""
    with suppress(ValueError):
        url = AnyUrl(text)
        if url.host and "*" not in url.host and url.path in (None, "/"):
            return str(url).removesuffix("/")
    raise ValueError(f"{text} is not an origin, such as https://example.com")


def _origins(texts: list[str]) -> list[str]:
    return ["*"] if "*" in texts else list(map(_origin, texts))


def _networks(texts: list[str]) -> list[str]:
    if "*" in texts:
        return ["*"]
    networks = [ip_network(text, strict=False) for text in texts]
    # On a socket that takes both kinds, an IPv4 client has an IPv6 address.
    mapped = [
        f"::ffff:{each.network_address}/{96 + each.prefixlen}" for each in networks if each.version == 4
    ]
    return [*map(str, networks), *mapped]


CommaList = Annotated[list[str], NoDecode, BeforeValidator(_split)]


class Settings(BaseSettings):
    # A value that is read from a file of secrets often ends in a newline.
    model_config = SettingsConfigDict(env_prefix="CLUEREF_", env_ignore_empty=True, str_strip_whitespace=True)

    # A URL can hold a password.
    database_url: str = Field(default_factory=_file_in_data_folder, repr=False)

    cors_origins: Annotated[CommaList, AfterValidator(_origins)] = []
    trusted_proxies: Annotated[CommaList, AfterValidator(_networks)] = []

    log_format: Literal["auto", "json", "text"] = "auto"
    log_requests: Literal["failed", "refused", "all"] = "failed"
    metrics_token: str | None = Field(default=None, repr=False)
    metrics_folder: str | None = None

    # By address. A school or a convention can be behind one.
    games_per_hour: PositiveInt = 3000
    accounts_per_hour: PositiveInt = 300
    wrong_codes_per_minute: PositiveInt = 30
    wrong_codes_per_day: PositiveInt = 1000
    wrong_passwords_per_minute: PositiveInt = 30
    wrong_passwords_per_day: PositiveInt = 1000
    # By name. One address runs out long before the name does, so a lone guesser cannot lock the owner out.
    name_guesses_per_address: PositiveInt = 10
    name_guesses_per_hour: PositiveInt = 100

    max_streams: PositiveInt = 10_000
    max_streams_per_address: PositiveInt = 2500
    max_spectators: PositiveInt = 2500
    max_body_mb: PositiveInt = 1
    max_upload_mb: PositiveInt = 21  # A deck may be 20 MB, and its form needs a little more.


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = (
            f"CLUEREF_{str(fault['loc'][0]).upper()}: {fault['msg'].removeprefix('Value error, ')}."
            for fault in error.errors()
        )
        raise MalformedError("bad-setting", " ".join(faults)) from None
