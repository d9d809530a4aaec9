import pytest

from clueref.decks import deck_of, lint
from clueref.errors import MalformedError
from tests.decks.files import WORDS, deck, found

SIZES = "too-few-cards,card-size"


def numbers(count, start=100):
    return [str(number) for number in range(start, start + count)]


def test_a_finding_has_a_place_the_other_card_and_a_fix():
    report = lint(deck("deck.txt", "Ice cream\nriver\n- ice-cream\n"))
    (finding,) = report.findings
    assert (report.cards, report.unique, report.errors) == (3, 2, [finding])
    assert (finding.code, finding.file, finding.line, finding.column) == ("duplicate", "deck.txt", 3, 3)
    assert (finding.related.line, finding.related.text, finding.fix.action) == (1, "Ice cream", "remove")


def test_a_clean_deck_has_nothing_to_say():
    assert found(WORDS) == []


def test_copies_give_one_finding_each():
    assert found(["apple"] * 500) == [("duplicate", "apple")] * 499


def test_across_decks_a_copy_is_a_note_and_counts_once():
    report = lint(deck("a.txt", "apple\nriver\n"), deck("b.json", '["APPLE", "tiger"]'))
    (finding,) = report.findings
    assert (finding.code, finding.file, finding.related.file) == ("in-another-deck", "b.json", "a.txt")
    assert (report.cards, report.unique, report.errors) == (4, 3, [])


@pytest.mark.parametrize(("game", "needed"), [("just-one", 65), ("wagering-words", 80), ("deja-clue", 40)])
def test_the_selection_must_be_enough_for_the_game(game, needed):
    first = deck_of(numbers(30))
    enough = lint(first, deck_of(numbers(needed - 20, 120)), game=game, select=SIZES)
    short = lint(first, deck_of(numbers(needed - 21, 120)), game=game, select=SIZES)
    assert (enough.findings, game in enough.enough_for) == ([], True)
    assert ([finding.code for finding in short.findings], game in short.enough_for) == (
        ["too-few-cards"],
        False,
    )


def test_only_just_one_minds_the_size_of_a_card():
    cards = [numbers(5, start) for start in range(100, 200, 5)] + [WORDS[:4]]
    assert found(cards, game="just-one", select=SIZES) == [("card-size", "apple")]
    assert found(cards, game="wagering-words", select=SIZES) == found(cards, select=SIZES) == []


@pytest.mark.parametrize(
    ("options", "left"),
    [
        ({"select": "error"}, ["duplicate"]),
        ({"select": ["duplicate, stray-space"], "ignore": ["duplicate"]}, ["stray-space"]),
        ({"allow": ["APPLE"]}, ["stray-space", "near-duplicate"]),
        ({"allow": ["near-duplicate:color", "duplicate:river"]}, ["duplicate", "stray-space"]),
    ],
)
def test_silencing(options, left):
    assert [code for code, _ in found(["apple", "apple", "river ", "color", "colour"], **options)] == left


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"select": "dupe"}, "There is no code"),
        ({"game": "chess"}, "game must be one of"),
        ({"colum": "word"}, "There is no option"),
    ],
)
def test_an_unknown_name_is_refused(options, cause):
    with pytest.raises(MalformedError, match=cause):
        found(WORDS, **options)


def test_progress_is_told():
    calls = []
    lint(deck_of(WORDS, "mine"), progress=lambda *call: calls.append(call))
    assert calls == [("mine", 0, 10)]
