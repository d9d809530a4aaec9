from itertools import pairwise, permutations

import pytest

from clueref.games.rotation import Rotation


def turns(rotation, count, present):
    rotation.pass_over_absent(present)
    for _ in range(count):
        yield rotation.cluegiver, *rotation.guessers
        rotation.advance(present)


def test_two_players_take_turns():
    assert list(turns(Rotation.of(2, [], 1), 3, [0, 1])) == [(0, 1), (1, 0), (0, 1)]


@pytest.mark.parametrize("first_guesser", [0, 1, 2])
def test_three_players_go_through_all_six_pairs_and_both_roles_change_each_turn(first_guesser):
    pairs = list(turns(Rotation.of(3, [], first_guesser), 7, [0, 1, 2]))
    assert pairs[0][1] == first_guesser
    assert sorted(pairs[:6]) == list(permutations(range(3), 2))
    assert all(a[0] != b[0] and a[1] != b[1] for a, b in pairwise(pairs))


def test_teams_take_turns_and_each_rotates_its_cluegiver():
    rotation = Rotation.of(5, [[0, 1, 2], [3, 4]], 1)
    assert list(turns(rotation, 7, range(5))) == [
        (0, 1, 2),
        (3, 4),
        (1, 0, 2),
        (4, 3),
        (2, 0, 1),
        (3, 4),
        (0, 1, 2),
    ]


def test_an_absent_player_is_passed_over():
    assert set(turns(Rotation.of(3, [], 0), 6, [0, 2])) == {(0, 2), (2, 0)}


def test_a_team_with_nobody_to_guess_is_passed_over():
    assert set(turns(Rotation.of(4, [[0, 1], [2, 3]], 1), 4, [1, 2, 3])) == {(2, 3), (3, 2)}


def test_somebody_gives_clues_even_if_no_line_up_is_whole():
    assert list(turns(Rotation.of(2, [], 1), 2, [1])) == [(1, 0), (1, 0)]
