import pytest
from sqlalchemy import select

from clueref.store.rows import KEEP_FINISHED
from clueref.store.schema import results
from clueref.store.sweeping import sweep
from tests.accounts.people import play_deja_clue
from tests.api.remote import Remote, problem

pytestmark = pytest.mark.databases("sqlite", "postgresql")


def rematch(remote):
    remote.send("host", "rematch")
    remote.send("host", "start")
    play_deja_clue(remote)


def matches(person):
    return [game["match"] for game in person.history]


def test_a_match_is_recorded_once_for_each_account_and_outlasts_its_game(
    client, owner, friend, stranger, clock
):
    remote = owner.host("deja-clue", [owner.seat, friend.seat, "Sam"])
    assert owner.history == []
    over = play_deja_clue(remote, misses=2)
    assert remote.send(over["seat"], "got_it", key=f"at {over['version'] - 1}") == over
    remote.send("host", "reissue", seat=0)
    client.portal.call(sweep, client.app.state.database, clock() + KEEP_FINISHED)
    assert problem(remote.get()) == (404, "no-such-game")
    assert friend.history == [
        {
            "id": remote.id, "match": 1, "game": "deja-clue", "finished_at": "2027-01-15T08:00:00Z",
            "rescue": False, "seeded": False, "players": ["Ann", "Bo", "Sam"], "seat": 1,
            "score": over["scores"][1], "won": 1 in over["result"]["winners"], "misses": 2,
            "clues_written": 0, "clues_survived": 0,
        }
    ]  # fmt: skip
    assert (matches(owner), matches(stranger)) == ([1], [])


def test_nothing_is_kept_of_a_guests_game(guest, owner, query):
    play_deja_clue(Remote(guest, "deja-clue", players=["Ann", "Bo"]))
    assert query(lambda db: db.execute(select(results)).all()) == []


def test_a_rematch_is_recorded_for_those_who_are_still_friends(owner, friend):
    play_deja_clue(remote := owner.host("deja-clue", [owner.seat, friend.seat]))
    rematch(remote)
    friend.post(f"{remote.url}/seat")
    friend.delete("/v1/me/friends/Ann")
    rematch(remote)
    assert (matches(owner), matches(friend)) == ([3, 2, 1], [2, 1])


def test_a_stranger_who_joins_is_recorded_only_while_they_play_themselves(owner, stranger):
    remote = owner.host("deja-clue", [owner.seat], start=False)
    stranger.join(remote)
    remote.send("host", "start")
    play_deja_clue(remote)
    rematch(remote)
    remote.tokens[1] = remote.send("host", "reissue", seat=1)["token"]
    rematch(remote)
    assert (matches(owner), matches(stranger)) == ([3, 2, 1], [2, 1])


def test_an_account_finds_its_table_and_gets_its_seat_in_mid_play(owner, friend, stranger):
    remote = owner.host("deja-clue", ["Cy", friend.seat])
    assert friend.see("/v1/me/tables")["tables"] == [
        {
            "id": remote.id,
            "code": remote.code,
            "game": "deja-clue",
            "phase": "ready",
            "players": ["Cy", "Bo"],
            "seat": 1,
        }
    ]
    remote.send("host", "reissue", seat=1)
    remote.tokens["own"] = friend.post(f"{remote.url}/seat").json()["token"]
    assert remote.see("own")["seat"] == friend.join(remote)["seat"] == 1
    assert problem(stranger.post("/v1/games/join", json={"code": remote.code})) == (409, "already-started")
    play_deja_clue(remote)
    assert (friend.see("/v1/me/tables")["tables"], matches(friend), matches(owner)) == ([], [1], [])


@pytest.mark.parametrize("returns", [False, True])
def test_a_removed_player_loses_the_seat_and_the_record_follows_those_who_move_up(returns, owner, friend):
    remote = owner.host("deja-clue", [friend.seat, "Cy", owner.seat], start=False)
    remote.send("host", "remove", seat=0)
    remote.tokens |= {0: remote.tokens[1], 1: remote.tokens[2]}
    assert problem(friend.post(f"{remote.url}/seat")) == (403, "not-seated")
    if returns:
        friend.join(remote)
    remote.send("host", "start")
    play_deja_clue(remote)
    assert [game["seat"] for game in owner.history + friend.history] == ([1, 2] if returns else [1])


def test_a_game_plays_on_when_its_creator_deletes_their_account(owner, friend):
    remote = owner.host("deja-clue", [owner.seat, friend.seat])
    owner.delete("/v1/me")
    play_deja_clue(remote)
    assert matches(friend) == [1]


def test_pages_neither_skip_nor_repeat_when_a_game_ends_between_them(owner):
    play_deja_clue(remote := owner.host("deja-clue", [owner.seat, "Cy"]))
    rematch(remote)
    first = owner.see("/v1/me/games", limit=1)
    rematch(remote)
    second = owner.see("/v1/me/games", limit=1, cursor=first["next"])
    assert ([game["match"] for game in first["games"] + second["games"]], second["next"]) == ([2, 1], None)
    assert [len(owner.see("/v1/me/games", game=game)["games"]) for game in ("just-one", "deja-clue")] == [
        0,
        3,
    ]
    assert problem(owner.get("/v1/me/games", params={"cursor": 2**70})) == (422, "malformed")
