import doctest
import re
import shlex
from pathlib import Path

import pytest

from clueref.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/referee.md"])
def test_the_python_examples_run(page):
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed


def test_the_readme_shows_what_the_command_prints(capsys):
    command, shown = re.search(r"\$ clueref (.*)\n([^`]*)", PAGES[0].read_text(encoding="utf-8")).groups()
    main(shlex.split(command))
    assert capsys.readouterr().out == shown


def test_links_between_pages_lead_somewhere():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []
