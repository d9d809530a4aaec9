import pytest

from tests.accounts.people import PASSWORD

pytestmark = pytest.mark.usefixtures("no_workers")

LONG = "w" * 81


@pytest.mark.parametrize(
    ("path", "body", "field"),
    [
        ("/v1/accounts", {"name": " ", "password": PASSWORD}, "name"),
        ("/v1/accounts", {"name": "a/b", "password": PASSWORD}, "name"),
        ("/v1/games", {"game": "just-one", "players": ["Bo", " "]}, "players[1]"),
        ("/v1/games", {"game": "just-one", "players": [{"account": "Ann"}] * 2}, "players[1]"),
        ("/v1/games", {"game": "just-one", "options": {"first_guesser": 7}}, "options.first_guesser"),
        ("/v1/games", {"game": "just-one", "cards": ["walrus", LONG]}, "cards[1]"),
        (
            "/v1/games",
            {"game": "just-one", "house_rules": {"known_words": [" "]}},
            "house_rules.known_words[0]",
        ),
        ("/v1/decks", {"cards": ["walrus"]}, "name"),
        ("/v1/decks", {"name": "Zoo"}, "cards"),
        ("/v1/decks", {"name": LONG, "cards": ["walrus"]}, "name"),
        ("/v1/decks", {"name": "Zoo", "description": LONG * 4, "cards": ["walrus"]}, "description"),
        ("/v1/decks", {"name": "Zoo", "cards": ["walrus", LONG]}, "cards[1]"),
    ],
)
def test_a_refusal_names_the_field_as_the_request_does(path, body, field, owner):
    refused = owner.post(path, json=body).json()
    assert (refused["status"], refused["field"]) == (422, field)


def test_a_card_in_a_file_is_named_by_its_line(owner):
    refused = owner.post("/v1/decks", files={"file": ("zoo.txt", f"walrus\n\n{LONG}")}).json()
    assert (refused["field"], refused["reason"]) == (
        "file",
        "has a card at line 3 that is longer than 80 characters.",
    )
