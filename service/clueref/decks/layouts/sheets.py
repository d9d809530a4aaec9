"""Which sheets of a workbook hold the deck."""

import re

from clueref.decks.deck import Deck, Row
from clueref.decks.headings import names_answers
from clueref.decks.layouts.columns import is_named
from clueref.decks.layouts.header import find_header
from clueref.decks.layouts.tables import read_table
from clueref.errors import MalformedError

_NOT_CARDS = re.compile(
    r"(about|cover|credits|info|instructions|notes?|read ?me|rules|summary)\b", re.IGNORECASE
)


def read_workbook(sheets: dict[str, list[Row]], wanted: str | None, sheet: str | None) -> Deck:
    """Every sheet of cards, in one deck. Its layout names the sheets that were left out."""
    chosen = _choose(sheets, wanted, sheet)
    deck = Deck([], "")
    layouts = []
    for name in chosen:
        try:
            part = read_table(sheets[name], wanted)
        except MalformedError as refusal:
            raise MalformedError(refusal.code, f'Sheet "{name}": {refusal}') from refusal
        # A card on another sheet belongs to another category.
        deck.answers += [answer._replace(rest=(name, answer.rest)) for answer in part.answers]
        deck.skipped += part.skipped
        layouts.append(f'sheet "{name}", {part.layout}')
    layouts += [f'not sheet "{name}"' for name in sheets if name not in chosen]
    deck.layout = "; ".join(layouts)
    return deck


def _choose(sheets: dict[str, list[Row]], wanted: str | None, sheet: str | None) -> list[str]:
    if sheet is not None:
        if named := [name for name in sheets if is_named(name, sheet)]:
            return named
        raise MalformedError("unknown-sheet", f'It has no sheet "{sheet[:40]}", only {", ".join(sheets)}.')
    names = [name for name in sheets if not _NOT_CARDS.match(name)] or list(sheets)
    return [name for name in names if _heads_answers(sheets[name], wanted)] or names


def _heads_answers(rows: list[Row], wanted: str | None) -> bool:
    at = find_header(rows, wanted)
    names = [] if at is None else [cell.text for cell in rows[at].cells]
    return any(is_named(name, wanted) if wanted else names_answers(name) for name in names)
