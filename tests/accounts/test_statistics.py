import pytest

from tests.accounts.people import numbered, play_clues, play_deja_clue

pytestmark = pytest.mark.databases("sqlite", "postgresql")

GUESTS = ["Cy", "Di", "Ed", "Flo"]


def fields(entry, names):
    return [entry[name] for name in names.split()]


def test_a_new_account_has_played_nothing(owner):
    assert owner.see("/v1/me/stats") == {"played": 0, "games": []}


def test_just_one_keeps_rescue_games_apart_and_a_seed_sets_no_record(owner):
    def host(**body):
        return owner.host("just-one", [owner.seat, *GUESTS], cards=numbered(65), **body)

    # Ann guesses in rounds 1, 6 and 11. A wrong guess costs two cards, so the game has 12 rounds.
    play_clues(host(), missed={1}, echoes={2, 3})
    play_clues(host(seed=7))
    play_clues(host(options={"rescue": True}))
    standard, rescue = owner.statistics
    assert standard == {
        "game": "just-one", "rescue": False, "played": 2, "wins": None, "best_score": 11, "mean_score": 12,
        "misses": 1, "fewest_misses": 1, "clues_written": 19, "clues_survived": 17, "share_survived": 17 / 19,
    }  # fmt: skip
    assert fields(rescue, "rescue played best_score") == [True, 1, 13]


def test_wagering_words_gives_each_their_own_score_even_below_zero(owner, friend):
    remote = owner.host(
        "wagering-words", [owner.seat, friend.seat, "Cy"], cards=numbered(80), options={"rescue": True}
    )
    scores = play_clues(remote, missed={2, 3})["scores"]
    assert scores[0] < 0
    for seat, person in enumerate((owner, friend)):
        (entry,) = person.statistics
        assert fields(entry, "rescue best_score mean_score wins misses clues_written") == [
            False, scores[seat], scores[seat], scores[seat] == max(scores), seat, 2,
        ]  # fmt: skip


def test_deja_clue_scores_a_team_and_leaves_a_pair_out_of_the_mean(owner, friend):
    remote = owner.host("deja-clue", [owner.seat, "Cy", "Di", friend.seat], teams=[[1, 3], [0, 2]])
    assert play_deja_clue(remote, misses=3)["scores"] == [40, 80]
    play_deja_clue(owner.host("deja-clue", [owner.seat, friend.seat]), misses=1)
    names = "played wins best_score mean_score misses fewest_misses share_survived"
    assert fields(*owner.statistics, names) == [2, 2, 80, 80, 4, 1, None]
    assert fields(*friend.statistics, names) == [2, 1, 40, 40, 4, 1, None]
