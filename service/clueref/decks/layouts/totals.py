"""Whether a table's last row adds up the others. In doubt it is a card."""

import re
from math import isclose

from clueref.decks.deck import Row

_LABEL = re.compile(r"(grand )?totals?:?|sum:?", re.IGNORECASE)
_NUMBER = re.compile(r"-?\d[\d,]*(\.\d+)?")
_FORMULA = re.compile(r"=(SUM|SUBTOTAL|COUNTA?)\(", re.IGNORECASE)
# With fewer, a card's id could pass for a sum: 1, 2, 3.
_FEWEST_ADDED = 3


def ends_with_total(rows: list[Row]) -> bool:
    """A card called Total has details like any other, and no number that is the sum of its column."""
    if len(rows) < 2:
        return False
    label, *others = [text for text in rows[-1].texts if not _is_figure(text)] or [""]
    if others or not _LABEL.fullmatch(label):
        return False
    return any(_adds_up(rows[:-1], at, cell.text.strip()) for at, cell in enumerate(rows[-1].cells))


def _is_figure(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text) or _FORMULA.match(text))


def _adds_up(rows: list[Row], at: int, total: str) -> bool:
    if not _NUMBER.fullmatch(total):
        return bool(_FORMULA.match(total))
    added = [value for row in rows if at < len(row.cells) and (value := _value(row.cells[at].text.strip()))]
    return len(added) >= _FEWEST_ADDED and isclose(sum(added), _value(total))


def _value(text: str) -> float:
    return float(text.replace(",", "")) if _NUMBER.fullmatch(text) else 0
