"""YAML, from the parser's events: nothing is constructed, so 007, No and NULL stay text."""

import json
from typing import Any

import yaml

from clueref.decks import limits
from clueref.decks.deck import Cell
from clueref.decks.formats.tree import Branch, Node, TreeBuilder

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_yaml(text: str, tree: TreeBuilder) -> Branch:
    try:
        return _Reader(text, tree).read()
    except yaml.MarkedYAMLError as error:
        line, at = (mark.line + 1, mark.index) if (mark := error.problem_mark) else (1, 0)
        cause = "a no-break space after a colon" if ":\xa0" in text[:at] else error.problem
        near = text[at : at + 20].partition("\n")[0]
        raise limits.unreadable(
            f"It is not valid YAML: {cause}, at or before {near!r} on line {line}."
        ) from error
    except yaml.YAMLError as error:
        raise limits.unreadable("It is not valid YAML: it holds a control character.") from error


def write_scalar(old: str, text: str) -> str:
    if old.startswith("'"):
        return "'" + text.replace("'", "''") + "'"
    # Without an invisible character before it, a plain text might begin with YAML's own punctuation.
    if old[0] != '"' and text[0].isalnum():
        return text
    quoted = json.dumps(text, ensure_ascii=False)
    # What was escaped stays so, since the file's encoding may not have it. JSON's surrogates are not YAML.
    return quoted.encode("ascii", "backslashreplace").decode() if old.isascii() else quoted


class _Reader:
    def __init__(self, text: str, tree: TreeBuilder) -> None:
        self._text = text
        self._tree = tree
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._open: list[tuple[Any, int]] = []  # Each open branch's event, and how many values came before.
        self._end = 0  # Of the last value: the parser ends a block only where the next one starts.

    def read(self) -> Branch:
        event: Any
        for event in yaml.parse(self._text, _LOADER):
            if isinstance(event, yaml.ScalarEvent):
                self._scalar(event)
            elif isinstance(event, yaml.CollectionStartEvent):
                self._open.append((event, self._tree.values))
                mark: Any = event.start_mark
                is_object = isinstance(event, yaml.MappingStartEvent)
                self._tree.open(Branch(is_object, mark.line + 1, mark.column + 1, (mark.index, mark.index)))
            elif isinstance(event, yaml.CollectionEndEvent):
                self._close(event)
            elif isinstance(event, yaml.AliasEvent):
                self._alias(event)
        return self._tree.finish()

    def _scalar(self, event: Any) -> None:
        mark, self._end = event.start_mark, event.end_mark.index
        is_block = event.style in ("|", ">")
        span = None if is_block or event.anchor or event.tag else (mark.index, self._end)
        cell = Cell(event.value.strip() if is_block else event.value, mark.line + 1, mark.column + 1, span)
        self._tree.add(cell)
        if event.anchor:
            self._anchors[event.anchor] = (cell, 1)

    def _close(self, event: Any) -> None:
        opening, values_before = self._open.pop()
        if opening.flow_style:
            self._end = event.end_mark.index
        branch = self._tree.close(self._end)
        if opening.anchor:
            self._anchors[opening.anchor] = (_unfixable(branch), self._tree.values - values_before)

    def _alias(self, event: Any) -> None:
        if event.anchor not in self._anchors:
            line = event.start_mark.line + 1
            raise limits.unreadable(f"The alias at line {line} refers to itself or to nothing.")
        self._end = event.end_mark.index
        # An alias counts for all that it stands for, so aliases of aliases soon pass the limit.
        self._tree.add(*self._anchors[event.anchor])


def _unfixable(branch: Branch) -> Branch:
    """A change to what an alias shares would change it everywhere."""
    if branch.span:
        branch.span = None
        branch.children = [
            child._replace(span=None) if isinstance(child, Cell) else _unfixable(child)
            for child in branch.children
        ]
    return branch
