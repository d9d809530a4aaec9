"""The compiled index: read-only tables that are mapped into memory, so that they open at once and workers share them."""

import mmap
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path

from marisa_trie import Trie

from cluelex.entry import Entry

FOLDER = Path(__file__).parent / "compiled"
FORMAT = 1


class Table:
    """Text by key. A trie numbers the keys, and an array of offsets finds each one's text."""

    def __init__(self, stem: Path) -> None:
        self._keys = Trie()
        self._keys.mmap(str(stem.with_suffix(".keys")))
        self._number_of = self._keys.get
        self._offsets = memoryview(_mapped(stem.with_suffix(".offsets"))).cast("I")
        self._texts = _mapped(stem.with_suffix(".texts"))

    def get(self, key: str) -> str:
        """Empty for a key that the table lacks."""
        number = self._number_of(key)
        return (
            "" if number is None else self._texts[self._offsets[number] : self._offsets[number + 1]].decode()
        )

    def prefixes(self, text: str) -> list[str]:
        """The keys that the text starts with."""
        return list(self._keys.prefixes(text))


@dataclass(frozen=True, slots=True)
class Index:
    entries: Table  # Entry records.
    members: Table  # The keys that have a mark in their lineage.
    common: Table  # For the words that a typo can stand for: Zipf frequency, then the spelling by sound.
    near: Table  # The common words that have a probe: see cluelex.typos.
    pieces: Table  # The Zipf frequency of each word that people join to others.
    seen: Table  # The Zipf frequency of spellings that are in use but in no dictionary.
    people: Table  # "given", "surname" or both.
    foreign: Table  # Each zipf:language of an everyday word, a tab, each english:language that it translates.
    translations: Table  # For an English word, each foreign:language in the main languages.


@cache
def index() -> Index:
    manifest = FOLDER / "manifest"
    if not manifest.exists() or manifest.read_text(encoding="ascii").split()[0] != str(FORMAT):
        raise RuntimeError(f"{FOLDER} holds no index of format {FORMAT}. Install clueref again to build one.")
    return Index(*(Table(FOLDER / field.name) for field in fields(Index)))


def look_up(key: str) -> Entry | None:
    record = index().entries.get(key)
    return Entry.from_record(record) if record else None


def _mapped(path: Path) -> mmap.mmap:
    with path.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
