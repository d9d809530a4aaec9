import csv
from io import StringIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clueref.decks import fix, limits, read_deck
from clueref.decks.formats import delimited
from clueref.decks.formats.delimited import read_rows
from clueref.errors import TooLargeError
from tests.decks.files import answers, deck


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", ", " | "])
@pytest.mark.parametrize("name", ["deck.csv", "deck.tsv", "deck.txt", "<stdin>"])
def test_any_usual_separator(name, separator):
    text = "hint~word\nfruit~apple\nspy~007\n".replace("~", separator)
    assert [answer.cell.text for answer in read_deck(deck(name, text)).answers] == ["apple", "007"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('word,hint\n"Lima, Peru",city\n"The ""Boss""",singer\n', ["Lima, Peru", 'The "Boss"']),
        ('word,hint\n"Weird Al" Yankovic,singer\n', ['"Weird Al" Yankovic']),
        ('word,hint\n"apple,fruit\nriver,water\n', ['"apple', "river"]),
        ("word\nLima, Peru\napple\nriver\n", ["Lima, Peru", "apple", "river"]),
        ("word,hint\napple\nriver\ntiger\npiano,keys\n", ["apple", "river", "tiger", "piano"]),
        ("sep=;\nword;hint\napple;red, round\n", ["apple"]),
        ("#,word\n1,apple\n2,#selfie\n", ["apple", "#selfie"]),
        ("# A comment, with a comma\napple\nriver\n", ["apple", "river"]),
        ("| word | hint |\n|---|---|\n| apple | red |\n", ["apple"]),
        ("```csv\nword\napple\n```\n", ["apple"]),
    ],
)
def test_as_people_type_it(text, expected):
    assert answers("deck.csv", text) == expected


def test_lines_are_counted_through_a_quoted_line_break():
    read = read_deck(deck("deck.csv", 'hint,word\n"two\nlines",apple\nwater,river\n'))
    assert [(answer.cell.line, answer.cell.column) for answer in read.answers] == [(3, 8), (4, 7)]


@settings(max_examples=60)
@given(st.lists(st.lists(st.text('ab,;"\n', min_size=1).map("x{}".format), min_size=1), max_size=5))
def test_agrees_with_the_csv_module(rows):
    written = StringIO()
    csv.writer(written).writerows(rows)
    assert [
        [cell.text for cell in row.cells] for row in read_rows(written.getvalue(), ",", in_table=True)
    ] == rows


def test_lines_are_counted_through_empty_rows():
    read = read_deck(deck("deck.csv", "word,hint\r\n,\r\n\r\n , \r\napple,red\r\n"))
    assert [answer.cell.line for answer in read.answers] == [5]


def test_the_apostrophe_before_a_formula_is_no_part_of_a_card_and_outlasts_a_fix():
    text = "word,hint\n'=a  b,x\n\"'@home \",x\n'+44 ,x\n'tis,x\n=c  d,x\n"
    assert answers("deck.csv", text) == ["=a b", "@home", "+44", "'tis", "=c d"]
    fixed = fix(deck("deck.csv", text)).file.data.decode()
    assert fixed == "word,hint\n'=a b,x\n\"'@home\",x\n'+44,x\n'tis,x\n=c d,x\n"


@pytest.mark.parametrize(("limit", "cause"), [("MAX_CARDS", "cards"), ("MAX_VALUES", "cells")])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_too_much_is_refused_unbuilt(monkeypatch, limit, cause, ending):
    monkeypatch.setattr(limits, limit, 60 if cause == "cells" else 20)
    monkeypatch.delattr(delimited, "Cell")
    with pytest.raises(TooLargeError, match=cause):
        answers("deck.csv", f'"apple",red{ending}' * 40)


@pytest.mark.parametrize("filler", [",\n" * 40, "# A comment\n" * 40, ',"' + "a long\n" * 40 + 'hint"\n'])
def test_lines_that_are_no_rows_do_not_count_as_cards(monkeypatch, filler):
    monkeypatch.setattr(limits, "MAX_CARDS", 2)
    assert answers("deck.csv", f"word,hint\napple,red\n{filler}river,wet\n") == ["apple", "river"]
