"""Which keys of a list's objects hold the answers."""

from clueref.decks.deck import Cell
from clueref.decks.formats.tree import Branch, Node
from clueref.decks.headings import rank_of
from clueref.decks.layouts.columns import SAMPLE_ROWS, Column, is_named, pick_columns
from clueref.decks.limits import unreadable


def plain_name(key: Cell) -> str:
    return key.text.strip().casefold()


def answer_keys(records: list[Branch], wanted: str | None) -> list[str]:
    texts: dict[str, list[str]] = {}
    for record in records[:SAMPLE_ROWS]:
        for key, value in record.pairs():
            texts.setdefault(plain_name(key), []).extend(filter(str.strip, [_first_text(value)]))
    if not texts:
        return []
    columns = [Column(number, *named) for number, named in enumerate(texts.items(), 1)]
    if wanted is None and _are_split_at_a_colon(records, columns):
        detail = "has a key where an answer should be. If the colon is part of the card, put it in quotes."
        raise unreadable(f"Line {records[0].line} {detail}")
    packs = [column for column in columns if column.name in _lists_of_cards(records[0])]
    if packs and not any(is_named(name, wanted or "") for name in texts):
        columns, wanted = packs, None  # What is wanted is a key of the cards inside.
    return [column.name or "" for column in pick_columns(columns, wanted)]


def _are_split_at_a_colon(records: list[Branch], columns: list[Column]) -> bool:
    """YAML takes `- Star Wars: A New Hope` for an object."""
    is_unique = len(columns) == len(records[:SAMPLE_ROWS]) and all(column.rank is None for column in columns)
    return is_unique and all(len(record.children) == 2 for record in records)


def _lists_of_cards(record: Branch) -> list[str]:
    """In {"name": "Animals", "words": [...]}, the name is the pack's and no answer."""
    pairs = record.pairs()
    if any(isinstance(value, Cell) and rank_of(key.text) == 0 for key, value in pairs):
        return []
    return [
        plain_name(key) for key, value in pairs if isinstance(value, Branch) and rank_of(key.text) in (0, 1)
    ]


def _first_text(node: Node) -> str:
    if isinstance(node, Cell):
        return node.text
    return _first_text(node.children[0]) if node.children else ""
