import csv
import json

import pytest

from clueref.accounts.exports import export
from clueref.decks import DeckFile, read_deck


def csv_lines(cards):
    return export({}, json.dumps(cards), "csv").decode("utf-8-sig").splitlines()


@pytest.mark.parametrize("separator", ",;")
def test_no_cell_is_a_formula_under_either_list_separator(separator):
    words = ["=1+1", "a;=1+1", "b;@x;", 'c;"=1+1"', "-1+1"]
    for cards in words, [words]:
        cells = [cell for row in csv.reader(csv_lines(cards), delimiter=separator) for cell in row]
        assert [cell for cell in cells if cell.startswith(tuple("=+-@"))] == []


def test_a_plain_number_needs_no_escape():
    assert list(csv.reader(csv_lines(["+44", "-40"]))) == [["word"], ["+44"], ["-40"]]


@pytest.mark.parametrize("format", ["csv", "xlsx"])
@pytest.mark.parametrize(
    "cards",
    [
        [["oak", "otter", "hat", "moon", "fork"], *([f"word{letter}"] for letter in "abcdefghijklmnopqrst")],
        [["1984", "oak", "otter", "hat", "moon"], ["007", "fork", "cat", "dog", "sea"]],
        [["word list"], ["cat"], ["dog"]],
    ],
)
def test_a_deck_reads_back_as_the_same_cards(cards, format):
    file = DeckFile(f"deck.{format}", export({}, json.dumps(cards), format))
    assert read_deck(file).cards == list(map(tuple, cards))
