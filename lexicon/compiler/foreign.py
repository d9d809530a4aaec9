"""The words of other languages, from the harvest and from the curated table of everyday ones."""

from collections.abc import Iterator

from cluelex.languages import MAIN_LANGUAGES
from cluelex.text import filing_key
from compiler.tables import CURATED, GENERATED, rows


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
