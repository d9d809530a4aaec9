from contextlib import ExitStack
from importlib.util import find_spec

import pytest
from argon2 import PasswordHasher, profiles
from fastapi.testclient import TestClient
from hypothesis import settings

from benchmarks.postgres import PG_CTL, running_postgres
from tests.needs import LEFT_OUT, require

# Seeded, and never failed by a slow machine.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_generate_tests(metafunc):
    if (marker := metafunc.definition.get_closest_marker("databases")) and "dialect" in metafunc.fixturenames:
        metafunc.parametrize("dialect", marker.args)


def pytest_terminal_summary(terminalreporter):
    for reason in sorted({report.longrepr[2] for report in terminalreporter.getreports("skipped")}):
        if LEFT_OUT in reason:
            terminalreporter.write_line(reason.removeprefix("Skipped: "), yellow=True)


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


@pytest.fixture(scope="session")
def postgres():
    require("The PostgreSQL tests", {"PostgreSQL": PG_CTL, "the postgres extra": find_spec("psycopg")})
    with running_postgres(fsync=False) as cluster:
        yield cluster


@pytest.fixture
def dialect():
    """The `databases` marker overrides this."""
    return "sqlite"


@pytest.fixture
def database_url(dialect, request, tmp_path, monkeypatch):
    """An empty database of this test's own, which apps and commands use by default."""
    url = f"sqlite:///{tmp_path}/clueref.db"
    if dialect == "postgresql":
        url = request.getfixturevalue("postgres").url
        import psycopg

        with psycopg.connect(url) as connection:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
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
def serve(database_url, clock, cheap_hashes):
    """Starts an app with these settings on the test's database, and gives a client that is at this address."""
    from clueref.api.app import create_app  # Tests that need no service should not wait for it.
    from clueref.settings import Settings

    def serve(address="127.0.0.1", **settings):
        return stack.enter_context(TestClient(create_app(Settings(**settings), clock), client=(address, 1)))

    with ExitStack() as stack:
        yield serve


@pytest.fixture
def client(serve):
    return serve()
