"""Where a table starts: its header, and the titles above it."""

from statistics import median_high

from clueref.decks.deck import CARD_SIZE, Row
from clueref.decks.headings import are_numbered, describes_cards, is_header, names_answers
from clueref.decks.layouts.columns import SAMPLE_ROWS, columns_of, is_named
from clueref.decks.layouts.lists import are_cards
from clueref.decks.limits import MAX_HEADING_ROWS

_NO_NUMBER = ("n/a", "na", "none", "null", "tbd", "unknown")


def find_header(rows: list[Row], wanted: str | None) -> int | None:
    top = [row.texts for row in rows[:MAX_HEADING_ROWS]]
    width = median_high(len(row.texts) for row in rows[:SAMPLE_ROWS])
    first_full = next((at for at, names in enumerate(top) if len(names) >= width), 0)
    places = range(len(top)) if width > 1 else _places_above_one_column(rows[:MAX_HEADING_ROWS])
    places = [at for at in places if len(top[at]) >= min(width, 2)]
    if wanted and not wanted.isdigit():
        for at in places:
            if any(is_named(name, wanted) for name in top[at]) and (len(wanted) > 1 or at == first_full):
                return at
    plain = next((at for at in places if is_header(top[at])), None)
    return (
        first_full if plain is None and _is_likely_header(rows[first_full], rows[first_full + 1 :]) else plain
    )


def is_guessed(header: Row, wanted: str | None) -> bool:
    """Whether none of its cells is a column's name that we know or were given, so that it may be a card."""
    names = header.texts
    known = (_is_usual_name(name) or is_named(name, wanted or "") for name in names)
    return not (any(known) or is_header(names) or are_numbered(names))


def count_titles(rows: list[Row], *, is_list: bool) -> int:
    """How many lone cells stand above a table that has several columns and no header."""
    sizes = [len(row.texts) for row in rows[:SAMPLE_ROWS]]
    count = next((at for at, size in enumerate(sizes[:MAX_HEADING_ROWS]) if size > 1), 0)
    if is_list:
        return count if are_cards(sizes[count:]) else 0
    return count if median_high(sizes) > 1 and (rows[count].after_gap or 1 not in sizes[count:]) else 0


def _places_above_one_column(top: list[Row]) -> list[int]:
    """Further down one column, "Word" is a card, unless only a title stands above it."""
    gap = next((at for at, row in enumerate(top[:CARD_SIZE]) if at and row.after_gap), 0)
    titles = next((at for at, row in enumerate(top) if " " not in " ".join(row.texts)), 0)
    is_alone = titles == 1 or all(":" in row.texts[0] or len(row.texts) > 1 for row in top[1:titles])
    return [0, gap, titles if is_alone else 0, *(at for at, row in enumerate(top) if len(row.texts) > 1)]


def _is_likely_header(row: Row, body: list[Row]) -> bool:
    """Word 1, Word 2 and so on, a word above numbers, or a column's usual name that is no word of five."""
    names = row.texts
    if len(names) == 1:
        return False
    if are_numbered(names):
        return not names[0].isdigit() or names == [str(number) for number in range(1, CARD_SIZE + 1)]
    details = [column for column in columns_of(body, row.cells) if len(column.texts) > 2 and column.is_detail]
    if any(_names_numbers(column.name or "") and not column.has_words for column in details):
        return True
    may_be_a_card = len(names) == CARD_SIZE and not details
    return not may_be_a_card and any(map(_is_usual_name, names))


def _is_usual_name(name: str) -> bool:
    return names_answers(name) or describes_cards(name)


def _names_numbers(text: str) -> bool:
    return text[:1].isalpha() and text.lower() not in _NO_NUMBER
