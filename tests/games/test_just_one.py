import pytest

from clueref.errors import MalformedError
from tests.games.party import HOST, fives, just_one, words


def test_thirteen_cards_are_drawn_at_random_and_the_first_is_in_play():
    party = just_one(cards=fives(110))
    assert (party["phase"], party["round"], party["cards_left"], party["score"]) == ("choose", 1, 12, 0)
    assert len({*party.table.pile, *party.table.drawn}) == 13
    assert party.table.pile != just_one(cards=fives(110), seed=2).table.pile


def test_a_flat_list_is_dealt_into_fives():
    cards = just_one(cards=words(69)).box.cards
    assert [len(card) for card in cards] == [5] * 13
    assert len({word for card in cards for word in card}) == 65


@pytest.mark.parametrize(
    ("cards", "code"),
    [(fives(12), "too-few-cards"), (words(64), "too-few-cards"), ([*fives(13), ("a", "b")], "card-size")],
)
def test_cards_that_make_no_deck_are_refused(cards, code):
    with pytest.raises(MalformedError) as refused:
        just_one(cards=cards)
    assert refused.value.code == code


def test_the_first_guesser_is_drawn_unless_named():
    assert {just_one(seed=seed, first_guesser=None)["guesser"] for seed in range(40)} == {0, 1, 2, 3, 4}
    assert just_one(first_guesser=3)["guesser"] == 3


@pytest.mark.parametrize(("players", "each"), [(3, 2), (4, 2), (5, 1), (7, 1)])
def test_writers_give_two_clues_at_a_table_of_three_or_four(players, each):
    party = just_one(players)
    party.send(0, "choose", number=1)
    assert party["clues_each"] == each
    assert party.refusal(1, "write", clues=["soil", "flower"][: 3 - each]) == "clue-count"
    party.write()
    assert len(party.hidden()) == each * (players - 1)


def test_the_deck_ends_the_game_and_the_guesser_moves_left():
    party, guessers = just_one(), []
    while party["phase"] != "over":
        guessers.append(party["guesser"])
        party.play_round()
    assert guessers == [0, 1, 2, 3, 4, 0, 1, 2, 3, 4, 0, 1, 2]
    assert party["result"] == {"score": 13, "rating": "Flawless: thirteen cards, one mind.", "rescue": False}
    assert [recap.round for recap in party.recaps] == list(range(1, 14))


@pytest.mark.parametrize(
    ("outcome", "score", "left", "lost"), [("right", 1, 11, 0), ("pass", 0, 11, 1), ("wrong", 0, 10, 2)]
)
def test_a_pass_loses_the_card_and_a_wrong_answer_another_too(outcome, score, left, lost):
    seen = just_one().play_round(outcome)
    assert (seen["score"], seen["cards_left"], seen["cards_lost"]) == (score, left, lost)


def test_the_extra_card_is_the_top_one_and_is_never_played():
    party = just_one()
    second = party.table.pile[1]
    party.play_round("wrong")
    assert party.table.drawn[1:] == [second]


def test_with_no_clue_left_the_card_is_lost_without_a_guess():
    party = just_one()
    party.reveal("flower", "flower", "soil", "soil")
    assert (party["phase"], party["outcome"]) == ("recap", "cancelled")
    assert party.refusal(0, "guess", text="garden") == "wrong-phase"
    assert party.send(0, "next")["cards_left"] == 11


@pytest.mark.parametrize(
    ("won", "last", "score"), [(4, "wrong", 3), (4, "pass", 4), (4, "cancelled", 4), (0, "wrong", 0)]
)
def test_a_wrong_answer_on_the_last_card_gives_a_won_card_back(won, last, score):
    party = just_one()
    for outcome in ["right"] * won + ["pass"] * (12 - won):
        party.play_round(outcome)
    if last == "cancelled":
        party.reveal(*["flower"] * 4)
        party.send(0, "next")
    else:
        party.play_round(last)
    assert party["result"]["score"] == score


def test_a_wrong_answer_that_takes_the_last_card_costs_no_won_card():
    party = just_one()
    for _ in range(11):
        party.play_round()
    assert party.play_round("wrong")["result"]["score"] == 11


def test_a_rescue_follows_any_first_failure_with_no_recap():
    for fail in (lambda p: p.guess("teapot"), lambda p: p.send(0, "pass")):
        party = just_one(target="garden", rescue=True)
        party.reveal("flower", "flower", "soil", "shed")
        seen = fail(party)
        assert (seen["phase"], seen["rescuing"], seen["clues"]) == ("write", True, [])
        assert "flower" not in str(seen)
        assert "garden" not in str(seen)
    party = just_one(target="garden", rescue=True)
    party.reveal(*["flower"] * 4)
    assert (party["phase"], party["waiting_for"], party.see(1)["target"]) == ("write", [1, 2, 3, 4], "garden")
    assert party.refusal(1, "ask_another") == "clue-is-in"


def test_a_rescue_bans_every_earlier_clue_and_its_family_and_cancels_as_usual():
    party = just_one(6, target="garden", rescue=True)
    party.reveal("flower", "flower", "farm", "shed", "lawn")
    party.send(0, "pass")
    party.write("flowers", "farmer", "hose", "hose", "gnome")
    reasons = [clue["reason"] for clue in party.see(1)["clues"]]
    assert reasons == ["repeat", "repeat", "duplicate", "duplicate", None]


@pytest.mark.parametrize(("second", "score"), [("right", 1), ("wrong", 0), ("pass", 0)])
def test_there_is_one_rescue_and_it_costs_no_extra_card(second, score):
    party = just_one(rescue=True)
    party.reveal()
    party.guess("teapot")
    seen = party.play_round(second)
    assert (seen["score"], seen["cards_left"], seen["guesser"], seen["rescuing"]) == (score, 11, 1, False)


def test_a_rescue_game_takes_no_won_card_back_and_is_marked():
    party = just_one(rescue=True)
    for _ in range(12):
        party.play_round()
    party.reveal()
    party.guess("teapot")
    result = party.play_round("wrong")["result"]
    assert (result["score"], result["rescue"]) == (12, True)


def test_a_first_guess_can_be_overruled_until_a_rescue_clue_is_in():
    party = just_one(target="garden", rescue=True)
    party.reveal("soil")
    party.guess("gardens")
    seen = party.send(1, "overrule", guess=0, right=True)
    assert (seen["phase"], seen["outcome"], seen["clues"][0]["text"]) == ("recap", "right", "soil")
    party.send(1, "next")
    party.reveal()
    party.guess("gardens")
    party.send(2, "write", clues=["soil"])
    assert party.refusal(3, "overrule", guess=0, right=True) == "clue-is-in"


def test_a_rematch_deals_the_unseen_cards_first():
    party = just_one(cards=fives(15))
    while party["phase"] != "over":
        party.play_round("wrong")
    seen = set(party.table.drawn)
    party.send(HOST, "rematch")
    party.send(HOST, "start")
    dealt = party.table.drawn + party.table.pile
    assert [card in seen for card in dealt] == [False] * 8 + [True] * 5
