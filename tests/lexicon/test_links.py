import pytest

from cluelex import read_together, relate

PAIRS = {
    "same": "100/one hundred, a thousand/1,000, U.S.A./usa, R&B/r and b, isn't/isnt, 👍/👍🏽, a dog/dog, "
    "a bed/bed, 1000/one thousand, 80s/eighties, Rocky II/rocky 2, mac and cheese/mac n cheese",
    "variant": "tyres/tires, doughnuts/donuts, colorblind/colour-blind, grey/gray, Dr. Seuss/doctor seuss, "
    "Oct 31/the 31st of October, Fourth of July/july 4, 25 Dec/December twenty-fifth",
    "inflection": "men/man, went/gone, better/best, colours/color, dog's/dog, ice creams/ice cream, elefants/elephant, "
    "TV/TVs, DVD/dvds, Oreo/Oreos, Lego/legos, Pikachu/Pikachus",
    "misspelling": "trough/troff, chauffeur/shofur, Zorblax/Zorblaks, ring/riiing, "
    "Mickey Mouse/micky mouse, Apollo 13/apolo 13, chilling/chillin'",
    "family": "strong/strength, hopeful/hopeless, Denmark/Danish, ice skater/ice skating, New York/New Yorker",
    "homophone": "two/too, 4/for, sea/C, read/red, accept/except, night/knights",
    "translation": "dog/perro, dog/chiens, dog/el perro, dog/собака, dog/犬, key/Schluessel, dogs/Hund",
    "compound": "war/Star Wars, ice cream/ice cream cone, bat/Batman, basket/basketball, sun/sunflowers",
    "none": "we'll/well, C/C++, 3.14/314, $5/£5, 007/7, 1984/1985, affect/effort, Iran/Iraq, the/Lord of the Rings, "
    "A+/at, Rocky 4/Rocky 5, red car/red cat, William/Williams, May 4/May 5, May 4/March 4, height/hate",
}


def link(a, b):
    return relate(*read_together([a, b]))


@pytest.mark.parametrize(
    ("relation", "a", "b"),
    [(relation, *pair.split("/")) for relation, pairs in PAIRS.items() for pair in pairs.split(", ")],
)
def test_relations_hold_either_way_round(relation, a, b):
    assert link(a, b).relation == link(b, a).relation == relation


@pytest.mark.parametrize(
    ("a", "b"),
    [("rose", "rise"), ("tire", "tyre"), ("caught", "court"), ("sun", "sunflower"), ("$", "dollar")],
)
def test_a_link_that_holds_for_one_sense_or_accent_is_doubtful(a, b):
    assert link(a, b).doubtful


@pytest.mark.parametrize(("a", "b"), [("roses", "rise"), ("rosy", "rising"), ("knew", "no"), ("was", "bee")])
def test_a_chance_likeness_is_not_inherited(a, b):
    assert link(a, b).relation == "none"


@pytest.mark.parametrize(
    ("a", "b", "evidence"),
    [
        ("garden", "gardener", "gardener is garden + -er"),
        ("hopeful", "hopeless", "hopeful and hopeless both come from hope"),
        ("teaches", "taught", "teaches and taught are both forms of teach"),
        ("television", "TV", "TV is short for television"),
        ("seven", "7th", "7th comes from seven"),
        ("mice", "Mickey Mouse", "Mickey Mouse holds a form of mice as a whole word"),
        ("elefant", "eliphant", "elefant and eliphant are both misspellings of elephant"),
        ("shrub", "buisson", "buisson is French for shrub"),
        ("sun", "sunflower", "sunflower is sun + flower"),
        ("night", "knights", "knights is a form of a word that sounds like night"),
    ],
)
def test_evidence(a, b, evidence):
    assert link(a, b).evidence == evidence
