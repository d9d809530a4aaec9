import sys

import pytest

from clueref.errors import RefusedError
from clueref.store.connecting import engine_for


@pytest.mark.parametrize(
    "url", ["hunter2", "mysql://ann:hunter2@localhost/db", "postgresql://ann:hunter2/db"]
)
def test_a_url_that_cannot_be_used_is_refused_and_not_quoted(url):
    with pytest.raises(RefusedError, match="must be sqlite") as refusal:
        engine_for(url)
    assert "hunter2" not in str(refusal.value)


def test_a_missing_driver_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(RefusedError, match=r"clueref\[postgres\]"):
        engine_for("postgresql://localhost/db")
