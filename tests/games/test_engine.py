import pytest

from clueref.errors import MalformedError
from tests.games.party import HOST, deja_clue, just_one, wagering_words


@pytest.mark.parametrize("game", [just_one, wagering_words, deja_clue])
def test_a_seed_fixes_the_shuffle_and_without_one_it_differs(game):
    assert game(seed=7).box == game(seed=7).box != game(seed=8).box
    assert game(seed=None).box != game(seed=None).box


@pytest.mark.parametrize(
    "settings",
    [
        {"players": 8},
        {"first_guesser": 5},
        {"teams": [[0, 1], [2, 3, 4]]},
    ],
)
def test_a_table_that_could_not_play_is_not_opened(settings):
    with pytest.raises(MalformedError):
        just_one(**settings)


def test_writers_hand_in_at_one_step_and_a_new_phase_makes_it_stale():
    party = just_one()
    step = party.send(0, "choose", number=1, step=party["step"])["step"]
    for seat, clue in enumerate(["soil", "hose", "shed", "lawn"], 1):
        party.send(seat, "write", clues=[clue], step=step)
    assert party.refusal(1, "reveal", step=step) == "stale-step"


def test_a_guess_moves_the_step_so_that_a_double_tap_costs_one():
    party = wagering_words()
    party.reveal()
    step = party["step"]
    party.send(0, "guess", text="teapot", step=step)
    assert party.refusal(0, "guess", text="teapot", step=step) == "stale-step"


def test_a_new_deal_in_the_same_phase_moves_the_step():
    party = just_one()
    step = party["step"]
    party.send(1, "leaked", step=step)
    assert party.refusal(2, "leaked", step=step) == "stale-step"


def test_a_refusal_tells_not_yours_from_not_now_from_never():
    party = just_one()
    assert party.refusal(HOST, "guess", text="a") == party.refusal(1, "choose", number=1) == "not-yours"
    assert party.refusal(1, "guess", text="a") == "wrong-phase"
    assert party.refusal(0, "got_it") == "unknown-action"
