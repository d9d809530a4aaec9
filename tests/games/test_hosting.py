import pytest

from tests.games.party import HOST, SPECTATOR, just_one


@pytest.mark.parametrize("who", [0, SPECTATOR])
def test_only_the_host_hosts(who):
    party = just_one(start=False)
    assert {party.refusal(who, type) for type in ("start", "rematch")} == {"not-yours"}
    assert {party.refusal(who, type, seat=1) for type in ("remove", "reissue", "skip_player")} == {
        "not-yours"
    }


def test_a_skipped_player_is_passed_over_until_they_next_act():
    party = just_one()
    party.send(HOST, "skip_player", seat=1)
    assert party.refusal(HOST, "skip_player", seat=1) == "already-skipped"
    assert party.play_round()["guesser"] == 2
    party.send(2, "choose", number=1)
    assert party["waiting_for"] == [0, 3, 4]
    assert party.refusal(1, "write", clues=[]) == "clue-count"
    assert party.send(1, "write", clues=["soil"])["players"][1]["skipped"] is False


def test_a_skipped_player_with_nothing_to_do_can_rejoin():
    party = just_one()
    assert party.refusal(1, "rejoin") == "not-skipped"
    party.send(HOST, "skip_player", seat=1)
    party.send(1, "rejoin")
    assert party.play_round()["guesser"] == 1


def test_a_guesser_and_a_writer_must_remain():
    party = just_one(3)
    party.send(HOST, "skip_player", seat=2)
    assert party.refusal(HOST, "skip_player", seat=1) == "too-few-players"
    assert party.play_round()["score"] == 1


def test_a_rematch_is_a_clean_lobby_with_the_same_seats():
    party = just_one(start=False)
    before = party.see(1)
    party.send(HOST, "start")
    party.send(HOST, "skip_player", seat=4)
    assert party.refusal(HOST, "rematch") == "wrong-phase"
    while party["phase"] != "over":
        party.play_round()
    party.send(HOST, "rematch")
    after = party.see(1)
    assert {key for key in before | after if before[key] != after[key]} == {"match", "version", "step"}
