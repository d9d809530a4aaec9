import subprocess
import sys

import pytest
from fastapi.testclient import TestClient

from clueref.api import workers
from clueref.api.app import create_app
from clueref.decks.limits import MAX_BYTES
from tests.decks.files import workbook

DECK = {"file": ("deck.csv", b"hint,word\nred,apple\nred,Apple\n")}


@pytest.fixture(scope="module")
def client():
    """One for the module, since its worker process is slow to start."""
    with TestClient(create_app()) as client:
        yield client


def test_lint(client):
    place = {"file": "deck.csv", "column": 5, "sheet": None, "cell": None}
    assert client.post("/v1/decks/lint", files=DECK).json() == {
        "cards": 2,
        "unique": 1,
        "enough_for": [],
        "decks": [{"file": "deck.csv", "format": "csv", "layout": 'column "word"', "cards": 2, "unique": 1}],
        "findings": [
            place
            | {"line": 3, "text": "Apple", "code": "duplicate", "severity": "error"}
            | {"message": '"Apple" repeats "apple" on line 2.', "fix": {"action": "remove", "text": None}}
            | {"related": place | {"line": 2, "text": "apple"}}
        ],
    }


@pytest.mark.parametrize("where", ["data", "params"])
def test_several_files_with_options(client, where):
    files = [("file", DECK["file"]), ("file", ("more.xlsx", workbook(Cards=[["apple"]])))]
    options = {where: {"game": "deja-clue", "ignore": "duplicate,stray-space"}}
    findings = client.post("/v1/decks/lint", files=files, **options).json()["findings"]
    assert [finding["code"] for finding in findings] == ["in-another-deck", "too-few-cards"]


def test_the_text_format(client):
    response = client.post("/v1/decks/lint", files=DECK, data={"format": "text", "game": ""})
    assert response.headers["content-type"].startswith("text/plain")
    assert response.text.startswith("deck.csv:3:5: error duplicate")


def test_fix(client):
    response = client.post("/v1/decks/fix", files={"file": ("../mön deck;.txt", b"apple\r\napple\r\n")})
    assert (response.content, response.headers["clueref-fixes"]) == (b"apple\r\n", "1")
    assert response.headers["content-disposition"] == "attachment; filename*=UTF-8''m%C3%B6n%20deck%3B.txt"


@pytest.mark.parametrize(
    ("path", "request_", "status", "code"),
    [
        ("lint", {"data": {"game": "just-one"}}, 422, "malformed"),
        ("lint", {"files": DECK, "data": {"select": "dupe"}}, 422, "unknown-code"),
        ("lint", {"files": {"file": ("deck.json", b"[")}}, 422, "unreadable-deck"),
        ("lint", {"files": {"file": ("deck.csv", b"word,answer\na,b\n")}}, 422, "ambiguous-column"),
        ("lint", {"files": {"file": ("deck.txt", b"a" * (MAX_BYTES + 1))}}, 413, "too-large"),
    ],
)
def test_refusals(client, path, request_, status, code):
    response = client.post(f"/v1/decks/{path}", **request_)
    assert (response.status_code, response.json()["code"]) == (status, code)


def test_fixing_two_files_is_refused_by_the_name_of_the_field(client):
    response = client.post("/v1/decks/fix", files=[("file", DECK["file"])] * 2)
    problem = response.json()
    assert (response.status_code, problem["code"], problem["field"]) == (422, "malformed", "file")


def test_a_full_queue_says_when_to_come_back(client, monkeypatch):
    monkeypatch.setattr(workers, "MAX_WAITING_SMALL", 0)
    response = client.post("/v1/decks/lint", files=DECK)
    assert (response.status_code, response.headers["retry-after"]) == (429, "5")


def test_a_serving_worker_loads_no_parser():
    code = "import sys, clueref.api.lint; print(*{'openpyxl', 'lxml', 'yaml', 'rich'} & sys.modules.keys())"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.strip() == b""


@pytest.mark.parametrize("place", ["data", "params"])
def test_a_misspelt_option_is_refused(client, place):
    answer = client.post(
        "/v1/decks/lint", files={"file": ("deck.txt", "cat")}, **{place: {"gmae": "just-one"}}
    )
    assert (answer.status_code, answer.json()["field"]) == (422, "gmae")


def test_the_form_wins_over_the_query(client):
    answer = client.post(
        "/v1/decks/lint?format=text", files={"file": ("deck.txt", "cat")}, data={"format": "json"}
    )
    assert answer.json()["cards"] == 1
