import pytest
from argon2 import PasswordHasher, profiles
from fastapi.testclient import TestClient
from hypothesis import settings

# Seeded, and never failed by a slow machine.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


class Clock:
    """Stands still until a test moves it."""

    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture(autouse=True, scope="session")
def _away_from_the_data_folder(tmp_path_factory):
    """Covers fixtures of any scope, and the commands that tests start."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CLUEREF_DATABASE_URL", f"sqlite:///{tmp_path_factory.mktemp('data')}/clueref.db")
        yield


@pytest.fixture
def database_url(tmp_path, monkeypatch):
    """A database of this test's own, which apps and commands use by default."""
    url = f"sqlite:///{tmp_path}/clueref.db"
    monkeypatch.setenv("CLUEREF_DATABASE_URL", url)
    return url


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def cheap_hashes(monkeypatch):
    hasher = PasswordHasher.from_parameters(profiles.CHEAPEST)
    monkeypatch.setattr("clueref.accounts.passwords.hasher", lambda: hasher)


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def database(database_url):
    from clueref.store.database import open_database

    async with open_database(database_url) as database:
        yield database


@pytest.fixture
def client(database_url, clock, cheap_hashes):
    from clueref.api.app import create_app  # Tests that need no service should not wait for it.

    with TestClient(create_app(clock=clock)) as client:
        yield client
