"""Plain text: one answer a line, among comments, bullets and numbering."""

import re
from collections.abc import Iterator

from clueref.decks import limits
from clueref.decks.deck import Cell, Row, Skipped
from clueref.decks.spelling import BULLET, respace

LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
MARKER = re.compile(rf"\s*(?:{BULLET}|\d{{1,6}}[.)]\s+(?=\S))")
# "#1 Fan" is a card.
COMMENT = re.compile(r"\s*(?:#(?!\d)|//)")
_HASHTAG = re.compile(r"\s*#\w+\s*")
_END_COMMENT = re.compile(r"(?<=\s)(?:#|//)(?:\s|$)")
# A ruled line, also under the header of a Markdown table, or a Markdown fence.
RULE = re.compile(r"[ \t|:]*+(?:-{3}[-|: ]*+|={3,}+|_{3,}+|\*{3,}+|```\w*+)[ \t]*+(?=[\r\n]|\Z)")


def lines_of(text: str) -> Iterator[tuple[int, re.Match[str]]]:
    if max(text.count("\n"), text.count("\r")) > limits.MAX_VALUES:
        raise limits.too_many_values()
    return enumerate(LINE.finditer(text), 1)


def read_lines(text: str) -> tuple[list[Row], list[Skipped]]:
    rows: list[Row] = []
    skipped: list[Skipped] = []
    after_gap = False
    for number, line in lines_of(text):
        written = line[1]
        if not written[:1].isalpha():
            if not respace(written) or RULE.fullmatch(written):
                after_gap = True
                continue
            if COMMENT.match(written):
                if _HASHTAG.fullmatch(written) and len(skipped) < limits.MAX_CARDS:
                    why = "This was read as a comment. To make it a card, put a dash and a space before it."
                    skipped.append(Skipped(Cell(written, number, 1), why))
                continue
        rows.append(_row(line, number, after_gap))
        after_gap = False
        limits.check_rows(len(rows))
    return rows, skipped


def _row(line: re.Match[str], number: int, after_gap: bool) -> Row:
    indent = marker.end() if (marker := MARKER.match(line[1])) else 0
    written = line[1][indent:]
    if comment := _END_COMMENT.search(written):
        written = written[: comment.start()].rstrip()
    start = line.start() + indent
    cell = Cell(written, number, indent + 1, (start, start + len(written)))
    # Cutting the line out would lose its comment.
    span = None if comment else line.span()
    return Row([cell], span, after_gap, bool(marker), line.string.startswith("===", line.end()))
