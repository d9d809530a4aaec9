import pytest

from clueref import guess


@pytest.mark.parametrize(
    ("target", "typed", "verdict"),
    [
        ("garden", "gardn", "right"),
        ("giraffe", "jiraf", "right"),
        ("Budweiser (beer)", "Budweiser", "right"),
        ("Budweiser (beer)", "budweiser beer", "right"),
        ("Mercury [planet]", "mercury", "right"),
        ("Budweiser (beer)", "beer", "wrong"),
        ("bat", "bxt", "close"),
        ("elegant", "elefant", "close"),
        ("elephant", "elefants", "close"),
        ("cat", "car", "wrong"),
        ("1984", "1985", "wrong"),
        ("sunflower", "sun", "wrong"),
    ],
)
def test_verdicts(target, typed, verdict):
    assert guess(target, typed).verdict == verdict


@pytest.mark.parametrize(
    ("accepted", "right"),
    [
        (["same"], ["Sea"]),
        (["same", "homophone"], ["Sea", "see"]),
        (["inflection"], ["Sea", "seas"]),
        (["same", "misspelling"], ["Sea", "seaaa"]),
    ],
)
def test_a_table_chooses_what_counts_as_right(accepted, right):
    verdicts = {
        typed: guess("sea", typed, house_rules={"accept_guess": accepted}).verdict
        for typed in ("Sea", "see", "seas", "seaaa")
    }
    assert verdicts == {typed: "right" if typed in right else "close" for typed in verdicts}
