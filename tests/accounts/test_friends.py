import pytest

from clueref.accounts import friends
from tests.accounts.people import Person
from tests.api.remote import problem

pytestmark = pytest.mark.databases("sqlite", "postgresql")

NOBODY = {"friends": [], "sent": [], "received": []}


def pick(host, *players):
    return host.post("/v1/games", json={"game": "deja-clue", "players": players})


def test_friendship_takes_both(owner, stranger):
    for _ in range(2):
        assert owner.put("/v1/me/friends/sam").json() == {"name": "Sam", "mutual": False}
    assert owner.see("/v1/me/friends") == NOBODY | {"sent": ["Sam"]}
    assert stranger.see("/v1/me/friends") == NOBODY | {"received": ["Ann"]}
    assert problem(pick(owner, stranger.seat)) == problem(pick(stranger, owner.seat)) == (403, "not-a-friend")
    assert stranger.put("/v1/me/friends/Ann").json() == {"name": "Ann", "mutual": True}
    assert owner.see("/v1/me/friends") == NOBODY | {"friends": ["Sam"]}
    assert [seat["name"] for seat in pick(owner, stranger.seat, "Cy").json()["seats"]] == ["Sam", "Cy"]


def test_either_can_end_it_and_then_both_must_ask_again(owner, friend):
    friend.delete("/v1/me/friends/Ann")
    assert owner.see("/v1/me/friends") == friend.see("/v1/me/friends") == NOBODY
    assert owner.put("/v1/me/friends/Bo").json()["mutual"] is False
    assert problem(pick(owner, friend.seat)) == (403, "not-a-friend")


def test_a_friends_friend_is_a_stranger(owner, friend, stranger):
    friend.befriend(stranger)
    assert pick(owner, stranger.seat).json() == pick(owner, {"account": "Nobody"}).json()
    assert problem(pick(owner, stranger.seat)) == (403, "not-a-friend")


def test_an_account_has_one_seat_under_any_name(owner, friend):
    assert pick(owner, friend.seat | {"name": "Bobby"}).json()["seats"][0]["name"] == "Bobby"
    assert problem(pick(owner, friend.seat, {"account": "BO", "name": "Bobby"})) == (422, "name-taken")


def test_a_name_is_text_in_a_path(client, owner):
    Person(client, "100% Zoë?")
    assert owner.put("/v1/me/friends/100%25%20Zo%C3%AB%3F").json()["name"] == "100% Zoë?"
    assert problem(owner.put("/v1/me/friends/%25%00")) == (404, "no-such-account")


def test_friends_have_a_limit(owner, friend, stranger, monkeypatch):
    monkeypatch.setattr(friends, "MAX_FRIENDS", 1)
    assert problem(owner.put("/v1/me/friends/Sam")) == (409, "too-many-friends")
    assert owner.put("/v1/me/friends/Bo").json()["mutual"] is True
