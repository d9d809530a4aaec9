"""The lexicon's entries: the harvested words, with the curated ones laid over them."""

from collections.abc import Iterator

from cluelex.entry import Entry, Kind
from cluelex.numbers import as_number
from cluelex.text import ARTICLES, filing_key, tidy, words_of
from compiler.tables import CURATED, GENERATED, rows

# Frequency lists cannot score a phrase, and lag behind new names. What was curated is at least this familiar.
_CURATED_ZIPF = 2.7
# Moo is a sound word before it is a noun; bang and ring are too common as words for that.
_MOSTLY_A_SOUND = 3.6


def seen() -> dict[str, float]:
    return {spelling: float(zipf) for spelling, zipf in rows(GENERATED / "seen.tsv")}


def entries() -> dict[str, Entry]:
    """By every key that finds one. A key other than the entry's own is an alias."""
    found: dict[str, Entry] = {}
    for spelling, kind, zipf, standing in rows(GENERATED / "words.tsv"):
        key = filing_key(spelling)
        found[key] = Entry(
            key, spelling, Kind(kind), float(zipf), standing != "rare", {}, [], english=standing == "everyday"
        )
    _add_curated(found)
    for symbol, names in rows(GENERATED / "emoji.tsv"):
        found[symbol] = Entry(symbol, symbol, Kind.EMOJI, 0, True, {}, names.split())
    _add_aliases(found)
    return found


def _curated() -> Iterator[tuple[str, Kind]]:
    for name, kind in (
        ("words", Kind.WORD),
        ("sounds", Kind.SOUND),
        ("terms", Kind.COMPOUND),
        ("acronyms", Kind.ACRONYM),
    ):
        yield from ((spelling, kind) for (spelling,) in rows(CURATED / f"{name}.txt"))
    for path in sorted((CURATED / "names").glob("*.txt")):
        yield from ((spelling, Kind.NAME) for (spelling,) in rows(path))
    for name in ("variants", "clippings"):
        spellings = (
            spelling for row in rows(CURATED / f"{name}.tsv") if row[-1] != "no" for spelling in row[:2]
        )
        yield from ((spelling, _kind_by_its_look(spelling)) for spelling in spellings)


def _kind_by_its_look(spelling: str) -> Kind:
    if len(spelling) == 1:
        return Kind.SYMBOL
    if spelling.islower():
        return Kind.WORD if spelling.isalpha() else Kind.COMPOUND
    return Kind.ACRONYM if spelling.isupper() else Kind.NAME


def _add_curated(found: dict[str, Entry]) -> None:
    frequencies = seen()
    for spelling, kind in _curated():
        key = filing_key(spelling)
        entry = found.get(key)
        if entry is None or not entry.established:
            zipf = max(entry.zipf if entry else frequencies.get(key, 0), _CURATED_ZIPF)
            found[key] = Entry(key, tidy(spelling), kind, zipf, True, {}, [])
        elif kind == Kind.SOUND and entry.zipf < _MOSTLY_A_SOUND:
            entry.kind = kind


def _add_aliases(found: dict[str, Entry]) -> None:
    for key, entry in list(found.items()):
        article, _, rest = entry.spelling.partition(" ")
        if number := as_number(key):
            entry.kind = Kind.NUMBER
            if number != key:
                found[key] = found.setdefault(number, entry)
                found[key].key = number
        elif rest and article.lower() in ARTICLES and (entry.kind == Kind.NAME or article == "the"):
            # The Beatles are filed as Beatles, so that the two are the same.
            if words_of(rest) and (bare := filing_key(rest)) not in found:
                entry.key, found[bare] = bare, entry
            found[key] = found[bare]
        elif "'" in key:
            found.setdefault(key.replace("'", ""), entry)
