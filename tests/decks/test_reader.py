from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clueref.decks import limits, read_cards, read_deck
from clueref.errors import MalformedError, RefusedError, TooLargeError
from tests.decks.files import answers, fixed, workbook


def test_a_list_of_words_or_of_cards():
    assert read_cards([" ice  cream ", 1984, ["apple", "- river"]]) == [
        ("ice cream",), ("1984",), ("apple", "river"),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("apple", "must be a list"),
        (["apple", None], r"cards\[1\] must be a word"),
        ([[["apple"]]], r"cards\[0\] must be a word"),
        (["apple", " "], r"cards\[1\] is blank"),
        (["apple", []], r"cards\[1\] is blank"),
        (["a" * 81], r"cards\[0\] is longer than 80"),
    ],
)
def test_a_list_that_no_game_could_use(value, cause):
    with pytest.raises(MalformedError, match=cause):
        read_cards(value)


@pytest.mark.parametrize(
    "text", ["- word: apple\n  hint: red\n", "cards:\n  - apple\n", '{"words": ["apple"]}', "apple"]
)
def test_standard_input_is_told_by_its_content(text):
    assert answers("<stdin>", text) == ["apple"]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(MalformedError, match=r"gone\.txt: No such file"):
        read_deck(tmp_path / "gone.txt")


@pytest.mark.parametrize(
    "data",
    [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), b"\0" * 500, b"\xd0\xcf\x11\xe0" + bytes(99)],
)
def test_binary_files_are_refused(data):
    with pytest.raises(MalformedError, match=r"deck\.txt: It holds binary data"):
        answers("deck.txt", data)


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(TooLargeError, match="larger than 20 MB"):
        answers("deck.txt", b"a" * (limits.MAX_BYTES + 1))


def test_a_page_of_text_on_one_line_is_no_card():
    with pytest.raises(MalformedError, match="Line 2 has 5,000 characters"):
        answers("deck.txt", "apple\n" + "a" * 5000)


@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("deck.txt", "\n".join),
        ("deck.txt", ", ".join),
        ("deck.csv", lambda words: "word\n" + "\n".join(words)),
        ("deck.json", lambda words: str(words).replace("'", '"')),
        ("deck.yaml", str),
        ("deck.xlsx", lambda words: workbook(Cards=[[word] for word in words])),
    ],
)
def test_the_limit_on_cards_is_exact(name, write, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CARDS", 20)
    assert len(answers(name, write(["apple"] * 20))) == 20
    with pytest.raises(TooLargeError, match="more than 20 cards"):
        answers(name, write(["apple"] * 21))


PIECES = [
    *"\n\n\n,,;\t\"[]{}:#|' ",
    "\r\n",
    "- ",
    ": ",
    "word",
    "apple",
    "Apple ",
    "river",
    "7",
    "&a ",
    "*a",
    "\u200b",
]


@settings(max_examples=300)
@given(
    st.sampled_from(["a.txt", "a.csv", "a.json", "a.yaml", "a"]),
    st.lists(st.sampled_from(PIECES), max_size=25),
)
def test_any_text_is_read_and_fixed_without_loss_or_is_refused(name, pieces):
    text = "".join(pieces)
    with suppress(RefusedError):
        assert set(answers(name, fixed(name, text))) <= set(answers(name, text))
