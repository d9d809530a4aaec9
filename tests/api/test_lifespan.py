"""What only a real server shows."""

import json
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import httpx2
import pytest

from benchmarks.loopback import get
from clueref.cli import main
from clueref.store.database import migrate
from tests.api.remote import Remote, problem
from tests.api.server import SERVE, Server
from tests.api.test_operations import metric

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "play_just_one.py"


@pytest.fixture
def server(database_url, tmp_path):
    with Server(tmp_path) as server:
        yield server


def views_in(stream):
    return (json.loads(line[6:]) for line in stream.iter_lines() if line.startswith("data: "))


def eventually(holds):
    for _ in range(600):
        if holds():
            return True
        time.sleep(0.05)
    return False


def tap_until_cut_off(remote, cluegiver, answers):
    with pytest.raises(httpx2.TransportError):  # noqa: PT012
        while True:
            answers.append(remote.send(cluegiver, "fail", key=f"tap {len(answers)}"))


def test_play_goes_on_after_kill_9_with_nothing_lost_or_done_twice(server):
    just_one = Remote(server.client, cards=[f"word{number:03}" for number in range(65)])
    just_one.send(0, "choose", number=3)
    before = just_one.send(1, "write", clues=["walrus"])
    busy = Remote(server.client, "deja-clue", options={"turn_seconds": 600})
    timed = Remote(server.client, "deja-clue", options={"turn_seconds": 0.5})
    cluegiver, answers = busy.see()["cluegiver"], []
    busy.send(cluegiver, "start_turn")
    with ThreadPoolExecutor(1) as pool:
        tapping = pool.submit(tap_until_cut_off, busy, cluegiver, answers)
        while len(answers) < 20 and not tapping.done():
            time.sleep(0.01)
        timed.send(cluegiver, "start_turn")
        server.kill()
        tapping.result()
    time.sleep(0.5)
    server.start()

    assert just_one.see(1) == before
    assert just_one.send(2, "write", clues=["violin"])["waiting_for"] == [3, 4]
    assert timed.see()["phase"] == "last_guess"
    assert busy.see()["misses"] >= len(answers)
    assert busy.send(cluegiver, "fail", key=f"tap {len(answers) - 1}") == answers[-1]
    assert busy.send(cluegiver, "fail", key=f"tap {len(answers)}")["misses"] == len(answers) + 1
    log = server.log.read_text()
    assert not any(secret in log for secret in ("word0", "walrus", *just_one.tokens.values()))


def test_a_stream_follows_actions_and_the_clock_and_ends_when_the_server_stops(server):
    remote = Remote(server.client, "deja-clue", options={"turn_seconds": 0.5})
    with server.client.stream("GET", f"{remote.url}/events", headers=remote.headers(0)) as stream:
        assert stream.headers["content-type"].startswith("text/event-stream")
        views = views_in(stream)
        assert next(views) == remote.see(0)
        remote.send(remote.see()["cluegiver"], "start_turn")
        turn, ended = next(views), next(views)
        assert (turn["phase"], ended["phase"], "card" in turn | ended) == ("turn", "last_guess", False)
        server.process.terminate()
        assert list(views) == []  # One that was cut off instead would raise.
    server.process.wait(30)
    assert "ERROR" not in server.log.read_text()


def test_a_reader_that_has_stopped_reading_does_not_hold_up_a_shutdown(server):
    players = [f"{seat:040}" for seat in range(24)]
    remote = Remote(server.client, "deja-clue", players=players, options={"turn_seconds": 600})
    cluegiver = remote.see()["cluegiver"]
    remote.send(cluegiver, "start_turn")
    with socket.socket() as stalled:
        # Small segments keep the system's buffers small, so that they are soon full.
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 256)
        stalled.connect(("127.0.0.1", server.port))
        stalled.sendall(get(f"{remote.url}/events", remote.tokens[0]))
        for _ in range(200):
            remote.send(cluegiver, "fail")
        server.process.terminate()
        server.process.wait(30)
    assert "ERROR" not in server.log.read_text()  # uvicorn logs one when it has waited in vain.


@pytest.mark.databases("sqlite", "postgresql")
def test_streams_on_every_worker_hear_of_an_action_and_end_when_the_server_stops(database_url, tmp_path):
    with Server(tmp_path, "--workers", "2") as server, ExitStack() as stack:
        assert eventually(lambda: metric(server.client, "clueref_workers") == 2)
        remote = Remote(server.client)
        streams = [
            views_in(
                stack.enter_context(
                    server.client.stream("GET", f"{remote.url}/events", headers=remote.headers(1))
                )
            )
            for _ in range(12)
        ]
        assert {next(views)["phase"] for views in streams} == {"choose"}
        remote.send(0, "choose", number=1)
        assert {next(views)["phase"] for views in streams} == {"write"}
        assert eventually(lambda: metric(server.client, "clueref_open_streams") == 12)
        server.process.terminate()
        assert [view for views in streams for view in views] == []
        assert server.process.wait(30) == 0


def test_the_workers_of_a_killed_server_give_up_its_port(database_url, tmp_path):
    def refused():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", server.port)) != 0

    with Server(tmp_path, "--workers", "2") as server:
        assert eventually(lambda: metric(server.client, "clueref_workers") == 2)
        server.process.kill()
        assert eventually(refused)


def test_a_closed_stream_frees_its_place_and_the_log_is_json_without_secrets(
    database_url, tmp_path, monkeypatch
):
    monkeypatch.setenv("CLUEREF_MAX_STREAMS", "1")
    monkeypatch.setenv("CLUEREF_LOG_REQUESTS", "all")
    with Server(tmp_path) as server:
        remote = Remote(server.client)
        with server.client.stream("GET", f"{remote.url}/events", headers=remote.headers(0)):
            assert problem(remote.get(1, f"/events?token={remote.tokens[1]}")) == (429, "too-many-streams")
        assert eventually(lambda: metric(server.client, "clueref_open_streams") == 0)
    log = server.log.read_text()
    (refusal,) = [line for line in map(json.loads, log.splitlines()) if line.get("status") == 429]
    assert (refusal["route"], refusal["level"], refusal["address"]) == (
        "/v1/games/{id}/events",
        "INFO",
        "127.0.0.1",
    )
    assert not any(secret in log for secret in (remote.id, remote.code, *remote.tokens.values()))


def test_the_example_client_plays_a_game_to_its_end(server):
    played = subprocess.run(
        [sys.executable, EXAMPLE, server.url], capture_output=True, text=True, timeout=120
    )
    assert "of 13" in played.stdout.splitlines()[-1], played.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("--port 70000", "--port must"), ("--workers 0", "--workers must"), ("--workers 2", "in memory")],
)
def test_a_server_that_could_not_work_is_not_started(arguments, cause, monkeypatch, capsys):
    monkeypatch.setenv("CLUEREF_DATABASE_URL", "sqlite://")
    assert main(["serve", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err


def test_a_start_that_waits_for_a_lock_says_so_and_can_be_interrupted(database_url, tmp_path):
    migrate(database_url)
    with closing(sqlite3.connect(tmp_path / "clueref.db")) as shell:
        shell.execute("BEGIN IMMEDIATE")
        with subprocess.Popen([*SERVE, "--port", "0"], stderr=subprocess.PIPE, text=True) as starting:
            said = starting.stderr.readline()
            starting.send_signal(signal.SIGINT)
            assert starting.wait(30) == -signal.SIGINT
    assert "Waiting for the database" in said


def test_a_database_that_cannot_be_opened_is_told_in_one_line(database_url, tmp_path):
    (tmp_path / "clueref.db").write_text("A shopping list, and not a database.")
    refused = subprocess.run([*SERVE, "--port", "0"], capture_output=True, text=True, timeout=60)
    assert refused.returncode == 2
    assert refused.stderr.splitlines() == [
        "clueref: The database at CLUEREF_DATABASE_URL cannot be opened: file is not a database"
    ]
    assert (tmp_path / "clueref.db").read_text() == "A shopping list, and not a database."
