import pytest

from clueref.decks.checks import quota
from tests.decks.files import WORDS, found

INVENTED = [
    "Zorvath",
    "Quillenor",
    "Drazzik",
    "Velmora",
    "Thrennody",
    "Oskarith",
    "Brannoch",
    "Mirelda",
    "Tavrin",
    "Kesh",
    "Grawn",
    "Lumara",
]


@pytest.mark.parametrize(
    ("first", "second", "code"),
    [
        ("7", "seven", "near-duplicate"),
        ("color", "colour", "near-duplicate"),
        ("leaf", "leaves", "near-duplicate"),
        ("run", "running", "near-duplicate"),
        ("paintings", "painting", "near-duplicate"),
        ("style", "styling", "near-duplicate"),
        ("park", "parking", "same-family"),
        ("teach", "teacher", "same-family"),
        ("sea", "see", "homophone"),
    ],
)
def test_relatives(first, second, code):
    assert found([first, *WORDS, second]) == [(code, second)]


def test_false_friends_and_compounds_are_left_alone():
    assert found(["corn", "corner", "car", "carpet", "sun", "sunflower"]) == []


def test_a_family_matters_more_on_one_card():
    cards = [["teach", "teacher", "actor", *WORDS[:2]], ["actress", *WORDS[2:6]]]
    assert found(cards) == [("same-card-family", "teacher"), ("same-family", "actress")]


@pytest.mark.parametrize(
    "typo",
    [
        "elephnat",
        "recieve",
        "elefant",
        "Elefant",
        "kangeroo",
        "pinapple",
        "hot air baloon",
        "purple elephnat",
    ],
)
def test_a_misspelling(typo):
    assert found([*WORDS, typo]) == [("misspelling", typo)]


def test_an_unknown_word_and_a_rare_one_are_notes():
    assert found([*WORDS, "blorptang", "gallimaufry"]) == [
        ("unknown-word", "blorptang"),
        ("obscure", "gallimaufry"),
    ]


def test_a_deck_of_invented_names_is_not_misspelt_but_a_plain_slip_in_it_is():
    assert found([*INVENTED, "Elephnat"]) == [("misspelling", "Elephnat")]


@pytest.mark.parametrize(
    "words",
    [
        "Löffel Kirche Wolke Schlüssel Pferd Fenster Hand Gabel Zeitung Brücke",
        "cuillère église nuage cheval fenêtre fourchette chien pont",
        "ложка церковь облако ключ лошадь окно",
    ],
)
def test_another_language_is_said_once_beside_its_duplicates(words):
    words = words.split()
    assert found([*words, words[1]]) == [("not-english", ""), ("duplicate", words[1])]


def test_borrowed_words_are_english():
    assert found(["croissant", "baguette", "ballet", "café", "chef", "bouquet", "boutique"]) == []


def test_offensive_words_count_only_whole():
    words = ["Scunthorpe", "Moby Dick", "cocktail", "assassin", "shit", "son of a bitch", "Assholes"]
    assert [text for _, text in found(words, select="offensive")] == words[4:]


@pytest.mark.parametrize(
    ("words", "odd"),
    [
        ([*WORDS, "Kettle", "NASA", "Paris"], ["Kettle"]),
        ([*map(str.upper, WORDS), "kettle"], ["kettle"]),
        ([*WORDS, "Paris", "Einstein", "Norway", "Hamlet"], []),
        ([*WORDS[:5], *map(str.title, WORDS[5:])], []),
    ],
)
def test_inconsistent_case(words, odd):
    assert [text for _, text in found(words, select="inconsistent-case")] == odd


def test_notes_stop_at_a_limit_and_say_so_unless_they_were_asked_for(monkeypatch):
    monkeypatch.setattr(quota, "MOST_NOTES", 1)
    words = ["sea", "see", "knight", "night", "flour", "flower"]
    assert found(words) == [("homophone", ""), ("homophone", "see")]
    assert len(found(words, select="homophone")) == 3
