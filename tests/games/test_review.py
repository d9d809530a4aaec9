import pytest

from tests.games.party import HOST, SPECTATOR, just_one, wagering_words


@pytest.fixture
def party():
    party = just_one(target="garden")
    party.write("leaf", "leaves", "soil", "earth")
    return party


def hold_vote(party, clue, *hides, matches=()):
    party.send(1, "dispute", clue=clue, matches=list(matches))
    for seat, hide in enumerate(hides, 1):
        party.send(seat, "vote", clue=clue, hide=hide)


def test_writers_see_each_clue_with_its_ruling(party):
    first = party.see(4)["clues"][0]
    assert (first["seat"], first["hidden"], first["reason"], first["matches"]) == (1, True, "duplicate", [1])
    assert "leaves" in first["explanation"]


@pytest.mark.parametrize("who", [0, HOST, SPECTATOR])
def test_the_dispute_is_among_the_writers(party, who):
    party.send(1, "dispute", clue=2)
    assert party.refusal(who, "dispute", clue=0) == party.refusal(who, "reveal") == "not-yours"
    assert party.refusal(who, "vote", clue=2, hide=True) == "not-yours"
    assert "disputes" not in party.see(who)


@pytest.mark.parametrize(
    ("votes", "hidden"),
    [
        ([True] * 3, True),
        ([False] * 3, False),
        ([False, True, False, True], True),
        ([True, *[False] * 3], False),
    ],
)
def test_a_majority_decides_and_a_tie_hides(party, votes, hidden):
    hold_vote(party, 2, *votes)
    assert party.hidden()[2] is hidden
    party.send(1, "reveal")
    assert ("soil" in party["clues"]) is not hidden


def test_nothing_is_revealed_while_a_vote_is_open(party):
    hold_vote(party, 2, True, True)
    assert party.refusal(1, "reveal") == "vote-open"
    assert party.refusal(2, "dispute", clue=2) == "already-disputed"


def test_a_writer_votes_once_and_only_on_a_dispute(party):
    assert party.refusal(1, "vote", clue=2, hide=True) == "no-vote"
    hold_vote(party, 2, True)
    assert party.refusal(1, "vote", clue=2, hide=True) == "no-vote"
    assert party.refusal(2, "vote", clue=3, hide=True) == "no-vote"
    assert (
        party.refusal(2, "vote", clue=4, hide=True) == party.refusal(2, "dispute", clue=4) == "no-such-clue"
    )


def test_a_vote_that_comes_after_the_majority_changes_nothing(party):
    hold_vote(party, 2, False, False, False, True)
    assert party.hidden()[2] is False


def test_matching_clues_stand_or_fall_together(party):
    hold_vote(party, 0, False, False, False)
    assert party.hidden() == [False, False, False, False]
    hold_vote(party, 1, True, True, True)
    assert party.hidden() == [True, True, False, False]


def test_allowing_a_banned_clue_leaves_its_copies_cancelled():
    party = just_one(target="garden")
    party.write("gardener", "gardener")
    hold_vote(party, 0, False, False, False)
    assert [(clue["hidden"], clue["reason"]) for clue in party.see(1)["clues"][:2]] == [
        (True, "duplicate")
    ] * 2


def test_a_vote_can_hide_a_match_that_the_referee_missed(party):
    hold_vote(party, 2, True, True, True, matches=[3])
    assert [clue["reason"] for clue in party.see(1)["clues"]] == ["duplicate"] * 4
    hold_vote(party, 3, False, False, False)
    assert party.hidden() == [True, True, False, False]


def test_rejecting_a_claimed_match_frees_no_other_clue(party):
    hold_vote(party, 2, False, False, False, matches=[0])
    assert party.hidden() == [True, True, False, False]


def test_a_refereeing_host_sees_the_rulings_and_settles_a_dispute():
    party = just_one(target="garden", host_referees=True)
    party.write("leaf", "leaves")
    assert (party.see(HOST)["target"], party.see(HOST)["clues"]) == ("garden", party.see(1)["clues"])
    assert "target" not in party.see(SPECTATOR)
    hold_vote(party, 0, True, True)
    party.send(HOST, "vote", clue=0, hide=False)
    party.send(3, "vote", clue=0, hide=True)
    assert party.hidden() == [False] * 4
    assert party.send(1, "reveal")["phase"] == "guess"


def test_a_skipped_writers_clue_and_vote_are_dropped(party):
    hold_vote(party, 3, True, False, False)
    party.send(HOST, "skip_player", seat=1)
    seen = party.see(2)
    assert [(clue["text"], clue["hidden"]) for clue in seen["clues"]] == [
        ("leaves", False),
        ("soil", False),
        ("earth", False),
    ]
    assert seen["disputes"] == [{"clue": 2, "clues": [2], "hide": [], "keep": [2, 3], "open": False}]


def test_gamblers_review_their_clues_too():
    party = wagering_words()
    party.write("soil", "hose")
    hold_vote(party, 0, True, False)
    assert party.hidden() == [True, False]


def test_a_clue_can_be_named_by_its_text(party):
    hold_vote(party, "soil", True, True, True, matches=["earth"])
    assert party.hidden() == [True] * 4
    assert party.refusal(1, "dispute", clue="spade") == party.refusal(1, "dispute", clue=-1) == "no-such-clue"


def test_a_lifted_ban_outlasts_the_skipping_of_another_writer():
    party = just_one(target="garden")
    party.write("gardener", "gardener")
    hold_vote(party, 0, False, False, False)
    party.send(HOST, "skip_player", seat=4)
    assert [(clue["reason"], clue["voted"]) for clue in party.see(1)["clues"][:2]] == [
        ("duplicate", True)
    ] * 2
