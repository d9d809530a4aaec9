import pytest

from tests.accounts.people import Guest, Person


@pytest.fixture
def owner(client):
    return Person(client, "Ann")


@pytest.fixture
def friend(client, owner):
    owner.befriend(friend := Person(client, "Bo"))
    return friend


@pytest.fixture
def stranger(client):
    return Person(client, "Sam")


@pytest.fixture
def guest(client):
    return Guest(client)


@pytest.fixture
def query(client):
    """Runs a function of a connection on the app's database."""
    return lambda work: client.portal.call(client.app.state.database.read, work)


@pytest.fixture
def no_workers(monkeypatch):
    """Spares a test that is not about reading decks the start of a process."""

    async def here(job, **_):
        return job()

    monkeypatch.setattr("anyio.to_process.run_sync", here)
