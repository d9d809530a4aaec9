import pytest

from clueref.errors import RefusedError
from clueref.games.lobby import take_seat
from tests.games.party import HOST, deja_clue, just_one, wagering_words


@pytest.mark.parametrize(
    ("game", "fewest", "most"), [(just_one, 3, 7), (wagering_words, 3, 12), (deja_clue, 2, 24)]
)
def test_each_game_has_its_number_of_players(game, fewest, most):
    party = game(fewest - 1, start=False, first_guesser=None)
    assert party.refusal(HOST, "start") == "too-few-players"
    for seat in range(fewest - 1, most):
        take_seat(party.table, f"Guest {seat}")
        assert "start" in party.see(HOST)["actions"]
    with pytest.raises(RefusedError, match=f"{most} players at most"):
        take_seat(party.table, "One more")


@pytest.mark.parametrize(
    ("name", "code"), [("player 0!", "name-taken"), (" ", "blank"), ("n" * 41, "too-long")]
)
def test_a_name_must_tell_its_player_apart(name, code):
    with pytest.raises(RefusedError) as refused:
        take_seat(just_one(start=False).table, name)
    assert refused.value.code == code


def test_teams_are_even_unless_set_and_a_newcomer_joins_the_smallest():
    party = deja_clue(5, start=False)
    assert party["teams"] == [[0, 2, 4], [1, 3]]
    party.send(HOST, "set_teams", teams=[[0, 1], [2, 3, 4]])
    take_seat(party.table, "Late")
    assert party.send(HOST, "start")["teams"] == [[0, 1, 5], [2, 3, 4]]


@pytest.mark.parametrize(
    "teams", [[], [[0, 1, 2, 3]], [[0], [1, 2, 3]], [[0, 1], [1, 2]], [[0, 1], [2, 4]], [[0, 1], [2, 3, 3]]]
)
def test_teams_are_two_or_more_of_two_or_more_with_everyone_in_one(teams):
    assert deja_clue(start=False).refusal(HOST, "set_teams", teams=teams) == "bad-teams"


def test_removing_a_player_moves_the_later_seats_up():
    party = deja_clue(5, start=False, teams=[[0, 1, 2], [3, 4]], first_guesser=4)
    seen = party.send(HOST, "remove", seat=1)
    assert [player["name"][-1] for player in seen["players"]] == ["0", "2", "3", "4"]
    assert (seen["teams"], seen["options"]["first_guesser"]) == ([[0, 1], [2, 3]], 3)
    assert party.refusal(HOST, "remove", seat=4) == "no-such-seat"
    seen = party.send(HOST, "remove", seat=3)
    assert (seen["teams"], seen["options"]["first_guesser"]) == ([], None)
    party.send(HOST, "start")
    assert party.refusal(HOST, "remove", seat=0) == "wrong-phase"


def test_a_taken_name_is_quoted_as_its_player_wrote_it():
    table = just_one(start=False).table
    take_seat(table, "Zoë")
    with pytest.raises(RefusedError, match="called Zoë"):
        take_seat(table, "zoe")
