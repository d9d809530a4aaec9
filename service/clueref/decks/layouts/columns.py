"""Which columns of a table, or keys of some objects, hold the answers."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from clueref.decks.deck import CARD_SIZE, Cell, Row
from clueref.decks.headings import OTHER, rank_of, stem_of
from clueref.decks.spelling import respace
from clueref.errors import MalformedError

ALL = "all"
SAMPLE_ROWS = 500
_NUMERIC = re.compile(r"[\d\s.,:/%+-]*")
_PROSE_WORDS = 5  # A sentence has more than this on average; the wordiest real deck has 2.3.


class Column(NamedTuple):
    number: int
    name: str | None
    texts: list[str]  # Its first values, without the blank ones.

    def __str__(self) -> str:
        return f'"{self.name[:40]}"' if self.name else str(self.number)

    @property
    def rank(self) -> int | None:
        return rank_of(self.name) if self.name else None

    @property
    def has_words(self) -> bool:
        return not all(map(_NUMERIC.fullmatch, self.texts))

    @property
    def is_prose(self) -> bool:
        return sum(text.count(" ") + 1 for text in self.texts) > _PROSE_WORDS * len(self.texts)

    @property
    def is_repetitive(self) -> bool:
        return len(self.texts) > 3 and len(set(self.texts)) * 2 <= len(self.texts)

    @property
    def is_detail(self) -> bool:
        """Numbers, sentences or a few categories say something about the answers beside them."""
        return not self.has_words or self.is_prose or self.is_repetitive


def columns_of(rows: list[Row], header: list[Cell]) -> list[Column]:
    names = [respace(cell.text) for cell in header]
    sample = rows[:SAMPLE_ROWS]
    texts: list[list[str]] = [[] for _ in range(max([len(names), *(len(row.cells) for row in sample)]))]
    for row in sample:
        for values, cell in zip(texts, row.cells, strict=False):
            if cell.text.strip():
                values.append(cell.text.strip())
    return [Column(at + 1, names[at] if at < len(names) else None, values) for at, values in enumerate(texts)]


def pick_columns(columns: Sequence[Column], wanted: str | None) -> list[Column]:
    """One column, or several that make up a card. Where it is not plain, the refusal names the candidates."""
    if wanted is not None:
        return _named(columns, wanted)
    # A column of numbers called "card" counts the cards, and an empty one called "word" is still the answers.
    worded = [column for column in columns if column.has_words] or [
        column for column in columns if column.texts
    ]
    named = [
        *worded,
        *(column for column in columns if not column.texts and (column.rank == 0 or not worded)),
    ]
    if ranks := [rank for column in named if (rank := column.rank) is not None and rank < OTHER]:
        candidates = [column for column in named if column.rank == min(ranks)]
    else:
        candidates = [column for column in worded if column.rank != OTHER]
        candidates = [column for column in candidates if not column.is_prose] or candidates
        candidates = [column for column in candidates if not column.is_repetitive] or candidates
    stems = {stem_of(column.name or "") for column in candidates}
    if len(stems) == 1:  # Word 1, Word 2 and so on are one card's, even if one of them holds only numbers.
        candidates = [column for column in columns if column in candidates or _is_numbered(column, *stems)]
    is_card = len(stems) == 1 and (len(candidates) == CARD_SIZE or all(column.name for column in candidates))
    if len(candidates) == 1 or is_card or len(columns) == 1:
        return candidates or list(columns)
    detail = f"It is not plain which column holds the answers: {_listed(candidates or columns)}."
    raise ambiguous(f"{detail} Choose one with --column, or all of them with --column all.")


def _is_numbered(column: Column, stem: str) -> bool:
    name = column.name or ""
    return bool(stem and column.texts) and name[-1:].isdigit() and stem_of(name) == stem


def ambiguous(detail: str) -> MalformedError:
    return MalformedError("ambiguous-column", detail)


def is_named(name: str, wanted: str) -> bool:
    return name.strip().casefold() == wanted.strip().casefold()


def _named(columns: Sequence[Column], wanted: str) -> list[Column]:
    if named := [column for column in columns if is_named(column.name or "", wanted)]:
        return named
    if wanted == ALL:
        return [column for column in columns if column.texts] or list(columns)
    for column in columns:
        letter = chr(ord("A") + column.number - 1) if column.number <= 26 else None
        if wanted.strip().upper() in (str(column.number), letter):
            return [column]
    raise MalformedError("unknown-column", f'It has no column "{wanted[:40]}", only {_listed(columns)}.')


def _listed(columns: Sequence[Column]) -> str:
    described = [
        f"{column} ({column.texts[0][:30]}, ...)" if column.texts and not column.name else str(column)
        for column in columns[:12]
    ]
    return ", ".join(described)
