"""What to cut from JSON or YAML to drop an item, and leave the rest valid."""

import re

from clueref.decks.deck import Span

_ITEM_START = re.compile(r"[ \t]*(?:-[ \t]+)?")
_LINE_END = re.compile(r"[ \t]*(?:\r\n?|\n|\Z)")
_COMMENT = re.compile(r"\s#")
_COMMENT_AFTER = re.compile(r"[, \t]*#")


def cut_for(source: str, item: Span | None, previous: Span | None) -> Span | None:
    """The item with the comma before it, or else with its own lines. None if a comment would be affected."""
    if not (item and previous):
        return None
    between = source[previous[1] : item[0]]
    if between.strip() == ",":
        start, end = previous[1], item[1]
        is_clear = not _COMMENT_AFTER.match(source, end)
    else:
        start = previous[1] + max(between.rfind("\n"), between.rfind("\r")) + 1
        line_end = _LINE_END.match(source, item[1])
        end = line_end.end() if line_end else start
        is_clear = previous[1] < start < end and bool(_ITEM_START.fullmatch(source, start, item[0]))
    return (start, end) if is_clear and not _COMMENT.search(source, start, end) else None
