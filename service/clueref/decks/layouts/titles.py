"""Whether the first line of a plain list is its title. In doubt it is a card."""

import re

from clueref.decks.deck import Row

READ_AS_TITLE = "This was read as the deck's title."

# No card says this.
_ONLY_IN_A_TITLE = re.compile(
    r"\b(word ?lists?|list of .*(words|cards|answers)|(my|our) .*deck$"
    r"|(just one|wagering words|d[eé]j[aà] clue)\W.*(deck|words|cards|list))\b",
    re.IGNORECASE,
)
# A card may (deck chair, bucket list), so the line must also stand apart.
_OFTEN_IN_A_TITLE = re.compile(r"\b(decks?|words|cards|answers|list|pack|edition)\b", re.IGNORECASE)
_LONGEST_TITLE = 120


def starts_with_title(rows: list[Row]) -> bool:
    if len(rows) < 3:
        return False
    first, second, third = rows[:3]
    text = first.cells[0].text.strip()
    if first.has_marker or text.endswith(":") or len(text) > _LONGEST_TITLE:
        return False
    if first.is_underlined or all(row.has_marker for row in rows[1:]):
        return True
    stands_apart = second.after_gap and not third.after_gap
    return bool(_ONLY_IN_A_TITLE.search(text) or (stands_apart and _OFTEN_IN_A_TITLE.search(text)))
