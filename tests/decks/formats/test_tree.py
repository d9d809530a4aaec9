import json

import pytest

from clueref.decks import limits
from clueref.decks.formats.tree import TreeBuilder
from clueref.errors import TooLargeError
from tests.decks.files import WORDS, answers

ROWS = [[word, "thing"] for word in WORDS]


@pytest.fixture(autouse=True)
def small_limits(monkeypatch):
    monkeypatch.setattr(limits, "MAX_CARDS", 12)


def test_too_many_cards_are_refused_before_the_rest_is_parsed():
    with pytest.raises(TooLargeError, match="12 cards"):
        answers("deck.yaml", json.dumps(ROWS)[:-1] + ", }broken")


@pytest.mark.parametrize("value", [WORDS * 2, {"cards": WORDS * 2}, dict.fromkeys(range(13))])
def test_too_many_cards_in_json_are_refused_unbuilt(monkeypatch, value):
    monkeypatch.delattr(TreeBuilder, "add")
    with pytest.raises(TooLargeError, match="12 cards"):
        answers("deck.json", json.dumps(value))


@pytest.mark.parametrize(
    ("rows", "column"),
    [
        ([["word", "hint"], *ROWS], None),
        (ROWS, "1"),
        ([{"word": word, "hints": ROWS} for word in WORDS], None),
    ],
)
def test_the_other_columns_of_a_table_are_not_counted_as_cards(rows, column):
    assert answers("deck.json", json.dumps(rows), column=column) == WORDS


@pytest.mark.parametrize(
    ("limit", "text", "cause"),
    [
        ("MAX_BRANCHES", "[[], [], [], broken", "lists and objects"),
        ("MAX_VALUES", "[1, 2, 3, 4, broken", "values"),
    ],
)
def test_json_is_measured_before_it_is_parsed_and_not_by_its_strings(monkeypatch, limit, text, cause):
    monkeypatch.setattr(limits, limit, 3)
    with pytest.raises(TooLargeError, match=cause):
        answers("deck.json", text)
    assert answers("deck.json", '["a, [b], [c], [d], [e]"]') == ["a, [b], [c], [d], [e]"]
