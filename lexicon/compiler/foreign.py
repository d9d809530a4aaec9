"""The two tables of other languages: what a foreign word translates, and an English word's translations."""

from collections import defaultdict
from collections.abc import Iterator

from cluelex.languages import MAIN_LANGUAGES
from cluelex.text import filing_key
from compiler.tables import CURATED, GENERATED, rows


def foreign_tables() -> tuple[dict[str, str], dict[str, str]]:
    meanings: dict[str, list[str]] = defaultdict(list)
    translations: dict[str, list[str]] = defaultdict(list)
    for english, language, words in _translations():
        meaning = f"{english}:{language}"
        for word in words:
            meanings[word].append(meaning)
        if language in MAIN_LANGUAGES:
            translations[english].extend(f"{word}:{language}" for word in words)
    frequencies: dict[str, dict[str, str]] = defaultdict(dict)
    for word, language, zipf in rows(GENERATED / "foreign-words.tsv"):
        frequencies[word][language] = zipf
    foreign = {
        word: f"{_commonest_first(frequencies.get(word, {}))}\t{' '.join(meanings.get(word, ()))}"
        for word in meanings.keys() | frequencies.keys()
    }
    return foreign, {english: " ".join(dict.fromkeys(words)) for english, words in translations.items()}


def _translations() -> Iterator[tuple[str, str, list[str]]]:
    for synonyms, *columns in rows(CURATED / "translations.tsv"):
        for language, words in zip(MAIN_LANGUAGES, columns, strict=True):
            keys = [filing_key(word) for word in words.split(",") if word]
            yield from ((filing_key(english), language, keys) for english in synonyms.split(","))
    for english, *columns in rows(GENERATED / "translations.tsv"):
        for column in columns:
            language, words = column.split(":")
            yield english, language, words.split(",")


def _commonest_first(frequencies: dict[str, str]) -> str:
    return " ".join(sorted((f"{zipf}:{language}" for language, zipf in frequencies.items()), reverse=True))
