import pytest

from clueref import HouseRules, check


def outcomes(target, *clues, **terms):
    return [
        (ruling.reason or "keep") + "?" * ruling.doubtful for ruling in check(target, clues, **terms).clues
    ]


def test_the_demonstration_round():
    ruling = check(target="garden", clues=["flower", "Flowers", "soil", "gardener", "flower"])
    assert ruling.surviving == ["soil"]
    assert [clue.matches for clue in ruling.clues] == [[1, 4], [0, 4], [], [], [0, 1]]
    assert ruling.clues[3].explanation == "gardener is garden + -er, so it is in the target's family."


def test_similar_meanings_both_survive():
    assert check("garden", ["soil", "flower"]).surviving == ["soil", "flower"]


@pytest.mark.parametrize(
    ("target", "clue", "just_one", "wagering_words"),
    [
        ("garden", "GARDEN", "target", "target"),
        ("colour", "color", "target", "target"),
        ("garden", "gardn", "target", "target"),
        ("garden", "gardens", "target-family", "target-family"),
        ("garden", "gardners", "target-family", "target-family"),
        ("sea", "see", "target-homophone", "keep?"),
        ("shrub", "buisson", "target-translation", "keep?"),
        ("garden", "jardin", "target-translation", "keep?"),
        ("shrub", "buissons", "target-translation", "keep?"),
        ("mouse", "Mickey Mouse", "target-compound", "target-compound"),
        ("sugar", "swee'ting", "made-up", "keep?"),
        ("apple", "New York", "keep", "keep?"),
        ("spy", "007", "keep", "keep"),
        ("telephone", "Riiing", "keep", "keep"),
        ("bread", "pain", "keep?", "keep?"),
        ("milk", "latte", "keep?", "keep?"),
        ("hello", "bonjour", "target-translation", "keep?"),
        ("United States", "USA", "target-family?", "target-family?"),
        ("devil", "satan", "keep?", "keep?"),
        ("pain", "bread", "keep", "keep"),
        ("cat", "chien", "keep?", "keep?"),
        ("dog", "🐶", "keep?", "keep?"),
        ("cat", "🐶", "keep", "keep"),
        ("dog", "hot 🐶", "keep?", "keep?"),
        ("Mickey Mouse", "Minnie Mouse", "keep?", "keep?"),
        ("Budweiser (beer)", "budweiser", "target", "target"),
        *(
            ("banana", joined, "phrase", "phrase")
            for joined in ("yellow fruit", "yellow-fruit", "yellowfruit", "YellowFruit")
        ),
    ],
)
def test_one_clue(target, clue, just_one, wagering_words):
    assert outcomes(target, clue) + outcomes(target, clue, game="wagering-words") == [
        just_one,
        wagering_words,
    ]


def test_a_typo_is_shown_as_typed_and_says_how_it_was_read():
    ruling = check("zoo", [" Elefant"])
    assert (ruling.surviving, ruling.clues[0].read_as, ruling.clues[0].doubtful) == (
        [" Elefant"],
        "elephant",
        False,
    )


def test_the_first_reason_is_given_and_a_sure_one_removes_the_doubt():
    first, second = check("sun", ["sunflower", "sunflowers"]).clues
    assert (first.reason, first.doubtful, first.matches) == ("target-compound", False, [1])
    assert "In any case" in second.explanation


def test_an_earlier_clue_or_its_family_may_not_be_repeated():
    found = outcomes("garden", "Soil", "flowery", "flour", "spade", earlier_clues=["soil", "flower"])
    assert found == ["repeat", "repeat", "keep", "keep"]


def test_without_a_target_the_rest_is_ruled_on():
    assert outcomes(None, "leaf", "leaves", "yellow fruit", "soil") == [
        "duplicate",
        "duplicate",
        "phrase",
        "keep",
    ]


def test_no_clues_leave_no_survivors():
    assert check("garden", []).surviving == []


def test_words_that_look_like_one_family_stay_but_are_doubtful():
    assert outcomes("office", "petition", "petite") == ["keep?", "keep?"]


def test_house_rules():
    assert outcomes("cake", "flour", "flower") == ["keep?", "keep?"]
    assert outcomes("cake", "flour", "flower", house_rules={"homophones_cancel": True}) == ["duplicate"] * 2
    assert outcomes("sun", "sunflower", "sunny", house_rules=HouseRules(allow_compounds=True)) == [
        "keep",
        "target-family",
    ]
    own = {"known_words": ["flurbnox", "yellow fruit", "gardn"]}
    assert outcomes("garden", "Flurbnox", "yellow-fruit", "gardn", house_rules=own) == ["keep"] * 3
    assert (
        outcomes("garden", "the Flurb", "flurb", house_rules={"known_words": ["The Flurb"]})
        == ["duplicate"] * 2
    )
    assert outcomes("garden", "flurbnoxes", house_rules=own) == ["keep"]


def test_the_plainest_ban_has_the_plainest_words():
    assert check("cat", ["cat"]).clues[0].explanation == "cat is the target itself."
