import pytest

from clueref import MalformedError, check, compare


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        ({"clues": ["soil", ""]}, "blank", "clues[1] is blank"),
        ({"clues": [" \u200b\x00"]}, "blank", "no visible character"),
        ({"target": " ", "clues": []}, "blank", "target is blank"),
        ({"clues": ["x" * 81]}, "too-long", "80 characters"),
        ({"clues": ["ﷺ" * 10]}, "too-long", "80 characters"),
        ({"clues": ["soil"] * 41}, "malformed", "limit is 40"),
        ({"earlier_clues": ["soil"] * 41}, "malformed", "earlier_clues"),
        ({"clues": ["so\ud83dil"]}, "broken-text", "surrogate"),
        ({"clues": [7]}, "malformed", "must be text, not int"),
        ({"clues": "soil"}, "malformed", "must be a list, not str"),
        ({"game": "chess"}, "malformed", "just-one, wagering-words, deja-clue"),
        ({"game": ["just-one"]}, "malformed", "game must be"),
        ({"round": 0}, "malformed", "round must be"),
        ({"house_rules": {"cheat": True}}, "malformed", "house_rules takes only"),
        ({"house_rules": {"allow_compounds": "no"}}, "malformed", "true or false"),
        ({"house_rules": {"accept_guess": ["near"]}}, "malformed", "accept_guess must be one of"),
        ({"house_rules": {"accept_guess": ["none"]}}, "malformed", "every guess would be right"),
        ({"house_rules": {"known_words": "Bob"}}, "malformed", "known_words must be a list"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, code, cause):
    with pytest.raises(MalformedError) as refusal:
        check(**arguments)
    assert refusal.value.code == code
    assert cause in refusal.value.detail


def test_input_at_the_limits_is_ruled_on():
    assert len(check("garden", ["x" * 80] * 40).clues) == 40


def test_stray_spaces_do_not_count_towards_the_limit():
    assert compare("soil", "soil" + " " * 100).duplicate
