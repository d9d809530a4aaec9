import re
from pathlib import Path

from clueref.cli import main
from clueref.decks import Code
from clueref.decks.config import read_config

PAGE = (Path(__file__).parents[2] / "docs" / "decks.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL))


def test_the_first_example_is_what_the_command_prints(tmp_path, monkeypatch, capsys):
    _, deck, printed = re.split(r"\$ .*\n", EXAMPLES["console"])
    monkeypatch.chdir(tmp_path)
    Path("party.csv").write_text(deck)
    main(["lint", "party.csv"])
    assert capsys.readouterr().out == printed


def test_the_python_and_config_examples_work(tmp_path):
    exec(EXAMPLES["python"], {})
    (path := tmp_path / "clueref.toml").write_text(EXAMPLES["toml"])
    assert read_config(path)["game"] == "deja-clue"


def test_every_code_is_listed_with_its_severity():
    assert re.findall(r"\| `([a-z-]+)` \| (error|warning|note) \|", PAGE) == [
        (code, code.severity) for code in Code
    ]
