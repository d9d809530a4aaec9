"""A deck as it was read: each answer with its place in the file, so that it can be reported and fixed."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, Self

from cluelex import fold
from clueref.decks.limits import MAX_ANSWER_LENGTH, MAX_BYTES, unreadable
from clueref.decks.spelling import answer_in

CARD_SIZE = 5
# A list longer than this is a group of cards, and neither one card nor one answer's hints.
LONGEST_CARD = 8

# The start and end of some characters of a file, or the row and column of a workbook's cell.
Span = tuple[int, int]


class Format(StrEnum):
    TEXT = "text"
    CSV = "csv"
    JSON = "json"
    YAML = "yaml"
    XLSX = "xlsx"


class DeckFile(NamedTuple):
    name: str
    data: bytes

    @classmethod
    def open(cls, path: str | Path) -> Self:
        try:
            with Path(path).open("rb") as file:
                # One byte more than the limit is enough to refuse it.
                return cls(str(path), file.read(MAX_BYTES + 1))
        except OSError as error:
            raise unreadable(f"{path}: {error.strerror}.") from error


class Cell(NamedTuple):
    """A piece of text as it was written. Without a `span` it cannot safely be written again."""

    text: str
    line: int
    column: int
    span: Span | None = None
    sheet: str | None = None
    retyped: str | None = None  # What a spreadsheet made of the text, such as "a date".


class Row(NamedTuple):
    """Without a `span` the row cannot safely be cut out."""

    cells: list[Cell]
    span: Span | None = None
    after_gap: bool = False
    has_marker: bool = False  # A bullet or a number stands before it.
    is_underlined: bool = False  # With equals signs: dashes may only part two cards.

    @property
    def texts(self) -> list[str]:
        """Of the cells that hold something."""
        return [text for cell in self.cells if (text := cell.text.strip())]


class Answer(NamedTuple):
    text: str
    key: str  # The text without case, spaces and punctuation: two answers with one key are duplicates.
    cell: Cell
    card: int | None = None  # Which card it shares with others, if it does.
    cut: Span | None = None  # What to take out of the file to drop it.
    rest: Hashable = None  # What would go with it, such as the other columns of its row.

    @classmethod
    def of(cls, cell: Cell, card: int | None = None, cut: Span | None = None, rest: Hashable = None) -> Self:
        if len(cell.text) > MAX_ANSWER_LENGTH:
            raise unreadable(f"Line {cell.line} has {len(cell.text):,} characters where a card should be.")
        text = answer_in(cell.text)
        return cls(text, fold(text), cell, card, cut, rest)


class Edit(NamedTuple):
    """Writes `text` in the cell at `span`, or without a text cuts `span` out."""

    span: Span
    sheet: str | None
    text: str | None = None


class Skipped(NamedTuple):
    """Something that was not read as a card, though its author may have meant one."""

    cell: Cell
    why: str


@dataclass(slots=True)
class Deck:
    answers: list[Answer]
    layout: str  # Where the answers were found, in words: 'column "keyword"'.
    skipped: list[Skipped] = field(default_factory=list)
    name: str = "cards"
    format: Format = Format.JSON

    @property
    def cards(self) -> list[tuple[str, ...]]:
        return [tuple(answer.text for answer in card) for card in self.answers_by_card()]

    def answers_by_card(self) -> list[list[Answer]]:
        cards: list[list[Answer]] = []
        for (card, _), answers in groupby(self.answers, lambda answer: (answer.card, answer.cell.sheet)):
            together = list(answers)
            cards += [[answer] for answer in together] if card is None else [together]
        return cards
