"""Lists and objects, as JSON and YAML both have them, built within the limits."""

from dataclasses import dataclass, field

from clueref.decks import limits
from clueref.decks.deck import Cell, Span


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
    """Takes a parser's events. The root is a list of the file's documents."""

    def __init__(self) -> None:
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
        return branch

    def finish(self) -> Branch:
        documents = self.root.children
        if len(documents) != 1:
            return self.root
        if isinstance(documents[0], Cell):
            raise limits.unreadable("It holds one value and no list. For one card a line, save it as .txt.")
        return documents[0]

    def _stack(self, branch: Branch) -> None:
        """Heights are kept because an alias can put a whole branch inside another."""
        if len(self._open) + branch.height - 1 > limits.MAX_DEPTH:
            raise limits.too_deep()
        self._open[-1].height = max(self._open[-1].height, branch.height + 1)
