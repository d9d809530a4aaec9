import pytest

from clueref.errors import MalformedError
from tests.games.party import HOST, SPECTATOR, deja_clue, words


def tap(party, type):
    return party.send(party["cluegiver"], type)


def card(party):
    return party.see(party["cluegiver"])["card"]


def clear_round(party):
    tap(party, "start_turn")
    cards = []
    while party["phase"] == "turn":
        cards.append(card(party))
        tap(party, "got_it")
    return cards


@pytest.mark.parametrize(
    ("players", "mode", "scores"),
    [(2, "cooperative", []), (3, "individual", [1, 1, 0]), (4, "teams", [0, 1]), (24, "teams", [0, 1])],
)
def test_the_number_of_players_sets_the_mode_and_who_scores(players, mode, scores):
    party = deja_clue(players)
    tap(party, "start_turn")
    seen = tap(party, "got_it")
    assert (seen["mode"], seen["scores"], seen["cards_left"], seen["misses"]) == (mode, scores, 39, 0)


def test_forty_different_answers_are_needed_whatever_their_capitals_and_punctuation():
    cards = [*words(38), ("Ice-Cream",), ("ice cream!",)]
    with pytest.raises(MalformedError, match="40 different answers, and there are 39"):
        deja_clue(cards=cards)
    assert len(set(deja_clue(cards=[*cards, ("cone",)]).table.answers)) == 40


def test_the_same_forty_cards_are_reshuffled_for_each_of_three_rounds():
    party = deja_clue(cards=words(100))
    first, second, third = (clear_round(party) for _ in range(3))
    assert len(set(first)) == 40
    assert sorted(first) == sorted(second) == sorted(third)
    assert first != second != third
    assert party["result"] == {"scores": [40, 80], "misses": 0, "winners": [1, 3], "winning_teams": [1]}


def test_two_players_win_together():
    party = deja_clue(2)
    for _ in range(3):
        clear_round(party)
    assert party["result"] == {"scores": [], "misses": 0, "winners": [0, 1], "winning_teams": []}


def test_only_the_cluegiver_sees_the_card_and_only_during_the_turn():
    party = deja_clue(host_referees=True)
    assert "card" not in party.see(3)
    assert party.refusal(1, "start_turn") == "not-yours"
    party.send(3, "start_turn")
    assert party.refusal(1, "got_it") == "not-yours"
    for _ in ("turn", "last_guess"):
        assert [who for who in (0, 1, 2, 3, HOST, SPECTATOR) if "card" in party.see(who)] == [3]
        party.wait(30)


@pytest.mark.parametrize(
    ("round", "allowed", "other"), [(1, "fail", "skip"), (2, "skip", "fail"), (3, "skip", "fail")]
)
def test_fail_and_skip_send_the_card_to_the_back_and_the_turn_goes_on(round, allowed, other):
    party = deja_clue()
    for _ in range(1, round):
        clear_round(party)
    before = tap(party, "start_turn")
    assert party.refusal(before["cluegiver"], other) == "wrong-round"
    assert party.refusal(before["cluegiver"], "miss") == "wrong-phase"
    party.wait(5)
    after = tap(party, allowed)
    assert (after["misses"], after["seconds_left"]) == (1, 25)
    assert all(after[key] == before[key] for key in ("cluegiver", "deadline", "scores", "cards_left"))
    for _ in range(39):
        tap(party, "got_it")
    assert card(party) == before["card"]


@pytest.mark.parametrize(("options", "seconds"), [({}, 30), ({"turn_seconds": 45}, 45)])
def test_the_clock_ends_the_turn_without_moving_the_step(options, seconds):
    party = deja_clue(**options)
    before = tap(party, "start_turn")
    assert before["deadline"] == f"2027-01-15T08:00:{seconds}.000Z"
    party.wait(seconds - 0.5)
    assert party["phase"] == "turn"
    party.wait(0.5)
    assert (party["phase"], party["seconds_left"], party["step"]) == ("last_guess", 0, before["step"])
    assert party["version"] > before["version"]
    assert party.refusal(before["cluegiver"], "fail") == "wrong-phase"


@pytest.mark.parametrize(
    ("type", "left", "misses", "scores"), [("got_it", 39, 0, [0, 1]), ("miss", 40, 1, [0, 0])]
)
def test_at_zero_there_is_one_last_guess(type, left, misses, scores):
    party = deja_clue()
    last = tap(party, "start_turn")["card"]
    party.wait(31)
    seen = tap(party, type)
    assert (seen["phase"], seen["cards_left"], seen["misses"], seen["scores"]) == (
        "ready",
        left,
        misses,
        scores,
    )
    assert seen["cluegiver"] != 3
    assert (clear_round(party)[-1] == last) is (type == "miss")


def test_a_last_guess_that_clears_the_deck_ends_the_round():
    party = deja_clue()
    tap(party, "start_turn")
    for _ in range(39):
        tap(party, "got_it")
    party.wait(30)
    seen = tap(party, "got_it")
    assert (seen["round"], seen["cards_left"], seen["rule"]) == (2, 40, "Give one word only.")


@pytest.mark.parametrize(
    ("taps", "wait", "type"),
    [(0, 3, "got_it"), (0, 3, "fail"), (39, 3, "got_it"), (0, 30, "miss"), (39, 30, "got_it")],
)
def test_undo_takes_back_the_last_tap_even_one_that_ended_the_turn_or_round(taps, wait, type):
    party = deja_clue()
    tap(party, "start_turn")
    for _ in range(taps):
        tap(party, "got_it")
    party.wait(wait)
    before = party.see(3)
    party.send(3, type)
    assert party.refusal(1, "undo") == "not-yours"
    after = party.send(3, "undo")
    assert {key for key in before if before[key] != after[key]} <= {"version", "step", "actions"}
    assert after["step"] == before["step"] + 2
    assert party.refusal(3, "undo") == "nothing-to-undo"


def test_undo_gives_no_time_back_within_a_turn():
    party = deja_clue()
    tap(party, "start_turn")
    tap(party, "got_it")
    party.wait(30)
    assert tap(party, "undo")["phase"] == "last_guess"


def test_undo_ends_with_the_next_turn_and_with_the_game():
    party = deja_clue()
    clear_round(party)
    assert "undo" in party.see(party["cluegiver"])["actions"]
    assert "undo" not in tap(party, "start_turn")["actions"]
    while party["phase"] == "turn":
        tap(party, "got_it")
    clear_round(party)
    assert {party.refusal(seat, "undo") for seat in range(4)} == {"wrong-phase"}


def test_a_pause_stops_the_clock_and_the_taps():
    party = deja_clue()
    tap(party, "start_turn")
    party.wait(10)
    party.send(HOST, "pause")
    party.wait(600)
    assert [party[key] for key in ("phase", "paused", "deadline", "seconds_left")] == ["turn", True, None, 20]
    assert party.refusal(3, "got_it") == "paused"
    tap(party, "resume")
    party.wait(20)
    assert party["phase"] == "last_guess"


def test_a_skipped_cluegivers_turn_goes_to_the_next_at_no_cost():
    party = deja_clue(6)
    tap(party, "start_turn")
    seen = party.send(HOST, "skip_player", seat=3)
    assert [seen[key] for key in ("phase", "cluegiver", "misses", "cards_left")] == ["ready", 5, 0, 40]


def test_a_rematch_uses_the_unseen_cards_first():
    party = deja_clue(cards=words(70))
    seen, _, _ = (clear_round(party) for _ in range(3))
    party.send(HOST, "rematch")
    party.send(HOST, "start")
    assert [answer in seen for answer in clear_round(party)] == [False] * 30 + [True] * 10


def test_skipping_moves_the_step_only_if_the_cluegiver_changes():
    party = deja_clue(6)
    step = party["step"]
    assert party.send(HOST, "skip_player", seat=0)["step"] == step
    assert party.send(HOST, "skip_player", seat=party["cluegiver"])["step"] == step + 1
