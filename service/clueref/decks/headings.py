"""What people call the columns and keys of a deck."""

import re
from collections.abc import Sequence

# Best first: beside "word", a column called "name" or "card" holds something else.
_ANSWER_NAMES = (
    "answer word keyword term target solution secret mystery guess wort begriff mot palabra parola woord",
    "card phrase entry item text prompt concept",
    "name title",
)
_OTHER_NAMES = (
    "author category clue color colour comment created date deck def definition desc description difficulty "
    "example forbidden genre group hint id image index kategorie kind lang language level meaning no note "
    "nr num number pack point rank rating score set source suit synonym taboo tag theme topic type url "
    "value version"
)
_RANKS = {name: rank for rank, names in enumerate(_ANSWER_NAMES) for name in names.split()}
OTHER = len(_ANSWER_NAMES)
_RANKS |= dict.fromkeys(_OTHER_NAMES.split(), OTHER)
_RANKS |= {f"{name[:-1]}ies" if name.endswith("y") else f"{name}s": rank for name, rank in _RANKS.items()}
_RANKS |= {"wordlist": 0, "#": OTHER}
_PARTS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|#")
_NUMBER = re.compile(r"[\s_-]*\d+\s*$")


def rank_of(name: str) -> int | None:
    """How well a name suits the answers, 0 being best: OTHER for something else, None if it is unknown."""
    parts = [part.lower() for part in _PARTS.findall(name[:40].partition("(")[0])]
    if not 0 < len(parts) < 3:
        return None
    ranks = [_RANKS.get(part) for part in parts]
    # "Taboo words" and "card id" are not the answers, and "card name" is. "Maiden name" is a card.
    known = [rank for rank in ranks if rank is not None]
    if len(known) < len(ranks) and "_" not in name:
        return None
    return OTHER if OTHER in known else min(known, default=None)


def names_answers(name: str) -> bool:
    return rank_of(name) not in (None, OTHER)


def describes_cards(name: str) -> bool:
    """Whether this is a header's word that hardly any deck has as a card."""
    return name.strip().lower() in ("category", "definition", "description", "difficulty", "hint")


def stem_of(name: str) -> str:
    """What "Word 1" and "word_2" share."""
    return _NUMBER.sub("", name[:40]).strip().casefold()


def are_numbered(names: Sequence[str]) -> bool:
    """Whether these are "card1", "card2" and so on, or numbers alone."""
    stems = set(map(stem_of, names))
    return len(stems) == 1 and len(set(names)) == len(names) and all(name[-1:].isdigit() for name in names)


def is_header(names: Sequence[str]) -> bool:
    """Whether a row is plainly a header: a card of five may hold "Name" or "Word", but hardly three such."""
    names = [name for name in names if name.strip()]
    known = sum(rank_of(name) is not None for name in names)
    return known > len(names) / 2 and (known > 1 or names_answers(names[0]))
