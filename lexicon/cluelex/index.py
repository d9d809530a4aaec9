"""The compiled index: read-only tables, mapped into memory so that they open at once and workers share them."""

import mmap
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


class Lists:
    """Lists by key, held as "key item" in one trie: a quarter of a Table's size, and slower to read."""

    def __init__(self, stem: Path) -> None:
        self._pairs = Trie()
        self._pairs.mmap(str(stem.with_suffix(".pairs")))

    def get(self, key: str, starting: str = "") -> list[str]:
        """In no particular order."""
        return [pair[len(key) + 1 :] for pair in self._pairs.keys(f"{key} {starting}")]


class Index:
    def __init__(self) -> None:
        # Entry records.
        self.entries = Table(FOLDER / "entries")
        # For each word that a typo can stand for, its Zipf frequency and its spelling by sound.
        self.common = Table(FOLDER / "common")
        # The common words that are filed under a probe: see cluelex.typos.
        self.near = Table(FOLDER / "near")
        # The Zipf frequency of each word that people join to others.
        self.pieces = Table(FOLDER / "pieces")
        # The keys that have a mark in their lineage.
        self.members = Lists(FOLDER / "members")
        # The Zipf frequency of a spelling that is in use but in no dictionary.
        self.seen = Lists(FOLDER / "seen")
        # "given" and "surname".
        self.people = Lists(FOLDER / "people")
        # Each zipf:language in which a word is an everyday one.
        self.abroad = Lists(FOLDER / "abroad")
        # Each english:language that a foreign word translates.
        self.meanings = Lists(FOLDER / "meanings")
        # Each foreign:language that translates an English word, in the main languages.
        self.translations = Lists(FOLDER / "translations")


@cache
def index() -> Index:
    manifest = FOLDER / "manifest"
    if not manifest.exists() or manifest.read_text(encoding="ascii").split()[0] != str(FORMAT):
        raise RuntimeError(f"{FOLDER} holds no index of format {FORMAT}. Install clueref again to build one.")
    return Index()


def look_up(key: str) -> Entry | None:
    record = index().entries.get(key)
    return Entry.from_record(key, record) if record else None


def _mapped(path: Path) -> mmap.mmap:
    with path.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
