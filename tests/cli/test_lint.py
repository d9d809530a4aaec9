import json
import os
import subprocess
import sys
from io import BytesIO, TextIOWrapper
from pathlib import Path

import pytest
import yaml

from clueref.cli import main
from clueref.cli.progress import progress_bar


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("deck.txt").write_text("apple\nriver \nApple\n")


@pytest.fixture
def run(capsys):
    def run(*arguments):
        return main(["lint", *arguments]), *capsys.readouterr()

    return run


def test_text(run):
    assert run("deck.txt", "./deck.txt")[:2] == (
        1,
        'deck.txt:2:1: warning stray-space: "river" has a space after it. [fixable]\n'
        'deck.txt:3:1: error duplicate: "Apple" repeats "apple" on line 1. [fixable]\n'
        "Read deck.txt: 3 cards (one a line).\n"
        "3 cards, 2 unique, enough for no game: 1 error, 1 warning (2 fixable with --fix).\n",
    )


def test_json(run):
    status, out, _ = run("deck.txt", "--format", "json", "--ignore", "duplicate")
    report = json.loads(out)
    assert (status, report["cards"], report["unique"]) == (0, 3, 2)
    assert report["findings"][0]["fix"] == {"action": "replace", "text": "river"}


def test_a_card_or_a_name_cannot_forge_an_annotation_or_steer_the_terminal(run):
    Path("a,b.json").write_text(json.dumps(["50%\n::error::x\x1b[2J"] * 2))
    annotation, *summary = run("a,b.json", "--format", "github", "--select", "duplicate")[1].splitlines()
    assert annotation.startswith(
        '::error file=a%2Cb.json,line=1,col=30,title=duplicate::"50%25 ::error::x\\x1b[2J"'
    )
    assert len(summary) == 2


@pytest.mark.parametrize(
    "arguments", [["gone.txt"], ["."], ["deck.txt", "--select", "dupe"], ["deck.txt", "--config", "gone"]]
)
def test_it_could_not_run(run, arguments):
    status, out, err = run(*arguments)
    assert (status, out, err[:9]) == (2, "", "clueref: ")


def test_fix_goes_through_a_link_and_keeps_the_mode(run):
    Path("deck.txt").chmod(0o640)
    Path("link.txt").symlink_to("deck.txt")
    status, _, err = run("link.txt", "--fix")
    assert (status, err) == (0, "Fixed 2 findings in link.txt.\n")
    assert Path("deck.txt").read_text() == "apple\nriver\n"
    assert Path("deck.txt").stat().st_mode & 0o777 == 0o640
    assert sorted(path.name for path in Path().iterdir()) == ["deck.txt", "link.txt"]


def test_a_failed_write_leaves_the_deck_whole(run, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert run("deck.txt", "--fix") == (2, "", "clueref: deck.txt: No space left on device.\n")
    assert [path.read_text() for path in Path().iterdir()] == ["apple\nriver \nApple\n"]


def test_nothing_is_fixed_if_one_file_is_broken(run):
    Path("broken.json").write_text("[")
    assert run("deck.txt", "broken.json", "--fix")[0] == 2
    assert "Apple" in Path("deck.txt").read_text()


def test_diff_changes_nothing(run):
    _, out, _ = run("deck.txt", "--fix", "--diff")
    assert out == "--- deck.txt\n+++ deck.txt\n@@ -1,3 +1,2 @@\n apple\n-river \n-Apple\n+river\n"
    assert "Apple" in Path("deck.txt").read_text()


def test_standard_input_is_fixed_to_standard_output(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", TextIOWrapper(BytesIO(b'["apple", "apple"]')))
    assert run("-", "--fix")[:2] == (0, '["apple"]')


@pytest.mark.parametrize(
    ("name", "table"), [("clueref.toml", "lint"), ("pyproject.toml", "tool.clueref.lint")]
)
def test_the_nearest_config_is_used_and_added_to(run, monkeypatch, name, table):
    Path(name).write_text(f'[{table}]\nallow = ["duplicate:apple"]\n')
    Path("below").mkdir()
    monkeypatch.chdir("below")
    status, out, _ = run("../deck.txt", "--allow", "river")
    assert (status, out.splitlines()[-1]) == (0, "3 cards, 2 unique, enough for no game: nothing found.")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ignore = [", "clueref.toml"),
        ("ignore = [1]", "list of texts"),
        ("ignor = 'note'", '"ignor"'),
        ("tool = 1", "tool must be a table"),
        ("[tool.other]\n[lint]\nignor = 'note'", '"ignor"'),
    ],
)
def test_a_bad_config_is_refused(run, text, cause):
    Path("clueref.toml").write_text(text)
    status, _, err = run("deck.txt")
    assert (status, cause in err) == (2, True)


def test_the_progress_bar_is_for_long_runs_in_a_terminal(capsys, monkeypatch):
    with progress_bar(10**6) as progress:
        assert progress is None
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    with progress_bar(10**6) as progress:
        progress("[big].txt", 5, 10)
    assert "[big].txt" in capsys.readouterr().err


def test_the_pre_commit_hook_runs_in_a_plain_ascii_locale():
    (hook,) = yaml.safe_load((Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text())
    program, *arguments = hook["entry"].split()
    Path("deck.txt").write_text("café\ncafé\n", encoding="utf-8")
    command = [Path(sys.executable).with_name(program), *arguments, "deck.txt"]
    result = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (result.returncode, result.stderr) == (1, b"")
    assert b'"caf\\xe9" repeats' in result.stdout
