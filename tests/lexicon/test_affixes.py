import pytest

from cluelex.affixes import INFLECTIONS, formula, without_suffix


@pytest.mark.parametrize(
    ("word", "base", "false_base"),
    [
        ("hoping", "hope", "hop"),
        ("hopped", "hop", "hope"),
        ("boxes", "box", "bo"),
        ("shines", "shine", "shin"),
        ("cities", "city", "citi"),
    ],
)
def test_endings_come_off_by_the_rules_of_spelling(word, base, false_base):
    bases = set(without_suffix(word, INFLECTIONS))
    assert base in bases
    assert false_base not in bases


@pytest.mark.parametrize(
    ("word", "base", "built"),
    [
        ("gardener", "garden", "garden + -er"),
        ("runner", "run", "run + -er"),
        ("baker", "bake", "bake + -er"),
        ("finally", "final", "final + -ly"),
        ("famous", "fame", "fame + -ous"),
        ("happiness", "happy", "happy + -ness"),
        ("unhappy", "happy", "un- + happy"),
        ("strength", "strong", None),
    ],
)
def test_a_formula_is_given_only_where_the_spelling_shows_it(word, base, built):
    assert formula(word, base) == built
