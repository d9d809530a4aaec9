import pytest

from clueref.decks import read_deck
from clueref.errors import MalformedError
from tests.decks.files import WORDS, answers, cards, deck

FIRST, SECOND = "\n".join(WORDS[:5]), "\n".join(WORDS[5:])


@pytest.mark.parametrize("gap", ["\n\n", "\n \n\n", "\n\n# Card 2\n", "\n---\n", "\n\nCard 2:\n"])
def test_blocks_of_five_are_cards(gap):
    assert cards("deck.txt", FIRST + gap + SECOND) == [tuple(WORDS[:5]), tuple(WORDS[5:])]


def test_a_short_block_among_fives_is_a_short_card():
    assert [len(card) for card in cards("deck.txt", f"{FIRST}\n\nmoon\ndesk\n\n{SECOND}")] == [5, 2, 5]


def test_sections_of_other_sizes_are_not_cards():
    assert cards("deck.txt", "apple\nlemon\n\ntiger\nhorse\nfox\n") == [
        ("apple",), ("lemon",), ("tiger",), ("horse",), ("fox",),
    ]  # fmt: skip


def test_a_title_above_blocks_is_passed_over_but_not_silently():
    read = read_deck(deck("deck.txt", f"Party words\n\n{FIRST}\n\n{SECOND}"))
    assert len(read.cards) == 2
    assert [skipped.cell.text for skipped in read.skipped] == ["Party words"]


@pytest.mark.parametrize(
    ("top", "marker"),
    [
        ("Party deck\n\n", ""),
        ("Words\n\n", ""),
        ("Easy words\n----------\n", ""),
        ("Around the house\n================\n", ""),
        ("Just One word list (v2)\n", ""),
        ("My Party Deck\n", ""),
        ("Around the house\n", "- "),
        ("Around the house\n\n", "1. "),
    ],
)
def test_a_title_above_a_list_is_passed_over_but_not_silently(top, marker):
    read = read_deck(deck("deck.txt", top + "".join(f"{marker}{word}\n" for word in WORDS)))
    assert [answer.text for answer in read.answers] == WORDS
    assert [skipped.cell.text for skipped in read.skipped] == top.splitlines()[:1]


@pytest.mark.parametrize(
    "text",
    [
        "deck chair\napple\nriver\ntiger\n",
        "bucket list\n\napple\n\nriver\n\ntiger\n",
        "ice cream\n\napple\nriver\ntiger\n",
        "- flight deck\n\n- apple\n- river\n- tiger\n",
        "lemon\n---\napple\n---\nriver\n---\ntiger\n",
    ],
)
def test_a_first_line_that_is_not_plainly_a_title_is_a_card(text):
    assert len(answers("deck.txt", text)) == 4


def test_the_first_line_of_a_text_is_a_card_even_if_it_is_word():
    assert answers("deck.txt", "word\napple\n") == ["word", "apple"]


def test_the_first_line_of_a_text_is_a_header_if_column_names_it():
    assert answers("<stdin>", "Word\napple\n", column="word") == ["apple"]


@pytest.mark.parametrize(
    "text",
    [
        "apple, river, tiger, piano",
        "apple,river,tiger,piano,\n",
        "# Things\napple, river, tiger,\npiano\n",
        "apple, river\ntiger, piano\n",
        "Food and water:\napple, river\nOthers:\ntiger, piano\n",
        "apple; river; tiger; piano\n",
    ],
)
def test_comma_separated(text):
    assert answers("deck.txt", text) == WORDS[:4]


def test_a_comma_on_every_line_is_ambiguous():
    text = "Paris, France\nRome, Italy\nOslo, Norway\nLima, Peru\n"
    with pytest.raises(MalformedError, match="--column"):
        answers("deck.txt", text)
    assert answers("deck.txt", text, column="line") == text.splitlines()
    assert len(answers("deck.txt", text, column="all")) == 8


def test_a_bullet_makes_the_whole_line_a_card():
    assert answers("deck.txt", "- Paris, France\n- Rome, Italy\n") == ["Paris, France", "Rome, Italy"]
