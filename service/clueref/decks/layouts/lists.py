"""Answers that follow one another: one a line, in blocks of five, or with commas between them."""

from collections.abc import Iterable, Iterator, Sequence

from clueref.decks import limits
from clueref.decks.deck import CARD_SIZE, Answer, Cell, Deck, Row, Skipped
from clueref.decks.layouts.titles import READ_AS_TITLE, starts_with_title


def are_cards(sizes: Sequence[int]) -> bool:
    """Whether groups of these sizes are cards of five, a few perhaps faulty, or a list's mere sections."""
    about_five = sum(size for size in sizes if abs(size - CARD_SIZE) <= 1)
    if sizes.count(CARD_SIZE) * 2 >= len(sizes):
        return about_five * 5 >= sum(sizes) * 2
    return len(sizes) >= CARD_SIZE and about_five * 5 >= sum(sizes) * 4


def one_a_line(rows: list[Row], *, has_header: bool = False) -> Deck:
    """Each row is one cell. Under a header there is no title, and a heading may well be a card."""
    titles = rows[:1] if not has_header and starts_with_title(rows) else []
    blocks: list[list[Row]] = []
    for row in rows[len(titles) :]:
        if row.after_gap or not blocks:
            blocks.append([])
        blocks[-1].append(row)
    headings = [block.pop(0) for block in blocks if _is_heading(block[0])]
    blocks = [block for block in blocks if block]
    # Above cards of five, a lone line is a title whatever it says.
    if blocks and len(blocks[0]) == 1 and _are_blocks_of_five(blocks[1:]):
        titles += blocks.pop(0)
    skipped = [Skipped(row.cells[0], READ_AS_TITLE) for row in titles]
    skipped += [Skipped(row.cells[0], "This was read as a heading.") for row in headings if has_header]
    if _are_blocks_of_five(blocks):
        cards = ([row.cells[0] for row in block] for block in blocks)
        return Deck(on_cards(cards), "blocks of five" + under(headings), skipped)
    answers = [Answer.of(row.cells[0], None, row.span) for block in blocks for row in block]
    return Deck(answers, "one a line" + under(headings), skipped)


def every_cell(rows: list[Row], *, as_cards: bool) -> Deck:
    headings = [row for row in rows if _is_heading(row)]
    rows = [row for row in rows if not _is_heading(row)]
    filled = [[cell for cell in row.cells if cell.text.strip()] for row in rows]
    if sum(map(len, filled)) > limits.MAX_CARDS:
        raise limits.too_many_cards()
    if as_cards:
        return Deck(on_cards(filled), "a card a row" + under(headings))
    answers = [answer for row, cells in zip(rows, filled, strict=True) for answer in _run(row, cells)]
    return Deck(answers, "every cell" + under(headings))


def on_cards(cards: Iterable[Iterable[Cell]]) -> list[Answer]:
    return [Answer.of(cell, number) for number, card in enumerate(cards) for cell in card]


def under(headings: Sequence[Row]) -> str:
    """Names the lines that were not read as cards, to end the description of a layout."""
    if not headings:
        return ""
    lines = ", ".join(str(row.cells[0].line) for row in headings[:5]) + (", ..." if headings[5:] else "")
    return (
        f", under the headings on lines {lines}" if headings[1:] else f", under the heading on line {lines}"
    )


def _are_blocks_of_five(blocks: list[list[Row]]) -> bool:
    return len(blocks) > 1 and are_cards([len(block) for block in blocks])


def _is_heading(row: Row) -> bool:
    return row.cells[0].text.rstrip().endswith(":") and len(row.texts) == 1


def _run(row: Row, cells: list[Cell]) -> Iterator[Answer]:
    """Each answer is cut out with the separator before it, or else the one after it."""
    for at, cell in enumerate(cells):
        neighbour = cells[at - 1 if at else min(1, len(cells) - 1)]
        if neighbour is cell:
            cut = row.span
        elif cell.sheet or not (cell.span and neighbour.span):
            cut = None
        else:
            cut = (neighbour.span[1], cell.span[1]) if at else (cell.span[0], neighbour.span[0])
        yield Answer.of(cell, None, cut, cell.sheet)
