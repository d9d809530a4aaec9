from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.api.remote import Remote, problem

pytestmark = pytest.mark.databases("sqlite", "postgresql")

DAY = 24 * 3600


@pytest.fixture
def remote(client):
    return Remote(client, cards=[[f"word{card:02}{letter}" for letter in "abcde"] for card in range(26)])


def test_a_whole_game_then_its_rounds_then_a_rematch_on_unseen_cards(remote):
    matches = []
    for _ in range(2):
        assert remote.get(0, "/rounds").json() == []
        assert [remote.play_just_one_round() for _ in range(13)][-1]["result"]["score"] == 13
        matches.append({recap["target"] for recap in remote.get(0, "/rounds").json()})
        assert remote.send("host", "rematch")["phase"] == "lobby"
        remote.send("host", "start")
    assert len(matches[0] | matches[1]) == 26


@pytest.mark.parametrize("path", ["", "/events", "/rounds"])
def test_only_this_games_tokens_see_it(client, remote, path):
    remote.tokens["stranger"] = Remote(client).tokens["host"]
    unsigned = client.get(remote.url + path)
    assert (problem(unsigned), unsigned.headers["www-authenticate"]) == ((401, "no-token"), "Bearer")
    assert problem(remote.get("stranger", path)) == (401, "unknown-token")
    assert problem(client.get(f"/v1/games/nothing{path}", headers=remote.headers(0))) == (404, "no-such-game")


def test_an_id_that_no_database_can_hold_is_unknown(client, remote):
    assert problem(client.get("/v1/games/a%00b", headers=remote.headers(0))) == (404, "no-such-game")


def test_a_view_is_not_to_be_cached(remote):
    assert remote.get(1).headers["cache-control"] == "no-store"


@pytest.mark.parametrize(
    ("who", "type", "fields", "refusal"),
    [
        (1, "choose", {"number": 1}, (403, "not-yours")),
        (0, "guess", {"text": "soil"}, (409, "wrong-phase")),
        (0, "choose", {"number": 1, "step": 0}, (409, "stale-step")),
        (0, "choose", {"number": 6}, (422, "malformed")),
        (0, "choose", {"number": True}, (422, "malformed")),
        (0, "dance", {}, (422, "malformed")),
        (0, "got_it", {}, (422, "unknown-action")),
        ("host", "reissue", {"seat": 10**30}, (422, "no-such-seat")),
        (0, "choose", {"number": 1, "key": "k" * 256}, (422, "malformed")),
    ],
)
def test_a_refused_action_changes_nothing(remote, who, type, fields, refusal):
    before = remote.see(1)
    assert problem(remote.post(who, type, **fields)) == refusal
    assert remote.see(1) == before


def test_an_action_is_read_alike_under_any_spelling_of_json_and_never_echoed(client, remote):
    def post(text, content_type="application/json"):
        headers = {**remote.headers(0), "Content-Type": content_type}
        return client.post(f"{remote.url}/actions", content=text, headers=headers)

    assert post('{"type": "leaked"}', "application/json; charset=utf-8").status_code == 200
    assert problem(post('{"type": "leaked"}', "text/plain")) == problem(post("{")) == (422, "malformed")
    assert "hush" not in post('{"type": "hush"}').text + post('{"type": "choose", "number": "hush"}').text


def test_writers_who_hand_in_at_once_all_succeed_and_a_double_tap_counts_once(remote):
    step = remote.send(0, "choose", number=1)["step"]
    with ThreadPoolExecutor(8) as pool:
        sent = pool.map(lambda seat: remote.post(seat, "write", clues=["soil"], step=step), [1, 2, 3, 4] * 2)
        assert sorted(response.status_code for response in sent) == [200] * 4 + [409] * 4
    assert len(remote.see(1)["clues"]) == 4


def test_an_action_sent_again_with_its_key_gets_the_same_answer_and_is_done_once(remote):
    step = remote.see()["step"]
    first = remote.post(1, "leaked", key="k", step=step)
    version = remote.send(0, "choose", number=1)["version"]
    assert remote.post(1, "leaked", key="k", step=step).text == first.text
    assert remote.see()["version"] == version


def test_a_key_belongs_to_one_game_seat_and_body(client, remote):
    remote.send(0, "choose", number=1, key="k")
    remote.send(1, "write", clues=["soil"], key="w")
    assert problem(remote.post(0, "write", clues=["soil"], key="w")) == (403, "not-yours")
    assert remote.send(2, "write", clues=["soil"], key="w")["waiting_for"] == [3, 4]
    assert problem(remote.post(0, "choose", number=2, key="k")) == (422, "key-reused")
    assert Remote(client).send(0, "choose", number=2, key="k")["number"] == 2


def test_a_refusal_does_not_use_its_key_up(remote):
    assert remote.post(1, "write", clues=["soil"], key="k").status_code == 409
    remote.send(0, "choose", number=1)
    assert remote.send(1, "write", clues=["soil"], key="k")["written"] == ["soil"]


def test_a_reissued_token_replaces_the_old_one_and_the_table_is_told(remote):
    remote.tokens["new"] = remote.send("host", "reissue", seat=1, key="k")["token"]
    assert problem(remote.get(1)) == problem(remote.post(1, "leaked")) == (401, "token-revoked")
    assert problem(remote.get(1, "/rounds")) == (401, "token-revoked")
    assert remote.see("new")["seat"] == 1
    assert [player["reissued"] for player in remote.see(0)["players"]] == [0, 1, 0, 0, 0]
    assert remote.send("host", "reissue", seat=1, key="k")["token"] == remote.tokens["new"]
    assert remote.send("host", "reissue", seat=1)["token"] != remote.tokens["new"]
    assert problem(remote.get("new")) == (401, "token-revoked")


def test_tokens_follow_their_players_when_one_is_removed(client):
    remote = Remote(client, start=False)
    remote.send("host", "remove", seat=1)
    remote.join("Bo")
    assert problem(remote.get(1)) == (401, "token-revoked")
    assert [remote.see(who)["seat"] for who in (0, 2, "Bo")] == [0, 1, 4]


@pytest.mark.databases("sqlite")
def test_no_token_is_stored(remote, tmp_path):
    remote.join("Fan", spectator=True)
    remote.tokens["new"] = remote.send("host", "reissue", seat=1, key="k")["token"]
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("clueref.db*"))
    assert remote.code.encode() in stored
    assert not any(token.encode() in stored for token in remote.tokens.values())


def test_the_servers_clock_ends_a_turn_and_a_tap_on_its_way_is_the_last_guess(client, clock):
    remote = Remote(client, "deja-clue")
    turn = remote.send(remote.see()["cluegiver"], "start_turn")
    clock.now += 30
    ended = remote.see()
    assert (ended["phase"], ended["version"]) == ("last_guess", turn["version"] + 1)
    after = remote.send(turn["cluegiver"], "got_it", step=turn["step"])
    assert (after["phase"], after["cards_left"], after["version"]) == ("ready", 39, turn["version"] + 2)


def test_an_unfinished_game_is_kept_for_thirty_idle_days(remote, clock):
    clock.now += 29 * DAY
    remote.send(0, "choose", number=1)
    clock.now += 30 * DAY - 1
    assert remote.get().status_code == 200
    clock.now += 1
    assert problem(remote.get()) == problem(remote.join("Fan", spectator=True)) == (404, "no-such-game")


def test_a_finished_game_is_kept_for_an_hour(remote, clock):
    while remote.play_just_one_round(guess="teapot")["phase"] != "over":
        pass
    clock.now += 3599
    assert remote.see()["result"]["score"] == 0
    clock.now += 1
    assert problem(remote.get()) == (404, "no-such-game")


def test_the_openapi_document_gives_the_actions_and_views(client):
    document = client.get("/openapi.json").json()
    operation = document["paths"]["/v1/games/{id}/actions"]["post"]
    assert operation["security"] == [{"Bearer": []}]
    assert {"200", "401", "403", "404", "409", "422"} <= set(operation["responses"])
    assert "card" in document["components"]["schemas"]["DejaClueView"]["properties"]
    assert "Choose" in str(operation["requestBody"])
