import sys
from importlib.util import find_spec

import pytest

from clueref.errors import RefusedError
from clueref.store.connecting import engine_for
from tests.needs import require


@pytest.mark.parametrize(
    "url", ["hunter2", "mysql://ann:hunter2@localhost/db", "postgresql://ann:hunter2/db"]
)
def test_a_url_that_cannot_be_used_is_refused_and_not_quoted(url):
    with pytest.raises(RefusedError, match="must be sqlite") as refusal:
        engine_for(url)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("postgres://ann:p@ss@db/games", {"password": "p@ss", "host": "db", "dbname": "games"}),
        ("postgresql://ann:a/b#c?d@db:6432/games", {"password": "a/b#c?d", "host": "db", "port": "6432"}),
        ("postgresql://ann:p%40ss@db/games?sslmode=require", {"password": "p@ss", "sslmode": "require"}),
        ("postgresql://db/games?user=ann@example&connect_timeout=9", {"host": "db", "connect_timeout": "9"}),
        ("postgresql+psycopg2://ann@[::1]/games", {"user": "ann", "host": "::1"}),
        ("postgresql://one:5432,two:5433/games", {"host": "one,two", "port": "5432,5433"}),
        ("postgresql://one,two/games?port=5433", {"host": "one,two", "port": "5433,5433"}),
        ("postgresql:///games?host=one:5432&host=two:5433", {"host": "one,two", "port": "5432,5433"}),
        ("postgresql://%2Frun%2Fpostgresql/games", {"host": "/run/postgresql"}),
        ("postgresql:///games?host=/run/postgresql", {"host": "/run/postgresql", "dbname": "games"}),
    ],
)
def test_a_postgresql_url_is_read_as_people_write_it(url, expected):
    require("The PostgreSQL tests", {"the postgres extra": find_spec("psycopg")})
    engine = engine_for(url)
    _, parameters = engine.dialect.create_connect_args(engine.url)
    assert {name: parameters[name] for name in expected} == expected


def test_a_tilde_is_the_home_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert engine_for("sqlite:///~/games.db").url.database == str(tmp_path / "games.db")


def test_a_missing_driver_names_the_extra(monkeypatch):
    monkeypatch.delitem(sys.modules, "clueref.store.postgres_driver", raising=False)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(RefusedError, match=r"clueref\[postgres\]"):
        engine_for("postgresql://localhost/db")
