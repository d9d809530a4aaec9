import pytest

from clueref.errors import MalformedError
from clueref.games.wagering_words import rank_of, suit_of, wager_of
from tests.games.party import CLUES, HOST, wagering_words, words


def stake(party, seat, rank):
    """Wager a card of this rank, first put into the hand."""
    party.table.hands[seat][0] = card = seat * 10 + rank - 1
    return party.send(seat, "wager", card=card)


def test_there_are_eighty_cards_in_eight_suits():
    assert len({(suit_of(card), rank_of(card)) for card in range(80)}) == 80
    assert {rank_of(card) for card in range(80)} == set(range(1, 11))
    with pytest.raises(MalformedError, match="80 words, and there are 79"):
        wagering_words(cards=words(79))


def test_a_wager_is_a_third_of_the_rank_and_at_least_one():
    assert [wager_of(card) for card in range(10)] == [1, 1, 1, 1, 1, 2, 2, 2, 3, 3]


def test_everyone_draws_three_cards_and_the_gamblers_see_the_word():
    party = wagering_words(12)
    hands = [party.see(seat)["hand"] for seat in range(12)]
    assert len({card["id"] for hand in hands for card in hand}) == 36
    assert [("target" in party.see(seat)) for seat in range(12)] == [False] + [True] * 11
    assert "hand" not in party.see(HOST)


def test_a_gambler_wagers_one_card_from_their_own_hand_before_writing():
    party = wagering_words()
    hands = [list(hand) for hand in party.table.hands]
    assert party.refusal(1, "write", clues=["soil"]) == "no-wager"
    assert party.refusal(0, "wager", card=hands[0][0]) == "not-yours"
    assert party.refusal(1, "wager", card=hands[2][0]) == "not-in-hand"
    assert len(party.send(1, "wager", card=hands[1][0])["hand"]) == 2
    assert party.refusal(1, "wager", card=hands[1][1]) == "already-wagered"


@pytest.mark.parametrize(("rank", "most"), [(2, 1), (8, 2), (10, 3)])
def test_the_wager_is_the_most_clues_that_a_gambler_may_write(rank, most):
    party = wagering_words()
    assert stake(party, 1, rank)["wagers"] == [None, most, None]
    assert (
        party.refusal(1, "write", clues=CLUES[: most + 1])
        == party.refusal(1, "write", clues=[])
        == "clue-count"
    )
    assert party.send(1, "write", clues=CLUES[:most])["written"] == CLUES[:most]


def test_duplicates_and_other_spellings_of_the_word_are_discarded():
    party = wagering_words(9, target="doughnut")
    party.reveal("donut", "color", "colour", "run", "running", "royal", "royalty", "sugar")
    assert party.see(0)["clues"] == ["sugar"]


def test_the_guesser_guesses_even_with_no_clue_and_cannot_pass():
    party = wagering_words()
    party.reveal("soil", "soil")
    assert (party["phase"], party["clues"]) == ("guess", [])
    assert party.refusal(0, "pass") == "unknown-action"


@pytest.mark.parametrize(("third", "scores"), [(None, [0, 3, 1]), ("teapot", [0, -3, -1])])
def test_gamblers_win_or_lose_their_whole_wager_on_three_guesses(third, scores):
    party = wagering_words()
    stake(party, 1, 9)
    stake(party, 2, 5)
    party.reveal()
    assert [party.guess("teapot")["guesses_left"] for _ in range(2)] == [2, 1]
    assert "score_changes" not in party.see(1)
    assert party.guess(third)["phase"] == "recap"
    assert (party["scores"], party["score_changes"]) == ([0, 0, 0], scores)
    assert party.send(0, "next")["scores"] == scores
    assert party.recaps[0].wagers == [None, 3, 1]


def test_an_overrule_turns_the_score_changes_round():
    party = wagering_words()
    stake(party, 1, 9)
    stake(party, 2, 5)
    party.reveal()
    party.guess()
    assert party.send(1, "overrule", right=False)["score_changes"] == [0, -3, -1]


def test_used_cards_are_discarded_and_only_an_empty_hand_is_redrawn():
    party, sizes = wagering_words(5), []
    for _ in range(4):
        party.play_round()
        sizes.append(len(party.see(4)["hand"]))
    assert sizes == [2, 1, 3, 2]
    assert len(party.table.discards) == 4 * 5


@pytest.mark.parametrize("circles", [1, 2])
def test_everyone_guesses_once_a_circle_and_the_highest_score_wins(circles):
    party, guessers = wagering_words(4, circles=circles, first_guesser=2), []
    while party["phase"] != "over":
        guessers.append(party["guesser"])
        party.play_round()
    assert guessers == [2, 3, 0, 1] * circles
    scores, winners = party["result"]["scores"], party["result"]["winners"]
    assert {scores[seat] for seat in winners} == {max(scores)}


def test_a_tie_is_a_shared_win():
    party = wagering_words()
    for outcome in ("right", "right", "wrong"):
        for seat in party["waiting_for"]:
            stake(party, seat, 1)
        party.play_round(outcome)
    assert party["result"] == {"scores": [0, 0, 2], "winners": [2]}
    party.table.scores[0] = 2
    assert party["result"]["winners"] == [0, 2]


def test_the_discards_are_reshuffled_and_no_target_returns_while_another_is_left():
    party = wagering_words(12, circles=3)
    while party["phase"] != "over":
        party.play_round()
    assert len({recap.target for recap in party.recaps}) == 36


def test_a_rematch_plays_the_unseen_words_first():
    party = wagering_words(circles=10)
    for _ in range(2):
        while party["phase"] != "over":
            party.play_round()
        party.send(HOST, "rematch")
        party.send(HOST, "start")
    assert len({recap.target for recap in party.recaps}) == 60


def test_a_skipped_gamblers_wager_goes_back_to_their_hand():
    party = wagering_words(4)
    party.send(1, "wager", card=party.table.hands[1][0])
    party.send(HOST, "skip_player", seat=1)
    assert party.play_round("wrong")["scores"][1] == 0
    assert len(party.see(1)["hand"]) == 3


def test_a_skipped_guessers_round_is_dealt_again_and_their_turn_waits_for_them():
    party = wagering_words(4)
    party.reveal()
    target = party.see(1)["target"]
    party.send(HOST, "skip_player", seat=0)
    seen = party.see(2)
    assert (seen["guesser"], seen["round"], seen["scores"], len(seen["hand"])) == (1, 1, [0] * 4, 3)
    assert seen["target"] != target
    party.send(0, "rejoin")
    while party["phase"] != "over":
        party.play_round()
    assert [recap.guesser for recap in party.recaps] == [1, 2, 3, 0]
