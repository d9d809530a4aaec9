"""Keeps a change of data or code from quietly making rulings worse. The cases here are model-labelled."""

from pathlib import Path

import pytest

from benchmarks import accuracy

# The most cases that may be wrong: today's counts. Lower one when a change does better.
MOST_WRONG = {
    "misspellings": 7,
    "families": 0,
    "inflections": 0,
    "variants": 1,
    "false-friends": 0,
    "bystanders": 18,
    "party": 8,
    "synonyms": 10,
    "made-up": 4,
    "invented": 9,
    "typos": 4,
    "names": 0,
    "terms": 0,
    "homophones": 0,
    "translations": 5,
    accuracy.DOUBTED: 111,
    accuracy.UNDOUBTED: 4,
}


@pytest.fixture(scope="module")
def suites():
    return accuracy.score(accuracy.CLUEREF, Path(__file__).parent)


def test_every_suite_is_gated(suites):
    assert suites.keys() == MOST_WRONG.keys()


@pytest.mark.parametrize(("suite", "most"), MOST_WRONG.items())
def test_no_more_are_wrong(suites, suite, most):
    assert sum(suites[suite]) <= most
