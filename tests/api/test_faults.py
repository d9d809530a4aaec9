import pytest


@pytest.mark.parametrize(
    ("fields", "detail"),
    [
        ({"seed": 1.5}, "seed should be a whole number or text."),
        ({"seed": "s" * 201}, "seed should have at most 200 characters."),
        ({"players": ["Ann", 7]}, "players[1] should be text or an object."),
        ({"players": [{"name": "Ann"}]}, "players[0].account is missing."),
        ({"cards": [7]}, "cards[0] should be text or a list."),
        ({"cards": [["one", 2]]}, "cards[0][1] should be a valid string."),
        ({"Seed": 1, "int": 2}, "Seed is not a known field. int is not a known field."),
    ],
)
def test_a_field_that_can_be_of_several_kinds_gets_one_plain_sentence(client, fields, detail):
    assert client.post("/v1/games", json={"game": "just-one", **fields}).json()["detail"] == detail


@pytest.mark.parametrize(
    ("path", "body", "field", "reason"),
    [
        ("check", {"clues": ["soil", " "]}, "clues[1]", "is blank: it has no visible character."),
        ("check", {"clues": ["soil", 7, 8]}, "clues[1]", "should be a valid string."),
        (
            "check/batch",
            {"rounds": [{"clues": ["x" * 81]}]},
            "rounds[0].clues[0]",
            "is longer than 80 characters.",
        ),
        ("tokens", {"name": "Ann"}, "password", "is missing."),
    ],
)
def test_the_first_field_at_fault_is_given_apart_from_its_reason(client, path, body, field, reason):
    problem = client.post(f"/v1/{path}", json=body).json()
    assert (problem["field"], problem["reason"]) == (field, reason)
    assert problem["detail"].startswith(f"{field} {reason}")
