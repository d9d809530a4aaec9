"""JSON, and JSON Lines. The json module checks it, but does not say where a value stands."""

import json
import re

from clueref.decks import limits
from clueref.decks.deck import Cell
from clueref.decks.formats.tree import Branch, TreeBuilder

# A string that never ends is matched too, or each quote inside it would start another search.
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_TOKEN = re.compile(_STRING.pattern + r'|[\[\]{}]|\r\n?|\n|[^\s,:\[\]{}"]+')
_CONTENT = re.compile(r"[^ \t\r\n]")
_STRINGS = json.JSONDecoder(strict=False)


def read_json(text: str, tree: TreeBuilder) -> Branch:
    _check_size(text)
    _check_syntax(text)
    line, line_start = 1, 0
    for token in _TOKEN.finditer(text):
        written, span = token[0], token.span()
        first, column = written[0], span[0] - line_start + 1
        if first == '"':
            tree.add(Cell(_STRINGS.decode(written) if "\\" in written else written[1:-1], line, column, span))
        elif first in "\r\n":
            line, line_start = line + 1, span[1]
        elif first in "[{":
            tree.open(Branch(first == "{", line, column, span))
        elif first in "]}":
            tree.close(span[1])
        else:  # 1984, 1.50 and true stay as they were typed.
            tree.add(Cell("" if written == "null" else written, line, column, span))
    return tree.finish()


def write_string(old: str, text: str) -> str:
    return json.dumps(text, ensure_ascii=old.isascii())


def _check_size(text: str) -> None:
    """Counts the punctuation, so that too much is refused before any of it is built."""
    marks = _STRING.sub("", text)
    branches = marks.count("[") + marks.count("{")
    if branches > limits.MAX_BRANCHES:
        raise limits.too_many_branches()
    if marks.count(",") + marks.count(":") + branches > limits.MAX_VALUES:
        raise limits.too_many_values()


def _check_syntax(text: str) -> None:
    # Only syntax and lengths matter here, so numbers are not parsed and objects are not kept.
    checker = json.JSONDecoder(parse_int=len, parse_float=len, object_pairs_hook=_check_object, strict=False)
    at = documents = 0
    try:
        while content := _CONTENT.search(text, at):
            document, at = checker.raw_decode(text, content.start())
            _check_length(document)
            if (documents := documents + 1) > limits.MAX_CARDS:
                raise limits.too_many_cards()
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise limits.unreadable(f"It is not valid JSON: {_cause(error)} at {place}.") from error
    except RecursionError as error:
        raise limits.too_deep() from error


def _check_object(pairs: list[tuple[str, object]]) -> None:
    _check_length(pairs)
    for _, value in pairs:
        _check_length(value)


def _check_length(value: object) -> None:
    """A list of lists may start with a header."""
    if isinstance(value, list) and value and len(value) - isinstance(value[0], list) > limits.MAX_CARDS:
        raise limits.too_many_cards()


def _cause(error: json.JSONDecodeError) -> str:
    found = error.doc[error.pos : error.pos + 3]
    if found.startswith(("//", "/*", "#", "```")):
        return "A comment or a Markdown fence"
    before = error.doc[: error.pos + 1].rstrip("]} \t\r\n")
    if before.endswith(",") and found.lstrip(", ").startswith(("]", "}")):
        return "A comma after the last item"
    return error.msg.removesuffix(" at").removesuffix(" starting")
