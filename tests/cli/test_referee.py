import json
import subprocess
import sys
from dataclasses import asdict

import pytest

import clueref
from clueref.cli import main


@pytest.fixture
def run(capsys):
    def run(*arguments):
        assert main(arguments) == 0
        return capsys.readouterr().out

    return run


def test_compare(run):
    assert run("compare", "leaf", "leaves").startswith(
        "inflection: leaves is a form of leaf, so they cancel."
    )
    assert json.loads(run("compare", "leaf", "leaves", "--json")) == asdict(clueref.compare("leaf", "leaves"))


def test_check(run):
    *rulings, _, survivors = run(
        "check", "--target", "garden", "flower", "Flowers", "soil", "gardener"
    ).splitlines()
    assert [line.split()[:2] for line in rulings] == [
        ["hide", "flower"],
        ["hide", "Flowers"],
        ["keep", "soil"],
        ["hide", "gardener"],
    ]
    assert survivors == "The guesser sees: soil"


def test_guess_and_word(run):
    assert run("guess", "--target", "garden", "gardn").startswith("right: ")
    assert "variants:    color\n" in run("word", "colour")


def test_house_rules_are_options(run):
    assert run("guess", "--target", "sea", "see", "--accept-guess", "same,homophone").startswith("right")
    options = [
        "--homophones-cancel",
        "--allow-compounds",
        "--known-word",
        "flurbnox",
        "--earlier-clue",
        "sky",
        "--json",
    ]
    answer = json.loads(
        run("check", "--target", "sun", "sunflower", "flurbnox", "ray", "re", "sky", *options)
    )
    assert answer["surviving"] == ["sunflower", "flurbnox"]


def test_a_clue_cannot_command_the_terminal(run):
    assert "\x1b" not in run("check", "\x1b[2Jsoil")


def test_bad_input_is_one_line_and_exit_2(capsys):
    assert main(["compare", "leaf", " "]) == 2
    assert capsys.readouterr().err == "clueref: b is blank: it has no visible character.\n"


def test_a_ruling_loads_nothing_heavy():
    script = "import sys, clueref.cli; clueref.cli.main(['compare', 'leaf', 'leeves']); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "cluelex" in loaded
    assert {"fastapi", "pydantic", "sqlalchemy", "nltk", "spellchecker", "rich", "numpy"}.isdisjoint(loaded)


def test_a_crash_is_not_mistaken_for_a_finding(monkeypatch, capsys):
    monkeypatch.setattr("clueref.cli.referee.compare", None)
    assert main(["compare", "leaf", "leaves"]) == 2
    assert "TypeError" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "clues"),
    [
        ("flower --target garden soil --json rake", ["flower", "soil", "rake"]),
        ("--json --target garden -- -ish soil", ["-ish", "soil"]),
    ],
)
def test_clues_can_stand_among_the_options(run, words, clues):
    assert [clue["text"] for clue in json.loads(run("check", *words.split()))["clues"]] == clues
