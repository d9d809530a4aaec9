"""Answers in a table, perhaps under a title and a header."""

from clueref.decks.deck import CARD_SIZE, Answer, Cell, Deck, Row, Skipped
from clueref.decks.layouts.columns import ALL, Column, columns_of, pick_columns
from clueref.decks.layouts.header import count_titles, find_header, is_guessed
from clueref.decks.layouts.lists import are_cards, every_cell, on_cards, one_a_line, under
from clueref.decks.layouts.titles import READ_AS_TITLE
from clueref.decks.layouts.totals import ends_with_total

# Rows longer than this, with no header, are lists of answers and not one answer's details.
_LONGEST_RECORD = 12


def read_table(rows: list[Row], wanted: str | None, *, is_list: bool = False) -> Deck:
    """With `is_list` the file did not call itself a table, so its separators may just part the answers."""
    if not rows:
        return Deck([], "no rows")
    header_at = find_header(rows, wanted)
    if header_at is None:
        start = count_titles(rows, is_list=is_list)
        body, totals = _without_total(rows[start:])
        columns = columns_of(body, [])
        deck = _every_cell(body, columns, wanted, is_list) or _read(body, columns, wanted)
        if not rows[start].after_gap:  # A title may then be a card whose other cells are empty.
            deck.skipped += [_skipped(row, READ_AS_TITLE) for row in rows[:start]]
    else:
        start, header, body = header_at, rows[header_at], rows[header_at + 1 :]
        if len(names := header.texts) > 1:  # Tables that were pasted together repeat their header.
            body = [row for row in body if row.texts != names]
        body, totals = _without_total(body)
        deck = _read(body, columns_of(body, header.cells), wanted)
        if is_guessed(header, wanted):
            deck.skipped.append(_skipped(header, "This row was read as the header."))
    deck.layout += under(rows[:start])
    deck.skipped += totals
    return deck


def _without_total(rows: list[Row]) -> tuple[list[Row], list[Skipped]]:
    if not ends_with_total(rows):
        return rows, []
    # Cutting a row out would make the total wrong.
    added = [row._replace(span=None) for row in rows[:-1]]
    return added, [_skipped(rows[-1], "This row was read as the total of those above it.")]


def _every_cell(rows: list[Row], columns: list[Column], wanted: str | None, is_list: bool) -> Deck | None:
    """For a table with no header, in which no column is set apart from the others."""
    filled = [column for column in columns if column.texts][:CARD_SIZE]
    if wanted not in (None, ALL) or len(filled) < 2:
        return None
    sizes = [len(row.texts) for row in rows]
    odd = sum(column.is_detail for column in filled)
    # In a row or two, a number is as likely a card as a column.
    is_even = wanted == ALL or odd in (0, len(filled)) or (len(rows) < 4 and odd < len(filled) - 1)
    if is_even and are_cards(sizes):
        return every_cell(rows, as_cards=True)
    # Many lines with one comma each may be pairs, such as "Paris, France".
    runs_on = is_list and is_even and not (len(rows) > 3 and set(sizes) == {2})
    if wanted == ALL or runs_on or len(rows) == 1 or min(sizes[:-1]) > _LONGEST_RECORD:
        return every_cell(rows, as_cards=False)
    return None


def _read(rows: list[Row], columns: list[Column], wanted: str | None) -> Deck:
    picked = pick_columns(columns, wanted)
    column, at = picked[0], picked[0].number - 1
    if len(picked) > 1:
        cards = (_pick(row, picked) for row in rows)
        return Deck(on_cards(cards), f"a card a row, in columns {column} to {picked[-1]}")
    if all(len(row.texts) == 1 == len(_pick(row, picked)) for row in rows):
        lines = [Row([row.cells[at]], row.span, row.after_gap) for row in rows]
        deck = one_a_line(lines, has_header=bool(column.name))
        deck.layout = f"column {column}, {deck.layout}" if column.name else deck.layout
        return deck
    deck = Deck([], f"column {column}")
    for row in rows:
        if _pick(row, picked):
            others = [(place, cell.text) for place, cell in enumerate(row.cells) if place != at and cell.text]
            deck.answers.append(Answer.of(row.cells[at], None, row.span, tuple(others)))
        else:
            deck.skipped.append(_skipped(row, f"This row has nothing in column {column}."))
    return deck


def _skipped(row: Row, why: str) -> Skipped:
    return Skipped(next(cell for cell in row.cells if cell.text.strip()), why)


def _pick(row: Row, columns: list[Column]) -> list[Cell]:
    cells = (row.cells[column.number - 1] for column in columns if column.number <= len(row.cells))
    return [cell for cell in cells if cell.text.strip()]
