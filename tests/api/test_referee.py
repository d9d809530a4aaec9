import asyncio
import json
from dataclasses import asdict

import pytest

import clueref
from clueref.api import referee
from clueref.api.referee_bodies import CheckBatch

ROUND = {"target": "garden", "clues": ["flower", "Flowers", "soil", "gardener"]}


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("check", ROUND),
        (
            "check",
            {
                "clues": ["flour", "flower"],
                "house_rules": {"homophones_cancel": True},
                "earlier_clues": ["flour"],
            },
        ),
        ("check", {"target": "Lighthouse", "clues": ["tall tower"], "game": "deja-clue", "round": 2}),
        ("compare", {"a": "sea", "b": "see", "game": "wagering-words"}),
        ("guess", {"target": "sea", "guess": "see", "house_rules": {"accept_guess": ["same", "homophone"]}}),
    ],
)
def test_http_answers_as_python_does(client, name, body):
    assert client.post(f"/v1/{name}", json=body).json() == asdict(getattr(clueref, name)(**body))


def test_a_batch_keeps_its_order_and_lends_its_game(client):
    pairs = [{"a": "sea", "b": "see"}, {"a": "sea", "b": "see", "game": "just-one"}]
    answer = client.post("/v1/compare/batch", json={"pairs": pairs, "game": "wagering-words"}).json()
    assert [result["invalid_clue"] for result in answer["results"]] == [False, True]
    answer = client.post("/v1/check/batch", json={"rounds": [ROUND] * 1000}).json()
    assert [result["surviving"] for result in answer["results"]] == [["soil"]] * 1000


def test_a_batch_gives_other_requests_turns(monkeypatch):
    monkeypatch.setattr(referee, "_TURN_SECONDS", 0)

    async def turns_during_a_batch():
        batch, turns = asyncio.create_task(referee.check_batch(CheckBatch(rounds=[ROUND] * 20))), 0
        while not batch.done():
            await asyncio.sleep(0)
            turns += 1
        return turns

    assert asyncio.run(turns_during_a_batch()) >= 20


def test_an_unforeseen_error_reaches_the_server_to_be_logged(client, monkeypatch):
    monkeypatch.setattr("clueref.api.referee_bodies.check", None)
    with pytest.raises(TypeError):
        client.post("/v1/check", json=ROUND)


def test_another_method_is_refused(client):
    assert client.get("/v1/check").status_code == 405


def test_words(client):
    word = client.get("/v1/words", params={"text": "Gardeners"}).json()
    assert (word["kind"], word["base_forms"]) == ("word", ["gardener"])
    assert "garden" in word["family"]
    assert client.get("/v1/words", params={"text": " "}).json()["code"] == "blank"
    assert client.get("/v1/words").status_code == 422


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("compare", {"a": "leaf"}, 422, "b is missing"),
        ("compare", {"a": "leaf", "b": 7}, 422, "b should be a valid string"),
        ("compare", {"a": "leaf", "b": " "}, 422, "b is blank"),
        ("compare", {"a": "leaf", "b": "x" * 81}, 422, "80 characters"),
        ("compare", {"a": "leaf", "b": "\ud83d"}, 422, "surrogate"),
        ("compare", {"a": "leaf", "b": "\udc00x"}, 422, "surrogate"),
        ("compare", {"a": "a", "b": "b", "gaem": "just-one"}, 422, "gaem"),
        (
            "compare",
            {"a": "a", "b": "b", "house_rules": {"known_words": [""]}},
            422,
            "known_words[0] is blank",
        ),
        ("check", {"clues": ["soil"] * 41}, 422, "40"),
        ("check", {"clues": [], "game": "chess"}, 422, "just-one"),
        ("check", [], 422, "object"),
        ("check/batch", {"rounds": [ROUND] * 1001}, 422, "1000"),
        ("check/batch", {"rounds": [ROUND, {"clues": [""]}]}, 422, "rounds[1].clues[0] is blank"),
        ("check", b"", 422, "not valid JSON"),
        ("check", b'{"clues": ["\xff"]}', 422, "not valid JSON"),
        pytest.param("check", b"[" * 100_000, 422, "not valid JSON", id="nested"),
        pytest.param("check", b" " * 1_100_000, 413, "1 MB", id="large"),
        ("nothing", {}, 404, "Not Found"),
    ],
)
def test_bad_requests_get_a_problem_that_names_the_cause(client, path, body, status, cause):
    answer = client.post(f"/v1/{path}", content=body if isinstance(body, bytes) else json.dumps(body))
    assert (answer.status_code, answer.headers["content-type"]) == (status, "application/problem+json")
    assert cause in answer.json()["detail"]


def test_the_openapi_examples_work(client):
    document = client.get("/openapi.json").json()
    for path in ("/v1/compare", "/v1/check", "/v1/guess", "/v1/compare/batch", "/v1/check/batch"):
        schema = document["paths"][path]["post"]["requestBody"]["content"]["application/json"]["schema"]
        (example,) = document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]["examples"]
        assert client.post(path, json=example).status_code == 200
