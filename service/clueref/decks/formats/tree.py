"""Lists and objects, as JSON and YAML both have them, built within the limits."""

from dataclasses import dataclass, field

from clueref.decks import limits
from clueref.decks.deck import Cell, Span
from clueref.decks.headings import is_header


@dataclass(slots=True, eq=False)
class Branch:
    """A list, or an object with its keys and values in turn. A repeated key is kept."""

    is_object: bool
    line: int = 1
    column: int = 1
    span: Span | None = None
    children: list["Node"] = field(default_factory=list)
    height: int = 1

    def pairs(self) -> list[tuple[Cell, "Node"]]:
        pairs = zip(self.children[::2], self.children[1::2], strict=True)
        return [(key, value) for key, value in pairs if isinstance(key, Cell)]


Node = Cell | Branch


class TreeBuilder:
    """Takes a parser's events. The root is a list of the file's documents.

    `has_column` says that a column was asked for, which makes a list of lists a table.
    """

    def __init__(self, *, has_column: bool) -> None:
        self._has_column = has_column
        self._on_cards = 0
        self.root = Branch(is_object=False)
        self.values = 0
        self._open = [self.root]

    def add(self, node: Node, values: int = 1) -> None:
        parent = self._open[-1]
        parent.children.append(node)
        self.values += values
        if isinstance(node, Branch):
            self._stack(node)
        if self.values > limits.MAX_VALUES:
            raise limits.too_many_values()
        if len(parent.children) >> parent.is_object > limits.MAX_CARDS + 1:  # One may be a header.
            raise limits.too_many_cards()

    def open(self, branch: Branch) -> None:
        self.add(branch)
        self._open.append(branch)

    def close(self, end: int) -> Branch:
        branch = self._open.pop()
        self._stack(branch)
        if branch.span:
            branch.span = (branch.span[0], end)
        if branch.height == 1 and not (branch.is_object or self._has_column) and self._is_among_lists():
            self._count_card(branch)
        return branch

    def finish(self) -> Branch:
        documents = self.root.children
        if len(documents) != 1:
            return self.root
        if isinstance(documents[0], Cell):
            raise limits.unreadable("It holds one value and no list. For one card a line, save it as .txt.")
        return documents[0]

    def _is_among_lists(self) -> bool:
        """The document itself may be an object that wraps them. Any other object may be a card."""
        return not any(branch.is_object for branch in (self._open[-1], *self._open[2:]))

    def _count_card(self, card: Branch) -> None:
        """In a list of lists with no header every value is an answer, so the rest need not be built."""
        self._on_cards += len(card.children)
        if self._on_cards > limits.MAX_CARDS:
            first = self._open[-1].children[0]
            cells = first.children if isinstance(first, Branch) else []
            if not is_header([cell.text for cell in cells if isinstance(cell, Cell)]):
                raise limits.too_many_cards()
            self._on_cards = 0

    def _stack(self, branch: Branch) -> None:
        """Heights are kept because an alias can put a whole branch inside another."""
        if len(self._open) + branch.height - 1 > limits.MAX_DEPTH:
            raise limits.too_deep()
        self._open[-1].height = max(self._open[-1].height, branch.height + 1)
