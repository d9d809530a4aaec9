import csv
from pathlib import Path

import pytest

from clueref import compare, guess

with Path(__file__).with_name("reported.tsv").open(encoding="utf-8") as file:
    # Faults that users have reported in other stemmers, spell checkers and word games.
    REPORTED = list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]

# For each relation: examples, and what they make as two clues, as a clue for the target, and as a guess.
TABLE = {
    "same": ("Ice-Cream/icecream, café/cafe, 7/seven, Dr. Wily/dr wily, the Beatles/Beatles", "hide", "hide", "right"),
    "variant": ("color/colour, doughnut/donut", "hide", "hide", "right"),
    "inflection": ("leaf/leaves, teach/taught", "hide", "hide", "close"),
    "misspelling": ("elephant/elefant, philosophy/filosofie, elefant/eliphant", "hide", "hide", "right"),
    "family": ("actor/actress, Japan/Japanese, happy/unhappy", "hide", "hide", "close"),
    "homophone": ("sea/see, 8/ate", "keep?", "hide", "close"),
    "translation": ("shrub/buisson", "keep", "hide", "wrong"),
    "compound": ("mouse/Mickey Mouse, Mickey Mouse/mouse", "keep", "hide", "wrong"),
    "none": ("soil/flower, corn/corner, car/carpet, desert/dessert, sun/solar", "keep", "keep", "wrong"),
}  # fmt: skip


def decisions(a, b, **terms):
    ruling = compare(a, b, **terms)
    pairs = (ruling.duplicate, ruling.doubtful), (ruling.invalid_clue, ruling.invalid_clue_doubtful)
    return ruling.relation, *(("hide" if hidden else "keep") + "?" * doubtful for hidden, doubtful in pairs)


@pytest.mark.parametrize(
    ("relation", "pair"), [(relation, pair) for relation, row in TABLE.items() for pair in row[0].split(", ")]
)
def test_each_relation_has_its_rulings(relation, pair):
    a, b = pair.split("/")
    assert (*decisions(a, b), guess(a, b).verdict) == (relation, *TABLE[relation][1:])


@pytest.mark.parametrize(("a", "b"), [("sun", "sunflower"), ("sunflower", "sun")])
def test_a_closed_compound_of_the_target_is_hidden_but_doubtful(a, b):
    assert decisions(a, b) == ("compound", "keep", "hide?")


@pytest.mark.parametrize(("a", "b"), [("gym", "gymnasium"), ("TV", "television")])
def test_a_clipping_is_family_but_doubtful(a, b):
    assert decisions(a, b) == ("family", "hide?", "hide?")


@pytest.mark.parametrize(("a", "b", "duplicate"), REPORTED)
def test_faults_reported_elsewhere(a, b, duplicate):
    assert compare(a, b).duplicate == (duplicate == "1")


@pytest.mark.parametrize(
    ("a", "b"), [("color", "colour"), ("run", "running"), ("actor", "actress"), ("royal", "royalty")]
)
def test_wagering_words_duplicates(a, b):
    assert decisions(a, b, game="wagering-words")[1:] == ("hide", "hide")


def test_clues_do_not_cancel_in_deja_clue():
    assert decisions("leaf", "leaves", game="deja-clue") == ("inflection", "keep", "hide")


def test_an_invented_clue_is_invalid_for_any_target():
    assert decisions("banana", "yellow fruit") == ("none", "keep", "hide")


def test_a_targets_note_is_not_part_of_it():
    assert not compare("Budweiser (beer)", "beer").invalid_clue
