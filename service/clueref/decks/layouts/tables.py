"""Answers in a table, perhaps under a title and a header."""

from statistics import median_high

from clueref.decks.deck import CARD_SIZE, Answer, Cell, Deck, Row, Skipped
from clueref.decks.headings import is_header, names_answers, stem_of
from clueref.decks.layouts.columns import ALL, SAMPLE_ROWS, Column, is_named, pick_columns
from clueref.decks.layouts.lists import are_cards, every_cell, on_cards, one_a_line, under
from clueref.decks.limits import MAX_HEADING_ROWS
from clueref.decks.spelling import answer_in, respace

_LONGEST_RECORD = 12


def read_table(rows: list[Row], wanted: str | None, *, is_list: bool = False) -> Deck:
    """With `is_list` the file did not call itself a table, so its separators may just part the answers."""
    if not rows:
        return Deck([], "no rows")
    header_at = find_header(rows, wanted)
    start = _count_titles(rows, is_list) if header_at is None else header_at
    titles, header = rows[:start], None if header_at is None else rows[start]
    body = rows[start + (header is not None) :]
    if header:  # Tables that were pasted together repeat it.
        names = _texts(header)
        body = [row for row in body if len(names) == 1 or _texts(row) != names]
    deck = _read_body(body, header, wanted, is_list)
    deck.layout += under(titles)
    return deck


def find_header(rows: list[Row], wanted: str | None) -> int | None:
    top = [_texts(row) for row in rows[:MAX_HEADING_ROWS]]
    width = median_high(len(_texts(row)) for row in rows[:SAMPLE_ROWS])
    # What stands above a header is narrower than the table, or is set off from it by an empty row.
    first_full = next((at for at, names in enumerate(top) if len(names) >= width), 0)
    places = [at for at in range(len(top)) if at <= first_full or rows[at].after_gap]
    if width == 1 and len(top) > 1 and " " in top[0][0]:
        places.append(1)

    def is_likely(names: list[str]) -> bool:
        if len(names) > 2 and names == [str(number) for number in range(1, len(names) + 1)]:
            return True
        if len(names) > 1 and len(set(map(stem_of, names))) == 1 and len(set(names)) == len(names):
            return stem_of(names[0]) != "" and all(name[-1].isdigit() for name in names)
        return len(names) not in (1, CARD_SIZE) and any(map(names_answers, names))

    found = [
        at
        for at in places
        if wanted and not wanted.isdigit() and any(is_named(name, wanted) for name in top[at])
    ]
    found = found or [
        at
        for at in range(len(top))
        if (at in places or len(top[at]) > 1)
        and is_header(top[at])
        and len(top[at]) >= min(width, 2)
        and (width > 1 or at < 3)
    ]
    return found[0] if found else first_full if is_likely(top[first_full]) else None


def _count_titles(rows: list[Row], is_list: bool) -> int:
    """How many lone cells stand above a table of several columns."""
    sizes = [len(_texts(row)) for row in rows[:SAMPLE_ROWS]]
    count = next((at for at, size in enumerate(sizes[:MAX_HEADING_ROWS]) if size > 1), 0)
    if is_list:
        return count if are_cards(sizes[count:]) else 0
    return count if median_high(sizes) > 1 and (rows[count].after_gap or 1 not in sizes[count:]) else 0


def _read_body(rows: list[Row], header: Row | None, wanted: str | None, is_list: bool) -> Deck:
    columns = _columns(rows, header)
    if header is None and wanted in (None, ALL) and sum(bool(column.texts) for column in columns) > 1:
        sizes = [len(_texts(row)) for row in rows]
        wordy = [column for column in columns if column.texts]
        odd = sum(
            not column.has_words or column.is_prose or column.is_repetitive for column in wordy[:CARD_SIZE]
        )
        is_uniform = odd in (0, len(wordy[:CARD_SIZE]))
        if are_cards(sizes) and (is_uniform or wanted):
            return every_cell(rows, as_cards=True)
        # Many lines with one comma each may be pairs, such as "Paris, France".
        runs_on = is_list and is_uniform and not (len(rows) > 3 and set(sizes) == {2})
        if wanted or runs_on or len(rows) == 1 or min(sizes[:-1]) > _LONGEST_RECORD:
            return every_cell(rows, as_cards=False)
    picked = pick_columns(columns, wanted)
    if len(picked) > 1:
        cards = (_pick(row, picked) for row in rows)
        return Deck(on_cards(cards), f"a card a row, in columns {picked[0]} to {picked[-1]}")
    return _read_column(rows, picked[0], is_alone=sum(bool(column.texts) for column in columns) == 1)


def _read_column(rows: list[Row], column: Column, *, is_alone: bool) -> Deck:
    at = column.number - 1
    if is_alone and all(len(_texts(row)) == 1 == len(_pick(row, [column])) for row in rows):
        deck = one_a_line([Row([row.cells[at]], row.span, row.after_gap) for row in rows])
        deck.layout = f"column {column}, {deck.layout}" if column.name else deck.layout
        return deck
    deck = Deck([], f"column {column}")
    for row in rows:
        if at < len(row.cells) and (text := answer_in(row.cells[at].text)):
            others = [(place, cell.text) for place, cell in enumerate(row.cells) if place != at and cell.text]
            deck.answers.append(Answer(text, row.cells[at], None, row.span, tuple(others)))
        else:
            first = next(cell for cell in row.cells if cell.text.strip())
            deck.skipped.append(Skipped(first, f"This row has nothing in column {column}."))
    return deck


def _columns(rows: list[Row], header: Row | None) -> list[Column]:
    names = [respace(cell.text) for cell in header.cells] if header else []
    sample = rows[:SAMPLE_ROWS]
    texts: list[list[str]] = [[] for _ in range(max([len(names), *(len(row.cells) for row in sample)]))]
    for row in sample:
        for values, cell in zip(texts, row.cells, strict=False):
            if cell.text.strip():
                values.append(cell.text.strip())
    return [Column(at + 1, names[at] if at < len(names) else None, values) for at, values in enumerate(texts)]


def _pick(row: Row, columns: list[Column]) -> list[Cell]:
    cells = (row.cells[column.number - 1] for column in columns if column.number <= len(row.cells))
    return [cell for cell in cells if cell.text.strip()]


def _texts(row: Row) -> list[str]:
    return [text for cell in row.cells if (text := cell.text.strip())]
