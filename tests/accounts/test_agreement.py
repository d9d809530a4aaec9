import pytest

from tests.accounts.people import play_deja_clue

pytestmark = pytest.mark.databases("sqlite", "postgresql")


@pytest.mark.parametrize("returns", [False, True])
@pytest.mark.parametrize("steps", [("reissue", "start"), ("start", "reissue")])
def test_a_reissued_seat_counts_for_a_stranger_only_once_fetched_again(
    steps, returns, owner, friend, stranger
):
    remote = owner.host("deja-clue", [owner.seat, friend.seat], start=False)
    stranger.join(remote)
    for step in steps:
        if step == "start":
            remote.send("host", "start")
        else:
            remote.tokens |= {seat: remote.send("host", "reissue", seat=seat)["token"] for seat in range(3)}
    if returns:
        stranger.post(f"{remote.url}/seat").raise_for_status()
    play_deja_clue(remote)
    assert [len(person.history) for person in (owner, friend, stranger)] == [1, 1, returns]


@pytest.mark.parametrize("parted", [False, True])
def test_a_creator_who_leaves_in_the_lobby_speaks_for_friends_for_that_match_alone(parted, owner, friend):
    remote = owner.host("deja-clue", [owner.seat, friend.seat], start=False)
    if parted:
        friend.delete("/v1/me/friends/Ann")
    owner.delete("/v1/me").raise_for_status()
    for _ in range(2):
        remote.send("host", "start")
        play_deja_clue(remote)
        remote.send("host", "rematch")
    assert [game["match"] for game in friend.history] == ([] if parted else [1])
