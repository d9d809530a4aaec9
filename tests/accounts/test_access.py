"""Every endpoint as owner, friend, stranger and guest."""

import pytest

from tests.accounts.people import PASSWORD, Guest, numbered

pytestmark = pytest.mark.databases("sqlite", "postgresql")

pytestmark = pytest.mark.usefixtures("no_workers")

SIGNED_IN = (200, 200, 200, 401)
DONE = (204, 204, 204, 401)
CARDS = numbered(40)

# Ann owns the decks, and has picked herself and Bo for the game.
ANSWERS = [
    ("POST /v1/accounts", {"name": "Ann", "password": PASSWORD}, (409, 409, 409, 409)),
    ("POST /v1/tokens", {"name": "Ann", "password": "a wrong guess"}, (401, 401, 401, 401)),
    ("DELETE /v1/tokens/current", None, DONE),
    ("DELETE /v1/tokens", None, DONE),
    ("GET /v1/me", None, SIGNED_IN),
    ("DELETE /v1/me", None, DONE),
    ("PUT /v1/me/password", {"password": PASSWORD, "new_password": "another one"}, DONE),
    ("GET /v1/me/stats", None, SIGNED_IN),
    ("GET /v1/me/games", None, SIGNED_IN),
    ("GET /v1/me/tables", None, SIGNED_IN),
    ("GET /v1/me/friends", None, SIGNED_IN),
    ("PUT /v1/me/friends/Ann", None, (422, 200, 200, 401)),
    ("DELETE /v1/me/friends/Ann", None, DONE),
    ("GET /v1/decks", None, (200, 200, 200, 200)),
    ("GET /v1/decks?scope=community", None, SIGNED_IN),
    ("GET /v1/decks?scope=mine", None, SIGNED_IN),
    ("POST /v1/decks", {"name": "New", "cards": ["walrus"]}, (201, 201, 201, 401)),
    ("GET /v1/decks/PRIVATE", None, (200, 404, 404, 404)),
    ("GET /v1/decks/PUBLIC", None, SIGNED_IN),
    ("GET /v1/decks/animals", None, (200, 200, 200, 200)),
    ("GET /v1/decks/PRIVATE/export", None, (200, 404, 404, 404)),
    ("GET /v1/decks/PUBLIC/export", None, SIGNED_IN),
    ("GET /v1/decks/animals/export", None, (200, 200, 200, 200)),
    ("PUT /v1/decks/PRIVATE", {"public": True}, (200, 404, 404, 401)),
    ("PUT /v1/decks/PUBLIC", {"name": "Mine"}, (200, 403, 403, 401)),
    ("PUT /v1/decks/animals", {"name": "Mine"}, (403, 403, 403, 401)),
    ("DELETE /v1/decks/PRIVATE", None, (204, 404, 404, 401)),
    ("DELETE /v1/decks/PUBLIC", None, (204, 403, 403, 401)),
    ("DELETE /v1/decks/animals", None, (403, 403, 403, 401)),
    ("POST /v1/games", {"game": "deja-clue", "decks": ["PRIVATE"]}, (201, 404, 404, 404)),
    ("POST /v1/games", {"game": "deja-clue", "decks": ["PUBLIC"]}, (201, 201, 201, 401)),
    ("POST /v1/games", {"game": "deja-clue", "players": [{"account": "Ann"}]}, (201, 201, 403, 401)),
    ("POST /v1/games/GAME/seat", None, (200, 200, 403, 401)),
    ("POST /v1/games/join", {"code": "CODE"}, (200, 200, 200, 422)),
]


@pytest.fixture
def send(owner, friend):
    game = owner.host("deja-clue", [owner.seat, friend.seat], start=False)
    real = {"GAME": game.id, "CODE": game.code}
    real |= {"PRIVATE": owner.save(cards=CARDS), "PUBLIC": owner.save(cards=CARDS, public=True)}

    def filled(value):
        if isinstance(value, dict):
            return {key: filled(each) for key, each in value.items()}
        return list(map(filled, value)) if isinstance(value, list) else real.get(value, value)

    def send(who, request, body):
        method, path = request.split()
        return getattr(who, method)("/".join(filled(path.split("/"))), json=filled(body)).status_code

    return send


@pytest.mark.parametrize(("line", "body", "statuses"), ANSWERS, ids=[line for line, *_ in ANSWERS])
def test_who_may_do_what(line, body, statuses, send, owner, friend, stranger, guest):
    # The owner goes last, so that what it deletes is still there for the others.
    answers = [send(who, line, body) for who in (guest, stranger, friend, owner)]
    assert tuple(reversed(answers)) == statuses


def test_a_revoked_token_opens_nothing(send, client, owner):
    revoked = Guest(client, owner.token)
    owner.delete("/v1/tokens/current")
    assert {send(revoked, line, body) for line, body, _ in ANSWERS[1:]} == {401}


def test_no_endpoint_of_accounts_or_saved_decks_is_left_out(client):
    routes = {
        f"{method.upper()} {path}".replace("{id}", "PRIVATE").replace("{name}", "Ann")
        for path, methods in client.get("/openapi.json").json()["paths"].items()
        for method, operation in methods.items()
        if operation.get("tags") in (["accounts"], ["decks"])
    }
    assert routes - {line for line, *_ in ANSWERS} == {"POST /v1/decks/lint", "POST /v1/decks/fix"}
