"""CSV, TSV and comma-separated text.

The csv module does not say where a field stands, which findings and fixes need, and it drops the quotes
from a hand-typed "Weird Al" Yankovic.
"""

import re
from collections.abc import Iterator
from itertools import islice

from clueref.decks import limits
from clueref.decks.deck import Cell, Row
from clueref.decks.formats.formulas import escape, unescape
from clueref.decks.formats.text import COMMENT, LINE, MARKER, RULE, lines_of
from clueref.decks.headings import is_header

SEPARATORS = "\t;,|"
_SAMPLE_LINES = 200
_DECLARATION = re.compile(r'"?sep=([^\r\n])"?[ \t]*(?=[\r\n])')
_QUOTED = re.compile(r'"[^"]*"')
# In a table, #MeToo is a card and a lone # heads the column of numbers.
_TABLE_COMMENT = re.compile(r"#+ +\w|// ")
# It has a letter or a digit, with no comment's mark before that.
_FILLED_LINE = re.compile(r"(?<![^\r\n])[^\w\r\n#/]*+[^\W_][^\r\n]*+")


def sample_lines(text: str) -> list[str]:
    """The first lines that hold something, without what is in quotes or in a comment."""
    lines = (line[1] for _, line in lines_of(_QUOTED.sub("quoted", text[:100_000])))
    kept = (line.split(" # ")[0] for line in lines if line.strip() and not _is_comment(line))
    return list(islice(kept, _SAMPLE_LINES))


def separator_of(text: str, *, in_table: bool) -> str | None:
    """The separator that most lines have. One that a few have belongs to their cards: Lima, Peru."""
    if declared := _DECLARATION.match(text):
        return declared[1]
    lines = sample_lines(text)
    if not in_table:
        lines = ["" if MARKER.match(line) else line.strip() for line in lines if line.rstrip()[-1:] != ":"]
    counts = {separator: sum(separator in line for line in lines) for separator in SEPARATORS}
    separator = max(counts, key=counts.__getitem__)
    runs_on = any(line.count(separator) > 1 for line in lines)
    if counts[separator] * 2 + runs_on > len(lines):
        return separator
    # A header settles it, even if most rows leave their other columns off.
    top = lines[: limits.MAX_HEADING_ROWS]
    headed = (mark for line in top for mark in SEPARATORS if mark in line and is_header(line.split(mark)))
    return next(headed, None) if in_table else None


def read_rows(text: str, separator: str | None, *, in_table: bool) -> list[Row]:
    """The rows that hold something. Without a separator each is one cell, quoted or not."""
    _check_size(text, separator or "\n")
    field = _field_pattern(text, separator or "\n")
    comment = _TABLE_COMMENT if in_table else COMMENT
    # Spreadsheets can leave a million empty rows behind.
    empty_rows = re.compile(rf"(?:[ \t{re.escape(separator or ' ')}]*+(?:\r\n?|\n))++")
    rows: list[Row] = []
    after_gap = False
    at, number = 0, 1
    while at < len(text):
        if gap := empty_rows.match(text, at):
            at, number, after_gap = gap.end(), number + max(map(gap[0].count, "\r\n")), True
            continue
        start, cells = at, []
        if not (comment.match(text, at) or RULE.match(text, at) or _DECLARATION.match(text, at)):
            cells = list(islice(_cells(field, text, at, number), limits.MAX_CARDS + 2))
            at = cells[-1].span[1] if cells[-1].span else at
        ending = LINE.match(text, at)
        at = ending.end() if ending else len(text)
        number = (cells[-1].line + cells[-1].text.count("\n") if cells else number) + 1
        if any(cell.text.strip() for cell in cells):
            rows.append(Row(cells, (start, at), after_gap))
            after_gap = False
        elif cells or RULE.match(text, start):
            after_gap = True
        limits.check_rows(len(rows))
        if len(cells) > limits.MAX_CARDS + 1:
            raise limits.too_many_cards()
    return rows


def write_field(old: str, text: str) -> str:
    """The field `old` with another text in it, quoted and escaped if it was."""
    quoted = re.fullmatch(r'"(?:[^"]|"")*"', old)
    if unescape(written := old[1:-1] if quoted else old) != written:
        text = escape(text)
    return '"' + text.replace('"', '""') + '"' if quoted else text


def _check_size(text: str, separator: str) -> None:
    """Counts rows and cells, so that too many are refused before any is built."""
    if max(map(text.count, (separator, "\n", "\r"))) > limits.MAX_VALUES:
        raise limits.too_many_values()
    unquoted = re.sub(rf'"(?<![^{re.escape(separator)}\r\n ]")(?:[^"]++|"")*+"', "quoted", text)
    rows = _FILLED_LINE.subn("", unquoted)[1]
    limits.check_rows(rows)
    if rows + unquoted.count(separator) > limits.MAX_VALUES:
        raise limits.too_many_values()


def _is_comment(line: str) -> bool:
    return bool(COMMENT.match(line) or RULE.match(line)) and line[1:2] not in tuple(SEPARATORS)


def _field_pattern(text: str, separator: str) -> re.Pattern[str]:
    # Where spaces around the separator are the file's habit, they are no part of a card.
    usual = text.count(separator) / 2
    before = " *+" if separator != "\n" and text.count(f"{separator} ") > usual else ""
    mark = re.escape(separator)
    quoted = rf' *+(?P<field>"(?P<quoted>(?:[^"]++|"")*+)") *+(?={mark}|[\r\n]|\Z)'
    bare = rf"{before}(?P<bare>[^{mark}\r\n]*)"
    if text.count(f" {separator}") > usual and separator != "\n":
        bare = rf"{before}(?P<bare>(?: *+[^ {mark}\r\n]++)*+) *+"
    more = rf"(?P<more>{mark})?" if separator != "\n" else "(?P<more>(?!))?"
    return re.compile(f"(?:{quoted}|{bare}){more}")


def _cells(field: re.Pattern[str], text: str, line_start: int, number: int) -> Iterator[Cell]:
    for match in field.finditer(text, line_start):
        if (written := match["bare"]) is not None:
            span = match.span("bare")
            yield Cell(unescape(written), number, span[0] - line_start + 1, span)
        else:
            span, written = match.span("field"), match["quoted"]
            yield Cell(unescape(written.replace('""', '"')), number, span[0] - line_start + 1, span)
            if "\n" in written:
                number += written.count("\n")
                line_start = text.rindex("\n", *span) + 1
        if not match["more"]:
            return
