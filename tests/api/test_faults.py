import pytest


@pytest.mark.parametrize(
    ("fields", "detail"),
    [
        ({"seed": 1.5}, "seed: Input should be a whole number or text."),
        ({"seed": "s" * 201}, "seed: String should have at most 200 characters."),
        ({"players": ["Ann", 7]}, "players[1]: Input should be text or an object."),
        ({"players": [{"name": "Ann"}]}, "players[0].account: Field required."),
        ({"cards": [7]}, "cards[0]: Input should be text or a list."),
        ({"cards": [["one", 2]]}, "cards[0][1]: Input should be a valid string."),
        ({"Seed": 1, "int": 2}, "Seed: Extra inputs are not permitted. int: Extra inputs are not permitted."),
    ],
)
def test_a_field_that_can_be_of_several_kinds_gets_one_plain_sentence(client, fields, detail):
    assert client.post("/v1/games", json={"game": "just-one", **fields}).json()["detail"] == detail
