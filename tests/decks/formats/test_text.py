import pytest

from clueref.decks import read_deck
from tests.decks.files import answers, deck

TEXT = "café\nSt. John’s wort\n007\nNULL\nNo\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("name", ["deck.txt", "deck.csv"])
def test_any_usual_encoding_and_line_ending(name, encoding, ending):
    assert answers(name, TEXT.replace("\n", ending).encode(encoding)) == TEXT.splitlines()


def test_utf_8_with_only_invisible_characters_is_not_taken_for_windows_text():
    assert answers("deck.txt", "ap\u200bple\n\xa0river\n") == ["apple", "river"]


def test_an_accent_far_down_a_windows_file():
    assert answers("deck.txt", ("watermelon\n" * 20_000 + "piñata\n").encode("cp1252"))[-1] == "piñata"


@pytest.mark.parametrize("marker", ["-", "- ", "  - ", "* ", "+ ", "• ", "•", "– ", "1. ", "12) ", "- [ ] "])
def test_a_marker_is_no_part_of_a_card(marker):
    assert answers("deck.txt", f"{marker}apple\nriver\n") == ["apple", "river"]


@pytest.mark.parametrize("card", ["-40", "*NSYNC", "#1 Fan", "C#", "3.14", "Apartment #4", "Lima, Peru", "?"])
def test_what_only_looks_like_a_marker_or_a_comment_stays(card):
    assert answers("deck.txt", f"apple\n{card}\nriver\n") == ["apple", card, "river"]


def test_comments_and_rules_are_not_cards():
    text = "# Fruit\napple # red\n// Water\n-----\nriver\n```\n"
    assert answers("deck.txt", text) == ["apple", "river"]


def test_a_hashtag_is_a_comment_but_not_silently():
    read = read_deck(deck("deck.txt", "apple\n#selfie\n- #throwback\n"))
    assert [answer.text for answer in read.answers] == ["apple", "#throwback"]
    assert [skipped.cell.line for skipped in read.skipped] == [2]


def test_places_count_comments_and_markers():
    (answer,) = read_deck(deck("deck.txt", "# Title\r\n\r\n - apple\r\n")).answers
    assert (answer.cell.line, answer.cell.column) == (3, 4)
