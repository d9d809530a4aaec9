import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from argon2 import PasswordHasher
from sqlalchemy import select

from clueref.accounts import passwords, sign_ins
from clueref.accounts.credentials import TOKEN_SECONDS
from clueref.store.schema import accounts, metadata
from tests.accounts.people import PASSWORD, Guest, Person, play_deja_clue
from tests.api.remote import problem

pytestmark = pytest.mark.databases("sqlite", "postgresql")


def all_rows(db):
    return repr([db.execute(select(table)).all() for table in metadata.tables.values()])


@pytest.mark.parametrize(
    ("name", "password", "refusal"),
    [
        (" aNN ", PASSWORD, (409, "name-taken")),
        ("Ａｎ\u200bｎ", PASSWORD, (409, "name-taken")),
        ("", PASSWORD, (422, "blank")),
        ("x" * 41, PASSWORD, (422, "too-long")),
        ("a/b", PASSWORD, (422, "bad-name")),
        ("..", PASSWORD, (422, "bad-name")),
        ("\ud800", PASSWORD, (422, "malformed")),
        ("Bo", "hunter2", (422, "short-password")),
        ("Bo", "hunter2" * 200, (422, "malformed")),
        ("Bo", ["hunter2"], (422, "malformed")),
    ],
)
def test_a_bad_sign_up_is_refused_and_its_password_not_echoed(name, password, refusal, client, owner):
    body = json.dumps({"name": name, "password": password})
    refused = client.post("/v1/accounts", content=body, headers={"Content-Type": "application/json"})
    assert problem(refused) == refusal
    assert "hunter2" not in refused.text


def test_a_name_and_a_password_work_however_a_phone_types_them(client, guest):
    Person(client, "Zoë", "café au lait")
    token = guest.sign_in("ZOE\u0308 ", "cafe\u0301 au lait").json()["token"]
    assert Guest(client, token).see("/v1/me")["name"] == "Zoë"
    assert problem(guest.sign_in("Zoë", "Café au lait")) == (401, "wrong-password")


def test_an_unknown_name_gets_the_answer_of_a_wrong_password(owner, guest):
    assert guest.sign_in("No\0body").json() == guest.sign_in("Ann", "a wrong guess").json()


def test_neither_a_password_nor_a_token_is_stored(owner, query):
    stored = query(all_rows)
    assert ("$argon2id$" in stored, PASSWORD in stored, owner.token in stored) == (True, False, False)


def test_a_token_expires(owner, clock):
    clock.now += TOKEN_SECONDS - 1
    assert owner.get("/v1/me").status_code == 200
    clock.now += 1
    assert problem(owner.get("/v1/me")) == (401, "unknown-token")


@pytest.mark.parametrize(("path", "elsewhere"), [("/v1/tokens/current", 200), ("/v1/tokens", 401)])
def test_signing_out_here_or_everywhere(path, elsewhere, client, owner, stranger):
    laptop = Guest(client, owner.sign_in("Ann").json()["token"])
    owner.delete(path)
    assert [who.get("/v1/me").status_code for who in (owner, laptop, stranger)] == [401, elsewhere, 200]


def test_a_new_password_needs_the_old_one_and_signs_out_other_devices(client, owner, guest):
    def change(old, new):
        return owner.put("/v1/me/password", json={"password": old, "new_password": new})

    laptop = Guest(client, guest.sign_in("Ann").json()["token"])
    assert problem(change("a wrong guess", "battery staple")) == (403, "wrong-password")
    assert problem(change(PASSWORD, "short")) == (422, "short-password")
    assert change(PASSWORD, "short").json()["field"] == "new_password"
    assert change(PASSWORD, "battery staple").status_code == 204
    assert [who.get("/v1/me").status_code for who in (owner, laptop)] == [200, 401]
    assert [guest.sign_in("Ann", each).status_code for each in (PASSWORD, "battery staple")] == [401, 200]


def test_guessing_is_throttled_on_every_server_until_the_wait_is_over(owner, stranger, guest, clock, serve):
    with ThreadPoolExecutor(8) as pool:
        guesses = list(
            pool.map(lambda number: guest.sign_in("ANN", f"guess {number}").status_code, range(16))
        )
    assert sorted(guesses) == [401] * 10 + [429] * 6
    clock.now += 60
    refused = Guest(serve()).sign_in("Ann")
    assert (problem(refused), refused.headers["Retry-After"]) == ((429, "too-many-attempts"), "840")
    assert (
        owner.put("/v1/me/password", json={"password": PASSWORD, "new_password": PASSWORD}).status_code == 429
    )
    assert guest.sign_in("Sam").status_code == 200
    clock.now += 840
    assert guest.sign_in("Ann").status_code == 200


def test_one_guesser_does_not_lock_the_owner_out_but_many_are_stopped(owner, serve):
    def statuses(address, *tries):
        there = Guest(serve(address, name_guesses_per_hour=12))
        return [there.sign_in("Ann", password).status_code for password in tries]

    assert statuses("guesser", *["wrong"] * 20)[-1] == 429
    assert statuses("home", PASSWORD) == [200]
    assert statuses("accomplice", *["wrong"] * 3) == [401, 401, 429]


def test_right_passwords_are_not_throttled(owner, guest):
    with ThreadPoolExecutor(15) as pool:
        assert {answer.status_code for answer in pool.map(guest.sign_in, ["Ann"] * 30)} == {200}


def test_the_server_answers_while_it_hashes_and_bounds_the_queue(owner, guest, monkeypatch):
    began, may_end = threading.Event(), threading.Event()
    monkeypatch.setattr(passwords, "_hash", lambda _: began.set() or may_end.wait(30))
    monkeypatch.setattr(sign_ins, "MAX_WAITING", 1)
    with ThreadPoolExecutor(1) as pool:
        slow = pool.submit(guest.sign_in, "Nobody")
        began.wait(30)
        meanwhile = (owner.get("/v1/me").status_code, problem(guest.sign_in("Ann")), slow.done())
        may_end.set()
    assert meanwhile == (200, (429, "busy"), False)


def test_signing_in_brings_a_hash_up_to_todays_costs(owner, guest, query, monkeypatch):
    monkeypatch.setattr(passwords, "hasher", lambda: PasswordHasher(2, 16, 1))
    assert [guest.sign_in("Ann").status_code for _ in range(2)] == [200, 200]
    assert "m=16,t=2" in query(lambda db: db.scalar(select(accounts.c.password_hash)))


def test_deleting_an_account_leaves_no_row_of_it_and_frees_its_name(client, owner, friend, query):
    account_id = query(lambda db: db.scalar(select(accounts.c.id).filter_by(name="Ann")))
    deck = owner.save("Secret garden", ["begonia"], public=True)
    play_deja_clue(owner.host("deja-clue", [owner.seat, friend.seat]))
    assert owner.delete("/v1/me").status_code == 204
    assert [trace for trace in (account_id, deck, "begonia", "'secret'") if trace in query(all_rows)] == []
    assert [game["players"] for game in friend.history] == [[None, "Bo"]]
    assert (Person(client, "Ann").history, friend.see("/v1/me/friends")["friends"]) == ([], [])
    assert owner.get("/v1/me").status_code == 401


def test_a_server_loads_argon2_only_when_it_meets_a_password():
    program = "import sys, clueref.api.app as a; a.create_app(); print('argon2' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
