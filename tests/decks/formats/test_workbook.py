from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import load_workbook
from openpyxl.comments import Comment
from openpyxl.styles import Font

from clueref.decks import limits, lint, read_deck
from clueref.errors import MalformedError, TooLargeError
from tests.decks.files import answers, deck, fixed, workbook


def values(data, sheet="Cards"):
    return list(load_workbook(BytesIO(data))[sheet].values)


def rewritten(data, old, new):
    result = BytesIO()
    with ZipFile(BytesIO(data)) as before, ZipFile(result, "w", ZIP_DEFLATED) as after:
        for name in before.namelist():
            after.writestr(name, before.read(name).replace(old, new))
    return result.getvalue()


def test_cells_are_read_as_shown():
    def formats(book):
        book["Cards"]["A2"].number_format = "000"
        book["Cards"]["A3"].number_format = "0%"

    data = workbook(formats, Cards=[["word"], [7], [0.99], [1984], [3.14], [True], ["NULL"]])
    assert answers("deck.xlsx", data) == ["007", "99%", "1984", "3.14", "TRUE", "NULL"]


def test_a_finding_names_the_sheet_and_cell():
    data = workbook(Cards=[["hint", "word"], ["red", "apple"], [], ["green", "Apple"]])
    (finding,) = lint(deck("deck.xlsx", data)).findings
    assert (finding.sheet, finding.cell, finding.line, finding.column) == ("Cards", "B4", 4, 2)
    assert finding.related.cell == "B2"


def test_what_a_spreadsheet_retyped_is_kept_and_flagged():
    data = workbook(Cards=[["word"], [date(2001, 9, 11)], ["#NAME?"], ["=mc2"], ["apple"]])
    findings = lint(deck("deck.xlsx", data)).findings
    assert [(finding.code, finding.text) for finding in findings] == [
        ("garbled", "2001-09-11"), ("garbled", "#NAME?"), ("garbled", "=mc2"),
    ]  # fmt: skip


def test_a_formula_stands_for_its_result_which_a_fix_keeps():
    data = workbook(Cards=[["word"], ["apple"], ["apple"], ["=1983+1"]])
    data = rewritten(rewritten(data, b"<v></v>", b"<v>1984</v>"), b"<v/>", b"<v>1984</v>")
    assert answers("deck.xlsx", fixed("deck.xlsx", data)) == ["apple", "1984"]


def test_every_sheet_of_cards_is_read_and_the_others_are_named():
    data = workbook(Notes=[["Shuffle well"]], Fruit=[["word"], ["apple"]], Water=[["word"], ["river"]])
    read = read_deck(deck("deck.xlsx", data))
    assert read.cards == [("apple",), ("river",)]
    assert read.layout.endswith('not sheet "Notes"')
    assert answers("deck.xlsx", data, sheet="water") == ["river"]
    with pytest.raises(MalformedError, match="only Notes, Fruit, Water"):
        answers("deck.xlsx", data, sheet="Air")


def test_a_fix_closes_up_rows_and_keeps_styles_and_other_sheets():
    def bold(book):
        book["Cards"]["A4"].font = Font(bold=True)

    rows = [["word", "points"], ["apple", 1], ["Apple", 1], ["007 ", 2], ["apple", 3]]
    data = fixed("deck.xlsx", workbook(bold, Cards=rows, Notes=[["Shuffle  well "]]))
    assert values(data) == [("word", "points"), ("apple", 1), ("007", 2), ("apple", 3)]
    assert values(data, "Notes") == [("Shuffle  well ",)]
    assert load_workbook(BytesIO(data))["Cards"]["A3"].font.bold


def test_rows_stay_in_place_where_a_comment_is_tied_to_them():
    def comment(book):
        book["Cards"]["A4"].comment = Comment("Too easy?", "Ana")

    data = fixed("deck.xlsx", workbook(comment, Cards=[["word"], ["apple"], ["apple"], ["river"]]))
    assert values(data) == [("word",), ("apple",), (None,), ("river",)]
    assert load_workbook(BytesIO(data))["Cards"]["A4"].comment.text == "Too easy?"


def test_a_fix_makes_no_formula():
    data = fixed("deck.xlsx", workbook(Cards=[["word"], [" =1+1"], ["river "]]))
    assert values(data) == [("word",), (" =1+1",), ("river",)]


def test_a_workbook_that_unpacks_to_too_much_is_refused_unread(monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 1 << 20)
    data = rewritten(workbook(Cards=[["apple"]]), b"<sheetData>", b"<sheetData>" + b" " * (2 << 20))
    with pytest.raises(TooLargeError, match="unpacks to more than 1 MB"):
        answers("deck.xlsx", data)


@pytest.mark.parametrize("break_it", [lambda data: data[:-200], lambda data: rewritten(data, b"</row>", b"")])
def test_a_broken_workbook_is_refused(break_it):
    with pytest.raises(MalformedError, match="not a workbook that can be read"):
        answers("deck.xlsx", break_it(workbook(Cards=[["apple"]])))


def test_too_many_rows_are_refused_unparsed(monkeypatch):
    monkeypatch.setattr(limits, "MAX_CARDS", 2)
    data = rewritten(workbook(Cards=[["apple"]] * 20), b'<row r="1"', b'<row r="broken"')
    with pytest.raises(TooLargeError, match="2 cards"):
        answers("deck.xlsx", data)


def test_empty_and_hidden_rows_do_not_count_as_cards(monkeypatch):
    def prepare(book):
        book["Lookup"].sheet_state = "hidden"
        for row in range(2, 20):
            book["Cards"].cell(row, 1).font = Font(bold=True)

    monkeypatch.setattr(limits, "MAX_CARDS", 2)
    assert answers("deck.xlsx", workbook(prepare, Cards=[["apple"]], Lookup=[["river"]] * 20)) == ["apple"]


def test_a_flood_of_empty_cells_is_refused_unparsed(monkeypatch):
    monkeypatch.setattr(limits, "MAX_XML_ELEMENTS", 2000)
    data = workbook(Cards=[["apple"]])
    assert answers("deck.xlsx", data) == ["apple"]
    with pytest.raises(TooLargeError, match="cells or values"):
        answers("deck.xlsx", rewritten(data, b"</row>", b"<c/>" * 2000 + b"</row>"))
