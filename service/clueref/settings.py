"""What an operator can set, each through a CLUEREF_* variable. docs/deploying.md explains them."""

from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, PositiveInt, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy import URL

from clueref.errors import MalformedError


def _file_in_data_folder() -> str:
    return str(URL.create("sqlite", database=str(user_data_path("clueref", appauthor=False) / "clueref.db")))


def _split(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


CommaList = Annotated[list[str], NoDecode, BeforeValidator(_split)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CLUEREF_", env_ignore_empty=True)

    # A URL can hold a password.
    database_url: str = Field(default_factory=_file_in_data_folder, repr=False)

    cors_origins: CommaList = []
    trusted_proxies: CommaList = []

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
        faults = (f"CLUEREF_{str(fault['loc'][0]).upper()}: {fault['msg']}." for fault in error.errors())
        raise MalformedError("bad-setting", " ".join(faults)) from None
