import pytest

from clueref import MalformedError, check


def ruling(answer, clue, round=1):
    return check(answer, [clue], game="deja-clue", round=round).clues[0]


@pytest.mark.parametrize(
    ("answer", "clue"),
    [
        ("Lighthouse", "A tower by the sea with a light that guides ships."),
        ("The Lord of the Rings", "The story of the hobbit who walks to a volcano"),
        ("together", "You go to get her, and then you are not apart"),
        ("Carpet", "It is not a car, pet hair sticks to it"),
        ("Doctor Who", "A time lord who travels in a box"),
        ("sea", "You can see it from the beach"),
        ("sunflower", "A tall flower that follows the sun"),
        ("cat", "It has whiskers. " * 29),
    ],
)
def test_round_one_is_free_talk(answer, clue):
    assert not ruling(answer, clue).hidden


@pytest.mark.parametrize(
    ("answer", "clue"),
    [
        ("Lighthouse", "It is a LIGHTHOUSE!"),
        ("Lighthouse", "Two lighthouses, but just one"),
        ("Lighthouse", "The lighthouse's keeper lives there"),
        ("Lighthouse", "a light house by the sea"),
        ("Lighthouse", "a lighthuose by the sea"),
        ("The Lord of the Rings", "Frodo carries a ring"),
        ("ice cream", "I like icecream"),
        ("ice cream", "cold and creamy"),
        ("philosophy", "He studies filosofie"),
        ("Zorblax", "It is called Zorblaks"),
        ("swimming", "A swimmer does it"),
        ("The Who", "A band who smashed guitars"),
        ("Apollo 13", "Unlucky thirteen in space"),
        ("🐶", "🐶"),
        ("McDonald's", "I ate at McDonald's today"),
    ],
)
def test_round_one_bans_the_answer_and_forms_of_its_words(answer, clue):
    assert ruling(answer, clue).hidden


@pytest.mark.parametrize(
    ("clue", "reason", "doubtful"),
    [
        ("Coast.", None, False),
        ("New York", None, True),
        ("tall tower", "phrase", False),
        ("lighthouses", "target-family", False),
    ],
)
def test_round_two_is_one_word(clue, reason, doubtful):
    found = ruling("Lighthouse", clue, round=2)
    assert (found.reason, found.doubtful) == (reason, doubtful)


def test_clues_do_not_cancel():
    assert check("Lighthouse", ["coast", "coast"], game="deja-clue", round=2).surviving == ["coast", "coast"]


@pytest.mark.parametrize(
    ("clue", "round", "cause"), [("x" * 501, 1, "500"), ("x" * 81, 2, "80"), ("beam", 3, "mime")]
)
def test_each_round_has_its_limit(clue, round, cause):
    with pytest.raises(MalformedError, match=cause):
        ruling("Lighthouse", clue, round)
