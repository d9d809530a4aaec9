"""What a fix would change, as a unified diff."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import groupby
from typing import Any

from clueref.decks.deck import DeckFile
from clueref.decks.formats.encoding import decode
from clueref.decks.formats.text import LINE
from clueref.decks.reader import WORKBOOK_START
from clueref.decks.spelling import respace


class _Matcher(SequenceMatcher[str]):
    """For difflib's hunks without its matching, which takes minutes on a long deck."""

    def __init__(self, old: list[str], new: list[str]) -> None:
        self._old, self._new = old, new

    def get_opcodes(self) -> list[Any]:
        kept = dict(zip(_origins(self._old, self._new), self._new, strict=True))
        steps, old_to, new_to = [], 0, 0
        for is_same, run in groupby(enumerate(self._old), lambda line: kept.get(line[0]) == line[1]):
            numbers = [number for number, _ in run]
            old_from, old_to = old_to, old_to + len(numbers)
            new_from, new_to = new_to, new_to + sum(number in kept for number in numbers)
            steps.append(("equal" if is_same else "replace", old_from, old_to, new_from, new_to))
        return steps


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


def _origins(old: list[str], new: list[str]) -> Iterator[int]:
    """The old line that each new one comes from. A fix only drops and changes lines, so one pass finds it."""
    places = defaultdict(list)
    for number, line in enumerate(old):
        places[_gist(line)].append(number)
    dropped, origin = len(old) - len(new), -1
    for number, line in enumerate(new):
        alike = places[_gist(line)]
        at = bisect_right(alike, origin)
        origin = alike[at] if at < len(alike) and alike[at] <= number + dropped else origin + 1
        yield origin


def _gist(line: str) -> str:
    """What is left of a line whose spaces were fixed, or whose comma went with the next item."""
    return respace(line).replace(" ", "").removesuffix(",")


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
