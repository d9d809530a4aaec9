"""The compiled index, and the look-up of a word in it."""

from functools import cache
from pathlib import Path

from marisa_trie import Trie

from cluelex.entry import Entry
from cluelex.storage import Lists, Table

FOLDER = Path(__file__).parent / "compiled"
FORMAT = 1


class Index:
    def __init__(self) -> None:
        # Entry records.
        self.entries = Table(FOLDER / "entries")
        # For each word that a typo can stand for, its Zipf frequency and its spelling by sound.
        self.common = Table(FOLDER / "common")
        # The common words that are filed under a probe: see cluelex.typos.
        self.near = Table(FOLDER / "near")
        # The words that people join to others.
        self.pieces = Trie().mmap(str(FOLDER / "pieces.trie"))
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
