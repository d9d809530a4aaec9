import pytest

from clueref.referee import HouseRules
from tests.games.party import HOST, just_one


def test_clues_are_secret_until_all_are_in():
    party = just_one()
    party.send(0, "choose", number=1)
    assert party.send(1, "write", clues=["soil"])["written"] == ["soil"]
    assert "soil" not in str([party.see(who) for who in (0, 2, HOST)])
    assert party["waiting_for"] == [2, 3, 4]


def test_only_writers_write_and_only_once():
    party = just_one()
    party.send(0, "choose", number=1)
    assert party.refusal(0, "write", clues=["soil"]) == "not-yours"
    party.send(1, "write", clues=["soil"])
    assert party.refusal(1, "write", clues=["spade"]) == "already-written"
    party.write("soil")
    assert party.refusal(1, "write", clues=["spade"]) == "wrong-phase"


@pytest.mark.parametrize(
    ("clue", "code"), [(" \u200b", "blank"), ("a" * 81, "too-long"), ("\ud800", "broken-text")]
)
def test_a_clue_that_the_referee_would_refuse_is_refused_at_once(clue, code):
    party = just_one()
    party.send(0, "choose", number=1)
    assert party.refusal(1, "write", clues=[clue]) == code


@pytest.mark.parametrize(
    ("target", "clues", "surviving"),
    [
        ("garden", ["flower", "flower", "soil", "gardener"], ["soil"]),
        ("garden", ["flower", "flower", "Flower", "soil"], ["soil"]),
        ("garden", ["leaf", "leaves", "soil", "flower"], ["soil", "flower"]),
        ("circus", ["elephant", "elefant", "actor", "actress"], []),
        ("sea", ["see", "sea", "mer", "blorfle"], []),
        ("movie", ["New York", "007", "NASA", "yellow fruit"], ["New York", "007", "NASA"]),
    ],
)
def test_duplicates_and_invalid_clues_never_reach_the_guesser(target, clues, surviving):
    party = just_one(target=target)
    party.write(*clues)
    assert [clue["text"] for clue in party.see(1)["clues"] if not clue["hidden"]] == surviving
    assert party.see(0)["clues"] == []
    party.send(1, "reveal")
    assert party.see(0)["clues"] == surviving if surviving else party["outcome"] == "cancelled"


def test_the_tables_house_rules_reach_the_referee():
    party = just_one(house_rules=HouseRules(homophones_cancel=True, known_words=("blorfle",)))
    party.write("knight", "night", "blorfle")
    assert party.hidden() == [True, True, False, False]


@pytest.mark.parametrize(
    ("review", "clues", "phase"),
    [
        ("always", [], "review"),
        ("doubtful", [], "guess"),
        ("doubtful", ["knight", "night"], "review"),
        ("never", ["knight", "night"], "guess"),
        ("never", ["soil"] * 4, "recap"),
    ],
)
def test_the_review_option_says_when_the_game_stops_for_the_writers(review, clues, phase):
    party = just_one(target="garden", review=review)
    party.write(*clues)
    assert party["phase"] == phase


def test_a_skipped_writer_is_not_waited_for_and_their_clue_is_dropped():
    party = just_one()
    party.send(0, "choose", number=1)
    for seat, clue in ((1, "soil"), (2, "soil"), (3, "hose")):
        party.send(seat, "write", clues=[clue])
    party.send(HOST, "skip_player", seat=1)
    party.send(HOST, "skip_player", seat=4)
    assert party.send(2, "reveal")["phase"] == "guess"
    assert party["clues"] == ["soil", "hose"]
