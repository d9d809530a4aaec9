import pytest

from cluelex import Relation
from clueref.referee import HouseRules
from tests.games.party import HOST, SPECTATOR, just_one, wagering_words


@pytest.fixture
def party():
    party = just_one(target="garden")
    party.reveal("flower", "flower", "soil", "shed")
    return party


@pytest.mark.parametrize(
    ("text", "outcome"), [("GARDEN ", "right"), ("gardn", "right"), ("gardens", "wrong"), ("yard", "wrong")]
)
def test_an_answer_must_name_the_target(party, text, outcome):
    assert party.guess(text)["outcome"] == outcome


def test_a_lenient_table_takes_an_inflection():
    party = just_one(
        target="garden", house_rules=HouseRules(accept_guess=(Relation.SAME, Relation.INFLECTION))
    )
    party.reveal()
    assert party.guess("gardens")["outcome"] == "right"


@pytest.mark.parametrize("who", [0, 1, HOST, SPECTATOR])
def test_the_recap_shows_everyone_the_target_and_all_the_clues(party, who):
    party.send(0, "pass")
    seen = party.see(who)
    assert (seen["target"], seen["outcome"]) == ("garden", "pass")
    assert [clue["text"] for clue in seen["clues"]] == ["flower", "flower", "soil", "shed"]


def test_the_score_waits_for_next_which_any_player_sends(party):
    assert party.guess()["score"] == 0
    assert party.refusal(HOST, "next") == party.refusal(SPECTATOR, "next") == "not-yours"
    assert party.send(0, "next")["score"] == 1


def test_after_a_close_guess_a_writer_moves_on(party):
    party.guess("gardens")
    assert party.refusal(0, "next") == "not-yours"
    assert party.send(1, "next")["cards_left"] == 10


@pytest.mark.parametrize(
    ("text", "right", "score", "left"), [("gardens", True, 1, 11), ("gardn", False, 0, 10)]
)
def test_a_writer_may_overrule_either_way(party, text, right, score, left):
    party.guess(text)
    assert party.refusal(0, "overrule", guess=0, right=right) == "not-yours"
    assert party.refusal(1, "overrule", guess=1, right=right) == "no-such-guess"
    assert party.send(1, "overrule", guess=0, right=right)["guesses"][0]["overruled"]
    seen = party.send(0, "next")
    assert (seen["score"], seen["cards_left"]) == (score, left)


def test_a_pass_cannot_be_overruled(party):
    party.send(0, "pass")
    assert party.refusal(1, "overrule", guess=0, right=True) == "no-guess"


def test_until_the_recap_the_guesser_cannot_tell_close_from_wrong():
    seen = []
    for text in ("gardens", "teapot"):
        party = wagering_words(target="garden")
        party.reveal()
        seen.append({**party.guess(text), "id": None})
        assert seen[-1].pop("guesses") == [{"text": text, "right": False}]
    assert seen[0] == seen[1]


def test_a_gambler_can_accept_an_earlier_close_guess():
    party = wagering_words(target="garden")
    party.reveal()
    party.guess("gardens")
    party.guess("teapot")
    assert [guess["verdict"] for guess in party.see(1)["guesses"]] == ["close", "wrong"]
    assert party.send(1, "overrule", guess=0, right=True)["outcome"] == "right"


def test_a_guess_can_be_named_by_its_text():
    party = wagering_words(target="garden")
    party.reveal()
    party.guess("gardens")
    party.guess("teapot")
    assert party.refusal(1, "overrule", guess="kettle", right=True) == "no-such-guess"
    seen = party.send(1, "overrule", guess="gardens", right=True)
    assert [guess["right"] for guess in seen["guesses"]] == [True, False]
