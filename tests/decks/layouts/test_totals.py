import pytest

from clueref.decks import lint
from tests.decks.files import WORDS, answers, deck, fixed, workbook

COUNTS = "apple,700\nriver,2\ntiger,500\n"


@pytest.mark.parametrize("header", ["word,count\n", ""])
@pytest.mark.parametrize("last", ["Total,1202", 'TOTAL:,"1,202"', "Grand total,1202.0", "Sum,=SUM(B2:B4)"])
def test_a_row_that_adds_up_the_others_is_skipped(header, last):
    report = lint(deck("deck.csv", header + COUNTS + last))
    assert (report.cards, [finding.code for finding in report.findings]) == (3, ["skipped"])


@pytest.mark.parametrize("total", [6, "=SUM(C2:C4)"])
def test_a_total_in_a_workbook(total):
    rows = [
        ["word", "category", "count"],
        *([word, "thing", 2] for word in WORDS[:3]),
        ["Total", None, total],
    ]
    assert answers("deck.xlsx", workbook(Cards=rows)) == WORDS[:3]


@pytest.mark.parametrize(
    "text",
    [
        "word\napple\nriver\ntiger\nTotal",
        f"word,count\n{COUNTS}Total,3",
        f"word,count\n{COUNTS}Total,",
        f"word,count\n{COUNTS}Total,1202\npiano,1",
        f"word,count,hint\n{COUNTS}Total,1202,all of it",
        "id,word\n0,apple\n1,river\n2,tiger\n3,Total",
    ],
)
def test_any_other_total_is_a_card(text):
    assert "Total" in answers("deck.csv", text)


def test_a_fix_leaves_the_total_true():
    text = "word,count\napple,1\napple,1\nriver ,2\nTotal,4\n"
    assert fixed("deck.csv", text) == text.replace(" ", "")
