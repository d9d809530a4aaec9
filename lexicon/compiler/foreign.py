"""The words of other languages, from the harvest and from the curated table of everyday ones."""

from collections.abc import Iterator

from cluelex.entry import Entry
from cluelex.languages import MAIN_LANGUAGES
from cluelex.text import filing_key
from compiler.tables import CURATED, GENERATED, rows

# Twenty times commoner in another language, a word belongs to that one. Escargot is 12 times, and casa 200.
_COMMONER_ABROAD = 1.3
_UNLISTED_ABROAD = 2.8


def translations() -> Iterator[tuple[str, str, str]]:
    """Each English key with a foreign key and its language."""
    for synonyms, *columns in rows(CURATED / "translations.tsv"):
        for language, words in zip(MAIN_LANGUAGES, columns, strict=True):
            keys = [filing_key(word) for word in words.split(",") if word]
            yield from (
                (filing_key(english), key, language) for english in synonyms.split(",") for key in keys
            )
    for english, *columns in rows(GENERATED / "translations.tsv"):
        for column in columns:
            language, words = column.split(":")
            yield from ((english, key, language) for key in words.split(","))


def everyday_words() -> Iterator[tuple[str, str]]:
    return ((word, f"{zipf}:{language}") for word, language, zipf in rows(GENERATED / "foreign-words.tsv"))


def flag(entries: list[Entry], translating: set[str]) -> None:
    """Says of each entry whether it is a foreign word too, and whether it is still heard as English."""
    abroad: dict[str, float] = {}
    for word, _, zipf in rows(GENERATED / "foreign-words.tsv"):
        abroad[word] = max(float(zipf), abroad.get(word, 0))
    for entry in entries:
        entry.may_be_foreign = not entry.established or entry.key in translating
        is_at_home = abroad.get(entry.key, _UNLISTED_ABROAD) < entry.zipf + _COMMONER_ABROAD
        entry.english |= is_at_home or (
            entry.key not in abroad and (entry.established or " " in entry.spelling)
        )
