import pytest

from clueref.store.database import open_database


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def database(database_url):
    async with open_database(database_url) as database:
        yield database
