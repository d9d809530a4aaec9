"""Answers in JSON or YAML: in a list, on cards, in objects, or as an object's keys."""

from collections.abc import Hashable

from clueref.decks import limits
from clueref.decks.deck import LONGEST_CARD, Answer, Cell, Deck, Row, Skipped, Span
from clueref.decks.formats.tree import Branch, Node
from clueref.decks.formats.tree_cuts import cut_for
from clueref.decks.headings import is_header
from clueref.decks.layouts.objects import Part, part_of
from clueref.decks.layouts.records import answer_keys, plain_name
from clueref.decks.layouts.tables import read_table
from clueref.decks.spelling import respace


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
            self._wanted = None if self._wanted == "values" else self._wanted
            self._list(Branch(is_object=False, children=nodes), can_cut=False)
        else:
            groups = {node for node in nodes if isinstance(node, Branch)}
            for key, value in branch.pairs():
                if isinstance(value, Branch) and value in groups:
                    self.layouts[f'under "{key.text[:40]}"' if len(nodes) == 1 else "named groups"] = None
                    self.branch(value)

    def _keys(self, branch: Branch) -> None:
        self.layouts["the keys of an object"] = None
        pairs = branch.pairs()
        taken = {key.text for key, _ in pairs}
        for at, (key, value) in enumerate(pairs):
            span = (key.span[0], value.span[1]) if key.span and value.span else None
            cut = cut_for(self._source, span, pairs[at - 1][1].span) if at else None
            # Two keys that differ by a stray space must stay so: a parser would keep only one of them.
            collides = respace(key.text) != key.text and respace(key.text) in taken
            taken.add(respace(key.text))
            self._add(key._replace(span=None) if collides else key, None, cut, (branch, _value(value)))

    def _list(self, branch: Branch, *, can_cut: bool = True) -> None:
        items = branch.children
        if self._table(items):
            return
        records = [item for item in items if isinstance(item, Branch) and item.is_object]
        if keys := answer_keys(records, self._wanted):
            self.layouts[f'the "{", ".join(keys)[:60]}" of each object'] = None
        for at, item in enumerate(items):
            cut = cut_for(self._source, item.span, items[at - 1].span) if at and can_cut else None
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

    def _record(self, record: Branch, keys: list[str], cut: Span | None, group: Branch) -> None:
        pairs = record.pairs()
        values = [value for key, value in pairs if plain_name(key) in keys]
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
        self.answers.append(Answer.of(cell, card, cut, rest))
        if len(self.answers) > limits.MAX_CARDS:
            raise limits.too_many_cards()


def _value(node: Node) -> Hashable:
    return node.text if isinstance(node, Cell) else (node.is_object, *map(_value, node.children))
