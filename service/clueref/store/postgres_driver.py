"""All that touches psycopg. It is an extra, so this is imported only once PostgreSQL has been asked for."""

import re
from collections.abc import AsyncIterator, Collection
from typing import Any
from urllib.parse import parse_qsl, unquote

import psycopg
from psycopg.abc import RV, PQGen
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import TransactionStatus
from sqlalchemy import URL, Engine

from clueref.errors import UnavailableError

# A password runs to the last @ before the parameters. libpq and SQLAlchemy both stop at the first, and then
# look the rest of it up as a host, and quote it in the error.
_URL = re.compile(
    r"""[\w+]+://
    (?: (?P<user> [^:/?]* ) (?: : (?P<password> (?: (?! \?[a-z_]{4,}= ) . )* ) )? @ )?
    (?P<place> [^@?]* )
    (?: \? (?P<query> .* ) )?""",
    re.VERBOSE,
)
# Without these, a database that has silently gone would not be missed for many minutes. A URL can override them.
_CONNECTING = {
    "application_name": "clueref",
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "tcp_user_timeout": "10000",
}


def read_url(url: str) -> URL:
    """libpq reads the hosts, as SQLAlchemy knows neither its lists of them nor its form for a socket."""
    if not (parts := _URL.fullmatch(url)):
        raise ValueError("not a URL")
    try:
        place = {name: str(part) for name, part in conninfo_to_dict(f"postgresql://{parts['place']}").items()}
    except psycopg.ProgrammingError as error:
        raise ValueError("not a URL") from error
    user, password = (unquote(part) if part else None for part in parts.group("user", "password"))
    query = _CONNECTING | place | dict(parameters := parse_qsl(parts["query"]))
    if (hosts := [value for name, value in parameters if name == "host"])[1:]:  # SQLAlchemy's own list.
        return URL.create("postgresql+psycopg", user, password, query={**query, "host": hosts})
    if "port" in query and "," not in query["port"]:  # To libpq, a lone port is every host's.
        query["port"] = ",".join(query["port"] for _ in query.get("host", "").split(","))
    return URL.create("postgresql+psycopg", user, password, query=query)


class Connection(psycopg.Connection[Any]):
    """Gives up on a database that hangs. Its system still acknowledges packets, so no setting of libpq's does."""

    patience: float | None = None

    def wait(self, gen: PQGen[RV], interval: float = 0.1, timeout: float | None = None) -> RV:
        try:
            return super().wait(gen, interval, self.patience if timeout is None else timeout)
        except psycopg.OperationalError:
            if self.pgconn.transaction_status == TransactionStatus.ACTIVE:  # The answer has not come.
                self.pgconn.finish()  # The pool replaces a broken connection.
            raise


def connect(patience: float, parameters: dict[str, Any]) -> Connection:
    connection = Connection.connect(**parameters)
    connection.patience = patience
    # A server that freezes in a transaction must lose its locks before the others tire of waiting for them.
    connection.execute(
        "SELECT set_config('lock_timeout', %s, false),"
        " set_config('idle_in_transaction_session_timeout', %s, false)",
        [f"{patience * 0.9}s", f"{patience / 2}s"],
    )
    connection.commit()
    return connection


async def listen(engine: Engine, channel: str, watched: Collection[str]) -> AsyncIterator[Collection[str]]:
    _, parameters = engine.dialect.create_connect_args(engine.url)
    try:
        async with await psycopg.AsyncConnection.connect(autocommit=True, **parameters) as connection:
            await connection.execute(f"LISTEN {channel}")
            yield watched  # Any of them may have changed while nobody listened.
            while True:
                # This gives all that have come, and waits only if none has.
                yield {notice.payload async for notice in connection.notifies(stop_after=1)}
    except psycopg.OperationalError as error:
        raise UnavailableError("unavailable", str(error)) from None
