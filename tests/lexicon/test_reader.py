import pytest

from cluelex import Kind, read, read_together

SURELY = {
    Kind.WORD: ["garden", "Gardens", "isn't", "isnt", "o'clock", "the garden", "politest"],
    Kind.COMPOUND: ["ice cream", "icecream", "chocolate chip cookies", "strong-willed", "escape rooms"],
    Kind.NAME: ["Mickey Mouse", "new york", "The Beatles", "Hogwarts", "pokemon", "Lord of the Rings"],
    Kind.NUMBER: ["007", "7", "3.14", "three hundred and twelve", "$5", "10:30", "5'9\"", "98.6°F", "5 o'clock",
                  "thirtyseven"],
    Kind.ACRONYM: ["NASA", "D.I.Y."],
    Kind.SOUND: ["moo", "mooooo", "Brrrrr", "vroooom", "moo woof", "vrooom vrooom", "hahahaha"],
    Kind.SYMBOL: ["$", "&", ":)", "π"],
    Kind.EMOJI: ["🐶", "👍🏽", "🔥🔥🔥", "👩\u200d🚀"],
    Kind.MADE_UP: ["swee'ting", "Swee'ting", "flurbnox", "Xqzrtw", "wwwwwwww", "Toothosaurus", "Plonkify"],
    Kind.PHRASE: ["yellow fruit", "yellow-fruit", "yellow_fruit", "yellowfruit", "YellowFruit", "Yellow fruit",
                  "YELLOW FRUIT", "not hot", "the big dog", "thingyoudrinkfrom",
                  "has wings", "8legs"],
}  # fmt: skip
PERHAPS = {
    Kind.NAME: ["Marta Kowalczyk", "marta kowalczyk", "Zorblax", "The Glass Gardener", "Captain Marmalade"],
    Kind.NUMBER: ["october 31st", "25 Dec"],
    Kind.ACRONYM: ["QWRT", "R5D4"],
    Kind.FOREIGN: ["chien", "Eichhörnchen", "собака", "perro pequeño"],
    Kind.MADE_UP: ["sheepful", "unsheep"],
    Kind.PHRASE: ["Yellow Fruit", "pigeon ladder", "cat123", "Made Of Wood", "Italian Socks"],
    Kind.EMOJI: ["🍌🐒"],
}


@pytest.mark.parametrize(
    ("text", "kind", "doubtful"),
    [
        (text, kind, doubtful)
        for doubtful, table in enumerate((SURELY, PERHAPS))
        for kind in table
        for text in table[kind]
    ],
)
def test_kinds(text, kind, doubtful):
    reading = read(text)
    assert (reading.kind, reading.doubtful) == (kind, doubtful)


@pytest.mark.parametrize(
    ("typo", "meant"),
    [
        ("elefant", "elephant"),
        ("filosofy", "philosophy"),
        ("recieve", "receive"),
        ("tomatoe", "tomato"),
        ("umbrwlla", "umbrella"),
        ("g4rden", "garden"),
        ("gаrden", "garden"),  # A Cyrillic letter.
        ("Riiing", "ring"),
        ("harry poter", "Harry Potter"),
        ("ice creem", "ice cream"),
    ],
)
def test_a_typo_is_read_as_the_word_meant(typo, meant):
    assert read(typo).read_as == meant


def test_the_table_decides_between_likely_corrections():
    assert read_together(["bxt", "bat"])[0].read_as == "bat"
    assert read_together(["bxt", "bit"])[0].read_as == "bit"


def test_the_table_does_not_overrule_a_plain_reading():
    assert read_together(["grasss", "glass"])[0].read_as == "grass"
    for invented, word in (("tennisbat", "tennis"), ("poisonmaker", "poisonous"), ("z-table", "table")):
        assert read_together([invented, word])[0].kind == Kind.PHRASE


def test_a_known_word_is_established_and_can_be_misspelt():
    word, typo = read_together(["flurbnox", "flurbnix"], known_words=("Flurbnox",))
    assert (word.kind, word.misspelt, typo.read_as) == (Kind.NAME, False, "Flurbnox")
