import csv
import json

import pytest

from clueref.accounts.exports import export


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
