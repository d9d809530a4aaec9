"""A finding before it is told which file it is in."""

from typing import NamedTuple

from clueref.decks.codes import Code
from clueref.decks.deck import Answer, Cell, Edit


class Flag(NamedTuple):
    code: Code
    answer: Answer
    message: str
    related: Answer | None = None
    edit: Edit | None = None
    related_file: str | None = None  # If it is another.


# Stands for the deck as a whole.
WHOLE_DECK = Answer.of(Cell("", 1, 1))


def cell_name(cell: Cell) -> str:
    letters, number = "", cell.column
    while number:
        number, letter = divmod(number - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{cell.line}"


def mention(answer: Answer) -> str:
    cell = answer.cell
    place = f"in {cell.sheet}!{cell_name(cell)}" if cell.sheet else f"on line {cell.line}"
    return f'"{answer.text}" {place}'
