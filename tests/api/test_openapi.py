"""The OpenAPI document, tried with standard tools on a real server."""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.accounts.people import Person
from tests.api.remote import Remote
from tests.api.server import Server
from tests.needs import require

PROGRAMS = Path(sys.executable).parent
EXAMPLES = os.environ.get("CLUEREF_TEST_EXAMPLES", "8")
CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
]
# So that requests get past the door, those for a game go to a real one with a seat's token.
CONFIG = """
headers = {{ Authorization = "Bearer {account}" }}

[[operations]]
include-operation-id = ["act", "view_game", "list_rounds"]
headers = {{ Authorization = "Bearer {seat}" }}
parameters = {{ "path.id" = "{game}" }}

[[operations]]
include-operation-id = ["sign_out", "sign_out_everywhere", "delete_me"]
headers = {{ Authorization = "Bearer {spare}" }}
"""


def run(folder, *command):
    path = {"PATH": f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}", "PYTHONPATH": str(folder)}
    done = subprocess.run(
        command, cwd=folder, env=os.environ | path, capture_output=True, text=True, timeout=900
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


# PostgreSQL is the stricter about what it will store.
@pytest.mark.databases("postgresql")
def test_schemathesis_finds_no_server_error_and_no_answer_that_the_document_lacks(database_url, tmp_path):
    require("The OpenAPI tests", {"the dev extra": find_spec("schemathesis")})
    with Server(tmp_path) as server:
        remote, (account, spare) = (
            Remote(server.client),
            (Person(server.client, name) for name in ("Ann", "Bo")),
        )
        remote.send(0, "choose", number=1)
        config = CONFIG.format(
            account=account.token, spare=spare.token, seat=remote.tokens[1], game=remote.id
        )
        (tmp_path / "schemathesis.toml").write_text(config)
        options = [
            f"--checks={','.join(CHECKS)}",
            f"--max-examples={EXAMPLES}",
            "--seed=1",
            "--phases=examples,fuzzing",
        ]
        print(run(tmp_path, "schemathesis", "run", f"{server.url}/openapi.json", *options))


def test_a_generated_client_plays_a_game_and_passes_strict_type_checks(database_url, tmp_path):
    require("The OpenAPI tests", {"the dev extra": find_spec("openapi_python_client")})
    player = Path(__file__).with_name("typed_player.py")
    (tmp_path / "svg.yaml").write_text("content_type_overrides: {image/svg+xml: text/plain}")
    with Server(tmp_path) as server:
        generate = [
            "generate",
            "--config=svg.yaml",
            "--meta=none",
            "--fail-on-warning",
            f"--url={server.url}/openapi.json",
        ]
        run(tmp_path, "openapi-python-client", *generate)
        assert run(tmp_path, sys.executable, player, server.url) == "13 of 13\n"
    run(tmp_path, "mypy", "--strict", "--follow-imports=silent", player)
