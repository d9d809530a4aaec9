"""Days of the year, so that Oct 31 and the 31st of October are known as one."""

from collections.abc import Sequence

from cluelex.entry import Entry
from cluelex.numbers import spell_numbers

_NAMES = (
    "january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november",
    "december",
)  # fmt: skip
_MONTHS = {spelling: name for name in _NAMES for spelling in (name, name[:3])} | {"sept": "september"}
_DAYS = {
    spell_numbers(f"{day}{ending}"): spell_numbers(f"{day}th")
    for day in range(1, 32)
    for ending in ("", "th")
}


def as_date(words: Sequence[Entry]) -> str | None:
    """The one key of a month and a day, in either order, or None for no date."""
    keys = [word.key for word in words if word.key not in ("the", "of")]
    for month, day in ((keys[:1], keys[1:]), (keys[-1:], keys[:-1])):
        if (name := _MONTHS.get("".join(month))) and (ordinal := _DAYS.get("".join(day))):
            return name + ordinal
    return None
