"""SCOWL, the word lists behind most English spell checkers."""

from functools import cache
from typing import NamedTuple

from harvest.upstream import SCOWL

# Level 95 admits chien and hund.
_HIGHEST_LEVEL = 80


class Listing(NamedTuple):
    level: int  # From 10, the commonest, upwards.
    category: str  # words, upper, proper-names, abbreviations or contractions
    regional: bool  # Only one region's spelling, or a second spelling.


@cache
def listings() -> dict[str, Listing]:
    """Each spelling at its lowest level, without the possessives."""
    found: dict[str, Listing] = {}
    for path in sorted((SCOWL.folder() / "usr/share/dict/scowl").iterdir()):
        dialect, category = path.stem.split("-", 1)
        listing = Listing(int(path.suffix[1:]), category, dialect != "english")
        if listing.level <= _HIGHEST_LEVEL and dialect != "special":
            for word in path.read_text(encoding="utf-8").split():
                if category == "contractions" or not word.endswith("'s"):
                    found[word] = min(listing, found.get(word, listing))
    return found
