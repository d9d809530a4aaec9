"""Writes the index."""

import shutil
from array import array
from collections import defaultdict
from collections.abc import Mapping
from itertools import accumulate
from pathlib import Path

from marisa_trie import Trie

from cluelex import index, typos
from cluelex.entry import Entry, Kind
from cluelex.spelling import respell
from cluelex.text import FUNCTION_WORDS, words_of
from compiler import entries, lineages, tables
from compiler.foreign import foreign_tables
from compiler.tables import CURATED, GENERATED, rows

# Nobody mistypes, or builds a phrase from, a word that is rarer than these.
_RAREST_MISTYPED = 1.5
_RAREST_PIECE = 2.0
_SHORT_PIECES = {word for word in FUNCTION_WORDS if word.isalpha()} - {"de", "la", "le", "vs", "n", "o", "i"} | {
    "up", "no", "go", "do", "so", "ox", "tv",
}  # fmt: skip


def is_current() -> bool:
    manifest = index.FOLDER / "manifest"
    return manifest.exists() and manifest.read_text(encoding="ascii") == _manifest()


def build() -> None:
    # Overwriting a mapped file kills its readers, so the new index is written aside and renamed.
    fresh = index.FOLDER.with_suffix(".new")
    shutil.rmtree(fresh, ignore_errors=True)
    fresh.mkdir()
    for name, texts in _tables().items():
        _write_table(fresh / name, texts)
    (fresh / "manifest").write_text(_manifest(), encoding="ascii")
    shutil.rmtree(index.FOLDER, ignore_errors=True)
    fresh.rename(index.FOLDER)


def _manifest() -> str:
    return f"{index.FORMAT} {tables.fingerprint()}\n"


def _tables() -> dict[str, Mapping[str, str]]:
    found = entries.entries()
    lineages.link(found)
    commonest_first = sorted(
        (entry for key, entry in found.items() if key == entry.key), key=lambda e: (-e.zipf, e.key)
    )
    common = [entry for entry in commonest_first if _can_be_mistyped(entry)]
    sounds = {entry.key: respell(entry.key) for entry in common}
    foreign, translations = foreign_tables()
    return {
        "entries": {key: entry.to_record() for key, entry in found.items()},
        "members": _grouped(
            {entry.key: [m for m in entry.lineage if m != entry.key] for entry in commonest_first}
        ),
        "common": {entry.key: f"{entry.zipf}\t{sounds[entry.key]}" for entry in common},
        "near": _grouped({entry.key: typos.filed_under(entry, sounds[entry.key]) for entry in common}),
        "pieces": {entry.key: str(entry.zipf) for entry in common if _is_piece(entry)},
        "seen": {key: str(zipf) for key, zipf in entries.seen().items() if key not in found},
        "people": _people(),
        "foreign": foreign,
        "translations": translations,
    }


def _can_be_mistyped(entry: Entry) -> bool:
    is_common = entry.zipf >= _RAREST_MISTYPED or (entry.established and entry.kind == Kind.WORD)
    is_word = entry.kind in (Kind.WORD, Kind.COMPOUND, Kind.SOUND, Kind.NUMBER)
    return is_common and entry.key.isalpha() and (is_word or (entry.established and entry.kind == Kind.NAME))


def _is_piece(entry: Entry) -> bool:
    if len(entry.key) < 3:
        return entry.key in _SHORT_PIECES
    is_plain = entry.established and entry.spelling.isalpha() and (entry.kind != Kind.NAME or entry.zipf >= 4)
    return is_plain and entry.zipf >= _RAREST_PIECE


def _people() -> dict[str, str]:
    roles = defaultdict(list)
    for name, role in rows(GENERATED / "personal-names.tsv"):
        roles[role].append(name)
    for (name,) in rows(CURATED / "names/people.txt"):
        first, *rest = words_of(name)
        if rest and first in roles["given"]:
            roles["surname"].append(rest[-1])
    return _grouped({role: list(dict.fromkeys(names)) for role, names in roles.items()})


def _grouped(labels: Mapping[str, list[str] | set[str]]) -> dict[str, str]:
    """Turned inside out: for each label, all that has it, in order."""
    groups = defaultdict(list)
    for member, own in labels.items():
        for label in own:
            groups[label].append(member)
    return {label: " ".join(members) for label, members in groups.items()}


def _write_table(stem: Path, texts: Mapping[str, str]) -> None:
    # One level of trie is a little larger than the default three, and quicker to search.
    keys = Trie(texts, num_tries=1)
    keys.save(str(stem.with_suffix(".keys")))
    encoded = [texts[keys.restore_key(number)].encode() for number in range(len(keys))]
    stem.with_suffix(".texts").write_bytes(b"".join(encoded))
    stem.with_suffix(".offsets").write_bytes(array("I", accumulate(map(len, encoded), initial=0)).tobytes())
