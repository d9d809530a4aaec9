import pytest

from tests.games.party import HOST, SPECTATOR, fives, just_one


@pytest.mark.parametrize("number", [1, 2, 3, 4, 5])
def test_the_number_names_the_target(number):
    party = just_one()
    assert party.refusal(1, "choose", number=number) == "not-yours"
    assert "target" not in party.send(0, "choose", number=number)
    assert party.see(1)["target"] == party.table.drawn[0][number - 1]


def test_a_writer_may_ask_for_another_number_until_a_clue_is_in():
    party = just_one()
    party.send(0, "choose", number=2)
    assert party.refusal(0, "ask_another") == "not-yours"
    party.send(1, "ask_another")
    assert (party["phase"], party["numbers"], party["cards_left"]) == ("choose", [1, 3, 4, 5], 12)
    assert party.refusal(0, "choose", number=2) == "number-used"
    party.send(0, "choose", number=3)
    party.send(1, "write", clues=["soil"])
    assert party.refusal(2, "ask_another") == "clue-is-in"


def test_declining_all_five_words_offers_them_again():
    party = just_one()
    for number in range(1, 6):
        party.send(0, "choose", number=number)
        party.send(1, "ask_another")
    assert party["numbers"] == [1, 2, 3, 4, 5]


def test_a_writers_two_clues_must_differ_and_are_hidden_if_they_match():
    party = just_one(3)
    party.send(0, "choose", number=1)
    assert party.refusal(1, "write", clues=["Ice-Cream", "ice cream"]) == "same-clues"
    party.write(["leaf", "leaves"], ["soil", "flower"])
    assert party.hidden() == [True, True, False, False]


def test_the_guesser_has_one_answer():
    party = just_one()
    party.reveal()
    assert party.refusal(1, "guess", text="teapot") == party.refusal(1, "pass") == "not-yours"
    assert party.guess("teapot")["outcome"] == "wrong"
    assert party.refusal(0, "guess", text=party["target"]) == "wrong-phase"


@pytest.mark.parametrize("who", [0, 1])
@pytest.mark.parametrize("reach", ["write", "reveal"])
def test_a_leaked_card_is_replaced_by_an_unused_one_at_no_cost(who, reach):
    party = just_one()
    party.play_round()
    getattr(party, reach)()
    dealt = {*party.table.drawn, *party.table.pile}
    seen = party.send(who, "leaked")
    assert [seen[key] for key in ("phase", "guesser", "round", "score", "cards_left")] == [
        "choose",
        1,
        2,
        1,
        11,
    ]
    assert party.table.drawn[-1] not in dealt
    assert party.see(2)["clues"] == []


def test_a_leak_needs_a_player_an_unused_card_and_no_guess_yet():
    party = just_one(cards=fives(15))
    assert party.refusal(HOST, "leaked") == party.refusal(SPECTATOR, "leaked") == "not-yours"
    party.reveal()
    party.guess()
    assert party.refusal(1, "leaked") == "wrong-phase"
    party.send(1, "next")
    party.send(1, "leaked")
    party.send(1, "leaked")
    assert len({*party.table.drawn, *party.table.pile}) == 15
    assert party.refusal(1, "leaked") == "no-unused-card"


def test_a_skipped_guessers_round_is_dealt_again_at_no_cost():
    party = just_one()
    party.write()
    card = party.table.drawn[-1]
    seen = party.send(HOST, "skip_player", seat=0)
    assert [seen[key] for key in ("phase", "guesser", "round", "cards_left")] == ["choose", 1, 1, 12]
    assert party.table.drawn[-1] != card


def test_with_no_unused_card_the_next_guesser_cannot_choose_a_word_they_saw():
    party = just_one(cards=fives(13))
    party.send(0, "choose", number=4)
    party.send(HOST, "skip_player", seat=0)
    assert (party["guesser"], party["numbers"]) == (1, [1, 2, 3, 5])
    for number in (1, 2, 3, 5):
        party.send(1, "choose", number=number)
        party.send(2, "ask_another")
    assert party["numbers"] == [1, 2, 3, 5]
    assert party.refusal(HOST, "skip_player", seat=1) == "no-unused-card"


def test_a_guesser_skipped_in_the_recap_keeps_the_outcome():
    party = just_one()
    party.reveal()
    party.guess()
    party.send(HOST, "skip_player", seat=0)
    assert party.send(1, "next")["score"] == 1


def rescue_after_a_close_guess():
    party = just_one(target="garden", rescue=True)
    party.reveal()
    party.guess("gardens")
    party.reveal()
    return party


def test_in_a_rescues_recap_only_the_second_guess_can_be_overruled():
    party = rescue_after_a_close_guess()
    party.guess("gardening")
    assert party.refusal(1, "overrule", guess=0, right=True) == "clue-is-in"
    assert party.send(1, "overrule", guess=1, right=True)["outcome"] == "right"


def test_a_rescue_that_ends_in_a_pass_leaves_nothing_to_overrule():
    party = rescue_after_a_close_guess()
    party.send(0, "pass")
    assert party.refusal(1, "overrule", right=True) == "clue-is-in"
