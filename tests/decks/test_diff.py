import json
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from clueref.decks import fix
from clueref.decks.diff import diff
from tests.decks.files import WORDS, deck, workbook


def diff_of(name, content):
    file = deck(name, content)
    return "".join(diff(file, fix(file).file)).splitlines()[2:]


def patched(text, lines):
    old, new, at = text.splitlines(), [], 0
    for line in lines:
        if hunk := re.match(r"@@ -(\d+)", line):
            new += old[at : (at := int(hunk[1]) - 1)]
            continue
        if line[0] != "+":
            assert old[at] == line[1:]
            at += 1
        if line[0] != "-":
            new.append(line[1:])
    return new + old[at:]


@settings(max_examples=40)
@given(
    st.lists(st.sampled_from([*WORDS, "apple ", " river", "Tiger", "ice  cream"]), min_size=1, max_size=40)
)
def test_the_diff_turns_the_deck_into_the_fixed_one(words):
    files = {
        "a.txt": "\n".join(words) + "\n",
        "a.json": json.dumps([{"word": word} for word in words], indent=1) + "\n",
    }
    for name, text in files.items():
        assert patched(text, diff_of(name, text)) == fix(deck(name, text)).file.data.decode().splitlines()


def test_only_the_lines_that_change_are_marked():
    text = "\n".join(["apple ", *WORDS[1:], "apple", "moon", "river", ""])
    marked = [line for line in diff_of("a.txt", text) if line[0] in "+-"]
    assert marked == ["-apple ", "+apple", "-apple", "-river"]


def test_a_workbook_is_shown_as_its_rows():
    data = workbook(Cards=[["word"], ["apple"], ["apple"]])
    assert diff_of("a.xlsx", data) == ["@@ -1,3 +1,2 @@", " Cards: word", " Cards: apple", "-Cards: apple"]
