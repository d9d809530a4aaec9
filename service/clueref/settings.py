"""What an operator can set, each through a CLUEREF_* variable."""

from platformdirs import user_data_path
from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict
from sqlalchemy import URL


def _file_in_data_folder() -> str:
    return str(URL.create("sqlite", database=str(user_data_path("clueref", appauthor=False) / "clueref.db")))


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CLUEREF_", env_ignore_empty=True)

    # A URL can hold a password.
    database_url: str = Field(default_factory=_file_in_data_folder, repr=False)
