import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from fastapi.testclient import TestClient

from clueref.api.app import create_app
from clueref.errors import UnavailableError
from clueref.store import migrations
from clueref.store.connecting import engine_for
from clueref.store.database import migrate
from clueref.store.schema import metadata
from tests.accounts.people import Guest, Person

# For each revision, a dump of games in mid-play and the views that their tokens had, the last in
# a Déjà Clue lobby. From the second on, also what an account was answered. Never edit one.
SAVED = sorted(Path(__file__).with_name("saved").glob("*.sql"))


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / "clueref.db")) as connection:
        connection.executescript(script)


@pytest.mark.databases("sqlite", "postgresql")
def test_servers_that_start_at_once_migrate_one_after_another(database_url):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(migrate, [database_url] * 6))
    engine = engine_for(database_url)
    with engine.begin() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM alembic_version").scalar() == 1
    engine.dispose()


@pytest.mark.databases("sqlite", "postgresql")
@pytest.mark.parametrize("build", [migrations.apply_revisions, migrations.upgrade])
def test_the_revisions_make_the_same_tables_as_a_new_database_gets(build, database_url):
    engine = engine_for(database_url)
    with engine.begin() as connection:
        build(connection)
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        migrations.apply_revisions(connection)  # Either way, Alembic knows that nothing is left to do.
    engine.dispose()


def test_a_newer_releases_database_is_refused(database_url, tmp_path):
    migrate(database_url)
    run_sql(tmp_path, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(UnavailableError, match="newer release"):
        migrate(database_url)


def test_a_migration_that_fails_leaves_the_database_as_it_was(database_url, tmp_path):
    run_sql(tmp_path, "CREATE TABLE replays (in_the_way TEXT)")
    with pytest.raises(UnavailableError, match="replays already exists"):
        migrate(database_url)
    run_sql(tmp_path, "DROP TABLE replays")
    migrate(database_url)


@pytest.mark.parametrize("dump", SAVED, ids=lambda dump: dump.stem)
def test_games_saved_by_each_release_open_and_play_on(dump, database_url, tmp_path, clock):
    run_sql(tmp_path, dump.read_text(encoding="utf-8"))
    with TestClient(create_app(clock=clock)) as client:
        for saved in json.loads(dump.with_suffix(".json").read_text(encoding="utf-8")):
            url, headers = f"/v1/games/{saved['view']['id']}", {"Authorization": f"Bearer {saved['token']}"}
            assert holds(client.get(url, headers=headers).json(), saved["view"])
            assert holds(client.get(f"{url}/rounds", headers=headers).json(), saved["rounds"])
            assert client.post(f"{url}/actions", json=saved["action"], headers=headers).status_code == 200


@pytest.mark.parametrize("dump", SAVED, ids=lambda dump: dump.stem)
def test_an_account_can_join_a_game_of_any_release_and_have_it_recorded(
    dump, database_url, tmp_path, clock, cheap_hashes
):
    run_sql(tmp_path, dump.read_text(encoding="utf-8"))
    lobby = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))[-1]
    with TestClient(create_app(clock=clock)) as client:
        newcomer = Person(client, "Newcomer")
        token = newcomer.post("/v1/games/join", json={"code": lobby["view"]["code"]}).json()["token"]
        url = f"/v1/games/{lobby['view']['id']}/actions"
        host, player = Guest(client, lobby["token"]), Guest(client, token)
        seen = host.post(url, json={"type": "start"}).json()
        reissues = [{"type": "reissue", "seat": each["seat"]} for each in seen["players"][:-1]]
        seated = [*(Guest(client, host.post(url, json=each).json()["token"]) for each in reissues), player]
        while seen["phase"] != "over":
            action = {"type": "start_turn" if seen["phase"] == "ready" else "got_it"}
            seen = seated[seen["cluegiver"]].post(url, json=action).json()
        assert [game["id"] for game in newcomer.history] == [lobby["view"]["id"]]


@pytest.mark.parametrize("dump", SAVED[1:], ids=lambda dump: dump.stem)
def test_accounts_saved_by_each_release_keep_all_that_they_had(
    dump, database_url, tmp_path, clock, cheap_hashes
):
    run_sql(tmp_path, dump.read_text(encoding="utf-8"))
    saved = json.loads(dump.with_suffix(".account.json").read_text(encoding="utf-8"))
    with TestClient(create_app(clock=clock)) as client:
        account = Guest(client, saved["token"])
        assert account.sign_in(saved["name"], saved["password"]).status_code == 200
        for path, answer in saved["answers"].items():
            assert holds(account.get(path).json(), answer), path


def holds(now, then):
    """Whether all that a view had is still there. Later releases may add fields and actions."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items() if key != "actions")
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then
