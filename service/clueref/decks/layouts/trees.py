"""Answers in JSON or YAML: in a list, on cards, in objects, or as an object's keys."""

import re
from collections.abc import Hashable, Iterator

from clueref.decks import limits
from clueref.decks.deck import Answer, Cell, Deck, Row, Skipped, Span
from clueref.decks.formats.tree import Branch, Node
from clueref.decks.headings import is_header, rank_of
from clueref.decks.layouts.columns import SAMPLE_ROWS, Column, is_named, pick_columns
from clueref.decks.layouts.objects import LONGEST_CARD, Part, part_of
from clueref.decks.layouts.tables import read_table
from clueref.decks.spelling import answer_in, respace

_OWN_LINES = re.compile(r"[ \t]*(?:-[ \t]+)?")
_LINE_END = re.compile(r"[ \t]*(?:\r\n?|\n|\Z)")


def read_tree(root: Branch, source: str, wanted: str | None) -> Deck:
    """`source` is the text that the tree's spans point into."""
    walk = _Walk(source, wanted)
    walk.branch(root)
    return Deck(walk.answers, "; ".join(list(walk.layouts)[:3]) or "a list", walk.skipped)


class _Walk:
    def __init__(self, source: str, wanted: str | None) -> None:
        self._source = source
        self._wanted = wanted
        self.answers: list[Answer] = []
        self.skipped: list[Skipped] = []
        self.layouts: dict[str, None] = {}

    def branch(self, branch: Branch) -> None:
        if not branch.is_object:
            self._list(branch)
            return
        part, nodes = part_of(branch, self._wanted)
        if part is Part.KEYS:
            self._keys(branch)
        elif part is Part.RECORD:
            self._list(Branch(is_object=False, children=[branch]))
        elif part is Part.VALUES:
            self.layouts["the values of an object"] = None
            self._list(Branch(is_object=False, children=nodes), can_cut=False)
        else:
            for key, value in branch.pairs():
                if isinstance(value, Branch) and value in nodes:
                    self.layouts[f'under "{key.text[:40]}"' if len(nodes) == 1 else "named groups"] = None
                    self.branch(value)

    def _keys(self, branch: Branch) -> None:
        self.layouts["the keys of an object"] = None
        pairs = branch.pairs()
        taken = {key.text for key, _ in pairs}
        for at, (key, value) in enumerate(pairs):
            span = (key.span[0], value.span[1]) if key.span and value.span else None
            cut = self._cut(span, pairs[at - 1][1] if at else None)
            # Two keys that differ by a stray space must stay so: a parser would keep only one of them.
            collides = respace(key.text) != key.text and respace(key.text) in taken
            taken.add(respace(key.text))
            self._add(key._replace(span=None) if collides else key, None, cut, (branch, _value(value)))

    def _list(self, branch: Branch, *, can_cut: bool = True) -> None:
        items = branch.children
        if self._table(items):
            return
        keys = self._answer_keys([item for item in items if isinstance(item, Branch) and item.is_object])
        for at, item in enumerate(items):
            cut = self._cut(item.span, items[at - 1] if at else None) if can_cut else None
            if isinstance(item, Cell):
                self._add(item, None, cut, branch)
            elif not item.is_object:
                self._card(item)
            else:
                self._record(item, keys, cut, branch)

    def _table(self, items: list[Node]) -> bool:
        """Reads a list of lists under a header, if that is what it is."""
        rows = [item.children for item in items if isinstance(item, Branch) and not item.is_object]
        cells = [[cell for cell in row if isinstance(cell, Cell)] for row in rows]
        if not rows or len(rows) < len(items) or rows != cells:
            return False
        if self._wanted is None and not is_header([cell.text for cell in cells[0]]):
            return False
        deck = read_table([Row(row) for row in cells if any(cell.text.strip() for cell in row)], self._wanted)
        self.answers += deck.answers
        self.skipped += deck.skipped
        self.layouts[deck.layout] = None
        return True

    def _answer_keys(self, records: list[Branch]) -> list[str]:
        texts: dict[str, list[str]] = {}
        for record in records[:SAMPLE_ROWS]:
            for key, value in record.pairs():
                found = texts.setdefault(key.text.strip().casefold(), [])
                found += [cell.text for cell in _first_cells(value) if cell.text.strip()]
        if not texts:
            return []
        is_typed_in = all(len(record.children) == 2 for record in records) and len(texts) * 2 > len(records)
        if is_typed_in and self._wanted is None and all(rank_of(name) is None for name in texts):
            if len(texts) > 1 or len(records) == 1:
                detail = "has a key where an answer should be. If its colon is part of the card, add quotes."
                raise limits.unreadable(f"Line {records[0].line} {detail}")
        columns = [Column(number, *named) for number, named in enumerate(texts.items(), 1)]
        holders = [
            column for column in columns if any(_holds_cards(record, column) for record in records[:1])
        ]
        wanted = (
            self._wanted if not holders or any(is_named(name, self._wanted or "") for name in texts) else None
        )
        picked = pick_columns(columns if wanted or not holders else holders, wanted)
        self.layouts[
            f"the {' to '.join(dict.fromkeys(map(str, (picked[0], picked[-1]))))} of each object"
        ] = None
        return [column.name or "" for column in picked]

    def _record(self, record: Branch, keys: list[str], cut: Span | None, group: Branch) -> None:
        pairs = record.pairs()
        values = [value for key, value in pairs if key.text.strip().casefold() in keys]
        if not values:
            why = f'This object has no "{keys[0]}".' if keys else "This object is empty."
            self.skipped.append(Skipped(Cell("", record.line, record.column), why))
        elif len(values) > 1:
            self._card(Branch(is_object=False, children=values))
        elif isinstance(values[0], Branch):
            self._card(values[0])
        else:
            others = frozenset((key.text, _value(value)) for key, value in pairs if value is not values[0])
            self._add(values[0], None, cut, (group, others))

    def _card(self, branch: Branch) -> None:
        cells = [child for child in branch.children if isinstance(child, Cell)]
        if branch.is_object or len(cells) < len(branch.children) or len(cells) > LONGEST_CARD:
            self.branch(branch)
            return
        self.layouts["a card a list"] = None
        card = len(self.answers)
        for cell in cells:
            self._add(cell, card, None, None)

    def _add(self, cell: Cell, card: int | None, cut: Span | None, rest: Hashable) -> None:
        self.answers.append(Answer(answer_in(cell.text), cell, card, cut, rest))
        if len(self.answers) > limits.MAX_CARDS:
            raise limits.too_many_cards()

    def _cut(self, span: Span | None, previous: Node | None) -> Span | None:
        """An item with the comma before it, or else with its own lines, unless a comment would go too."""
        if not (span and previous and previous.span):
            return None
        source, after = self._source, previous.span[1]
        between = source[after : span[0]]
        if between.strip() == ",":
            cut = (after, span[1])
            is_clear = not source[span[1] : span[1] + 80].lstrip(", \t").startswith("#")
        else:
            start = after + max(between.rfind("\n"), between.rfind("\r")) + 1
            end = _LINE_END.match(source, span[1])
            cut = (start, end.end() if end else start)
            is_clear = bool(end and start > after and _OWN_LINES.fullmatch(source, start, span[0]))
        return cut if is_clear and " #" not in source[cut[0] : cut[1]] else None


def _holds_cards(record: Branch, column: Column) -> bool:
    """In {"name": "Animals", "words": [...]}, the name is the pack's."""
    values = [value for key, value in record.pairs() if is_named(key.text, column.name or "")]
    has_answer = any(isinstance(value, Cell) and rank_of(key.text) == 0 for key, value in record.pairs())
    return not has_answer and column.rank in (0, 1) and any(isinstance(value, Branch) for value in values)


def _first_cells(node: Node) -> Iterator[Cell]:
    if isinstance(node, Cell):
        yield node
    elif node.children:
        yield from _first_cells(node.children[0])


def _value(node: Node) -> Hashable:
    return node.text if isinstance(node, Cell) else (node.is_object, *map(_value, node.children))
