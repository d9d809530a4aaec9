import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cluelex import fold, tidy, words_of
from cluelex.text import filing_key

ANY_TEXT = st.text(st.characters() | st.sampled_from("aeAE '-&.1\u0301\u200d\ufe0f´™½👍🏽"), max_size=12)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("isn’t", "isn't"),
        ("isn´t", "isn't"),
        ("“garden”", '"garden"'),
        ("ｇａｒｄｅｎ", "garden"),
        ("  ice \u00a0 cream\t\n", "ice cream"),
        ("gar\u200bd\u00ade\u200dn\ufeff", "garden"),
        ("gar\x00den\x1b", "garden"),
        ("\u202egarden", "garden"),
        ("ice–cream", "ice-cream"),
        ("cafe\u0301", "café"),
        ("Lego™", "Lego"),
        ("½", "1/2"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("\u3164\u2800\u200b\ufe0f", ""),
    ],
)
def test_tidying_undoes_the_keyboard(typed, meant):
    assert tidy(typed) == meant


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Dr. Wily", ["dr", "wily"]),
        ("Œuvre, Straße", ["oeuvre", "strasse"]),
        ("rock 'n' roll", ["rock", "and", "roll"]),
        ("R&B", ["r", "and", "b"]),
        ("'quoted' isn't", ["quoted", "isn't"]),
        ("1,000 or 3.14", ["1000", "or", "3.14"]),
        ("C++ F# 50% $5", ["c++", "f#", "50%", "$5"]),
        ("किताब", ["किताब"]),
        ("йод", ["йод"]),
        ("👍🏽👍", ["👍"]),
        (": )", [":)"]),
    ],
)
def test_words_keep_only_what_carries_meaning(text, words):
    assert words_of(text) == words


@pytest.mark.parametrize(
    ("digits", "spelt"),
    [
        ("0", "zero"),
        ("13", "thirteen"),
        ("42", "forty-two"),
        ("101", "hundred one"),
        ("1984", "nineteen eighty-four"),
        ("1905", "nineteen oh five"),
        ("2001", "two thousand one"),
        ("3,000,000", "three million"),
        ("21st", "twenty-first"),
        ("12th", "twelfth"),
        ("40th", "fortieth"),
        ("Catch-22", "catch twenty-two"),
    ],
)
def test_a_number_has_one_key_in_digits_and_in_words(digits, spelt):
    assert filing_key(digits) == filing_key(spelt)


def test_folding_keeps_digits_and_symbols_apart():
    assert [fold(text) for text in ("Ice-Cream!", "007", "7", "$", "£")] == ["icecream", "007", "7", "$", "£"]


@settings(max_examples=1500)
@given(ANY_TEXT)
@example("e\u200b\u0301")
@example("΅")
def test_normalising_twice_changes_nothing(text):
    assert tidy(tidy(text)) == tidy(text)
    words = words_of(tidy(text))
    assert words_of(" ".join(words)) == words
