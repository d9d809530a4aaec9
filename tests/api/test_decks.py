from clueref.decks.catalogue import builtin_decks
from tests.api.remote import problem


def test_guests_can_list_the_built_in_decks(client):
    decks = client.get("/v1/decks").json()["decks"]
    assert {deck["id"]: deck["size"] for deck in decks} == {
        deck.id: len(deck.cards) for deck in builtin_decks().values()
    }
    assert [deck["id"] for deck in client.get("/v1/decks?game=just-one").json()["decks"]] == ["just-one"]


def test_a_decks_cards_come_in_the_form_that_a_new_game_takes(client):
    for deck_id in ("just-one", "animals"):
        deck = client.get(f"/v1/decks/{deck_id}").json()
        assert len(deck["cards"]) == deck["size"]
        assert (
            client.post("/v1/games", json={"game": deck["game"], "cards": deck["cards"]}).status_code == 201
        )


def test_an_unknown_deck_is_not_found(client):
    assert problem(client.get("/v1/decks/unicorns")) == (404, "no-such-deck")


def test_a_deck_is_compressed_for_a_client_that_asks(client):
    plain, compressed = (
        client.get("/v1/decks/animals", headers={"Accept-Encoding": e}) for e in ("", "gzip")
    )
    assert (plain.headers.get("content-encoding"), compressed.headers["content-encoding"]) == (None, "gzip")
    assert plain.json() == compressed.json()


def test_an_id_with_half_of_a_character_is_not_found(client):
    body = r'{"game": "just-one", "decks": ["\ud800"]}'
    answer = client.post("/v1/games", content=body, headers={"Content-Type": "application/json"})
    assert problem(answer) == (404, "no-such-deck")
