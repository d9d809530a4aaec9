"""Writes the index."""

import shutil
from collections import defaultdict
from pathlib import Path

from marisa_trie import Trie

from cluelex import index, typos
from cluelex.entry import Entry, Kind
from cluelex.languages import MAIN_LANGUAGES
from cluelex.spelling import respell
from cluelex.storage import Lists, Table
from cluelex.text import words_of
from compiler import entries, foreign, lineages, tables
from compiler.tables import CURATED, GENERATED, rows

# Nobody mistypes, or builds a phrase from, a word that is rarer than these.
_RAREST_MISTYPED = 1.6
_RAREST_UNESTABLISHED = 2.2
_RAREST_PIECE = 2.0
_SHORT_PIECES = {
    "a", "an", "as", "at", "be", "by", "do", "go", "in", "is", "it", "me", "my", "no", "of", "on", "or", "ox",
    "so", "to", "tv", "up",
}  # fmt: skip


def is_current() -> bool:
    manifest = index.FOLDER / "manifest"
    return manifest.exists() and manifest.read_text(encoding="ascii") == _manifest()


def build() -> None:
    # Overwriting a mapped file kills its readers, so the new index is written aside and renamed.
    fresh = index.FOLDER.with_suffix(".new")
    shutil.rmtree(fresh, ignore_errors=True)
    fresh.mkdir()
    _write_all(fresh)
    (fresh / "manifest").write_text(_manifest(), encoding="ascii")
    shutil.rmtree(index.FOLDER, ignore_errors=True)
    fresh.rename(index.FOLDER)


def _manifest() -> str:
    return f"{index.FORMAT} {tables.fingerprint()}\n"


def _write_all(folder: Path) -> None:
    found = entries.entries()
    lineages.link(found)
    own = [entry for key, entry in sorted(found.items()) if key == entry.key]
    translations = list(foreign.translations())
    in_main_languages = [row for row in translations if row[2] in MAIN_LANGUAGES]
    foreign.flag(own, {word for _, word, _ in in_main_languages})
    respellings = {word: [respelt] for word, respelt in rows(GENERATED / "respellings.tsv")}
    common = [
        (entry, [respell(entry.key), *respellings.get(entry.key, ())])
        for entry in own
        if _can_be_mistyped(entry)
    ]

    Table.write(folder / "entries", {key: entry.to_record(key) for key, entry in found.items()})
    Table.write(
        folder / "common", {entry.key: "\t".join([str(entry.zipf), *sounds]) for entry, sounds in common}
    )
    Table.write(folder / "near", _by_probe(common))
    Trie(entry.key for entry, _ in common if _is_piece(entry)).save(str(folder / "pieces.trie"))
    Lists.write(
        folder / "members",
        ((mark, entry.key) for entry in own for mark in entry.lineage if mark != entry.key),
    )
    Lists.write(folder / "seen", ((key, str(zipf)) for key, zipf in entries.seen().items()))
    Lists.write(folder / "people", _people())
    Lists.write(folder / "abroad", foreign.everyday_words())
    Lists.write(folder / "meanings", ((word, f"{english}:{code}") for english, word, code in translations))
    Lists.write(
        folder / "translations", ((english, f"{word}:{code}") for english, word, code in in_main_languages)
    )


def _can_be_mistyped(entry: Entry) -> bool:
    is_common = entry.zipf >= (_RAREST_MISTYPED if entry.established else _RAREST_UNESTABLISHED)
    is_word = entry.kind in (Kind.WORD, Kind.COMPOUND, Kind.SOUND, Kind.NUMBER)
    return is_common and entry.key.isalpha() and (is_word or (entry.established and entry.kind == Kind.NAME))


def _is_piece(entry: Entry) -> bool:
    if len(entry.key) < 3:
        return entry.key in _SHORT_PIECES
    is_plain = entry.established and entry.spelling.isalpha() and (entry.kind != Kind.NAME or entry.zipf >= 4)
    return is_plain and entry.zipf >= _RAREST_PIECE


def _people() -> set[tuple[str, str]]:
    roles = {(name, role) for name, role in rows(GENERATED / "personal-names.tsv")}
    famous = [words_of(name) for (name,) in rows(CURATED / "names/people.txt")]
    return roles | {
        (words[-1], "surname") for words in famous if len(words) > 1 and (words[0], "given") in roles
    }


def _by_probe(common: list[tuple[Entry, list[str]]]) -> dict[str, str]:
    words = defaultdict(list)
    for entry, sounds in common:
        for probe in typos.filed_under(entry, sounds):
            words[probe].append(entry.key)
    return {probe: " ".join(keys) for probe, keys in words.items()}
