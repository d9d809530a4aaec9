"""What a fix would change, as a unified diff."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

from rapidfuzz.distance import Levenshtein

from clueref.decks.deck import DeckFile
from clueref.decks.formats.encoding import decode
from clueref.decks.formats.text import LINE
from clueref.decks.reader import WORKBOOK_START


class _Matcher(SequenceMatcher[str]):
    """difflib's own matching takes minutes on a long deck with many duplicates."""

    def __init__(self, old: list[str], new: list[str]) -> None:
        numbers = {line: number for number, line in enumerate({*old, *new})}
        self._steps = Levenshtein.opcodes([numbers[line] for line in old], [numbers[line] for line in new])

    def get_opcodes(self) -> list[Any]:
        return self._steps.as_list()


def diff(before: DeckFile, after: DeckFile) -> Iterator[str]:
    """The lines of the diff, with their endings. A workbook is shown as its rows."""
    old, new = _lines(before.data), _lines(after.data)
    yield f"--- {before.name}\n+++ {after.name}\n"
    for hunk in _Matcher(old, new).get_grouped_opcodes():
        (_, old_start, _, new_start, _), (_, _, old_end, _, new_end) = hunk[0], hunk[-1]
        yield f"@@ -{old_start + 1},{old_end - old_start} +{new_start + 1},{new_end - new_start} @@\n"
        for step, old_from, old_to, new_from, new_to in hunk:
            yield from _marked(" " if step == "equal" else "-", old[old_from:old_to])
            if step != "equal":
                yield from _marked("+", new[new_from:new_to])


def _marked(mark: str, lines: list[str]) -> Iterator[str]:
    for line in lines:
        yield mark + line + ("" if line.endswith(("\n", "\r")) else "\n\\ No newline at end of file\n")


def _lines(data: bytes) -> list[str]:
    if not data.startswith(WORKBOOK_START):
        return [line[0] for line in LINE.finditer(decode(data)[0]) if line[0]]
    from clueref.decks.formats.workbook import read_sheets

    sheets = read_sheets(data).items()
    return [
        f"{name}: {' | '.join(cell.text for cell in row.cells)}\n" for name, rows in sheets for row in rows
    ]
