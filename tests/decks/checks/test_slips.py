import pytest

from clueref.decks import deck_of, lint
from tests.decks.files import deck, found


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("ice cream ", "a space after it"),
        (" ice cream", "a space before it"),
        ("ice  cream", "a double space"),
        ("ice\tcream", "a tab"),
        ("ice\xa0cream", "U+00A0"),
        ("ice cream\u200b", "U+200B"),
    ],
)
def test_a_stray_space_is_named(written, cause):
    (finding,) = lint(deck("deck.txt", f"apple\nriver\n{written}\n")).findings
    assert (finding.code, finding.text, finding.fix.text) == ("stray-space", written, "ice cream")
    assert cause in finding.message


@pytest.mark.parametrize(
    "text", ["  apple\n  river\n", "-   apple\n-   river\n", "apple, river, tiger\n", "apple   # red\n"]
)
def test_a_layout_is_no_stray_space(text):
    assert lint(deck("deck.txt", text)).findings == []


@pytest.mark.parametrize("text", ["cafÃ©", "John\ufffds wort", "#NAME?", "\x1b[32mapple"])
def test_damaged_text(text):
    assert found(["river", text]) == [("garbled", text)]


def test_an_answer_too_long_to_play():
    assert found(["apple " * 14 + "pie"])[0][0] == "too-long"


def test_an_empty_deck_is_not_called_clean():
    assert [finding.code for finding in lint(deck_of([])).findings] == ["empty-deck"]


def test_another_script_in_an_old_encoding_is_garbled_and_accents_are_not():
    misread = "ложка".encode("cp1251").decode("cp1252")
    assert found([misread, "hääyö", "créée"], select="garbled") == [("garbled", misread)]
