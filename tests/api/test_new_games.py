import json

import pytest

from tests.api.remote import NAMES, Remote, problem

WORDS = [f"word{number:03}" for number in range(80)]


@pytest.mark.parametrize("game", ["just-one", "wagering-words", "deja-clue"])
def test_a_game_opens_in_its_lobby_and_starts_on_the_built_in_decks(client, game):
    remote = Remote(client, game, start=False)
    seen = remote.see(2)
    assert (seen["game"], seen["phase"], seen["round"], seen["seat"], seen["actions"]) == (
        game,
        "lobby",
        0,
        2,
        [],
    )
    assert [player["name"] for player in seen["players"]] == NAMES
    assert len(set(remote.tokens.values())) == 6
    assert remote.send("host", "start")["round"] == 1


def test_a_game_needs_nothing_but_its_name(client):
    created = client.post("/v1/games", json={"game": "just-one"}).json()
    assert (sorted(created), created["seats"]) == (["code", "host_token", "id", "seats"], [])


@pytest.mark.parametrize("cards", [WORDS, [WORDS[at : at + 5] for at in range(0, 80, 5)]])
@pytest.mark.parametrize("game", ["just-one", "wagering-words"])
def test_a_game_can_bring_its_own_cards(client, game, cards):
    remote = Remote(client, game, cards=cards)
    remote.post(0, "choose", number=1)
    assert remote.see(1)["target"] in WORDS


def test_a_small_deck_can_be_made_up_to_forty_from_a_chosen_one(client):
    remote = Remote(client, "deja-clue", decks=["animals", "animals"], cards=WORDS[:3])
    card = remote.send(remote.see()["cluegiver"], "start_turn")["card"]
    assert card in [*client.get("/v1/decks/animals").json()["cards"], *WORDS[:3]]


def test_a_seed_gives_the_same_game_and_is_never_shown(client):
    first, second = (Remote(client, "wagering-words", seed=918273645).see(1) for _ in range(2))
    assert (first["target"], first["hand"]) == (second["target"], second["hand"])
    assert first["id"] != second["id"]
    assert first["code"] != second["code"]
    assert "918273645" not in str(first)


def test_house_rules_hold_for_the_whole_game(client):
    remote = Remote(client, cards=[["garden"] * 5] * 13, house_rules={"accept_guess": ["same"]})
    assert remote.play_just_one_round(guess="gardn")["score"] == 0


@pytest.mark.parametrize(
    ("body", "refusal"),
    [
        ({"game": "chess"}, (422, "malformed")),
        ({"options": {"rescu": True}}, (422, "malformed")),
        ({"options": {"turn_seconds": float("nan")}}, (422, "malformed")),
        ({"options": {"first_guesser": 10**30}}, (422, "no-such-seat")),
        ({"seed": "\ud800"}, (422, "malformed")),
        ({"players": ["Ann", "ann", "Bo"]}, (422, "name-taken")),
        ({"players": ["\ud800"]}, (422, "broken-text")),
        ({"players": list("abcdefgh")}, (422, "table-full")),
        ({"house_rules": {"known_words": [" "]}}, (422, "blank")),
        ({"cards": []}, (422, "too-few-cards")),
        ({"cards": [*WORDS, "w" * 81]}, (422, "too-long")),
        ({"cards": [*WORDS, ["a", "b"]]}, (422, "card-size")),
        ({"cards": WORDS * 2000}, (413, "too-large")),
        ({"decks": ["no-such-deck"]}, (404, "no-such-deck")),
        ({"game": "deja-clue", "players": NAMES, "teams": [[0], [1, 2, 3, 4]]}, (422, "bad-teams")),
    ],
)
def test_a_game_that_could_not_be_played_is_refused(client, body, refusal):
    text = json.dumps({"game": "just-one", **body})
    assert (
        problem(client.post("/v1/games", content=text, headers={"Content-Type": "application/json"}))
        == refusal
    )


def test_players_join_by_code_however_it_is_typed(client):
    remote = Remote(client, start=False, players=["Ann"])
    assert problem(remote.post("host", "start")) == (409, "too-few-players")
    joined = remote.join("Bo").json()
    assert (joined["id"], joined["seat"]) == (remote.id, 1)
    assert problem(remote.join("BO")) == (409, "name-taken")
    assert remote.join("Cy", code=f" {remote.code[:3].lower()}-{remote.code[3:]} ").json()["seat"] == 2
    assert problem(remote.join("Di", code="AAAAAA")) == (404, "no-such-game")
    assert problem(remote.join(None)) == (422, "malformed")
    remote.send("host", "start")
    assert remote.see("Cy")["seat"] == 2


def test_once_a_game_has_started_only_spectators_join(client):
    remote = Remote(client)
    remote.send(0, "choose", number=1)
    assert problem(remote.join("Late")) == (409, "already-started")
    assert remote.join("Late", spectator=True).json()["seat"] is None
    seen = remote.see("Late")
    assert (seen["role"], seen["actions"], len(seen["players"]), "target" in seen) == (
        "spectator",
        [],
        5,
        False,
    )
