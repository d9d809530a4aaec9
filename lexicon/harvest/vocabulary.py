"""Which spellings are words, terms, names and acronyms, and which have merely been seen."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from cluelex.entry import Kind
from cluelex.languages import MAIN_LANGUAGES
from cluelex.text import filing_key
from harvest import names, scowl, wiktionary, wordnet
from harvest.frequency import frequencies, zipf
from harvest.upstream import COMMON_MISSPELLINGS

# SCOWL's level 60 is what spell checkers use; 70 is a large dictionary.
_SPELL_CHECKER_LEVEL = 60
_DICTIONARY_LEVEL = 70
# A name or a dictionary word that is this frequent is not taken for a typo either.
_FAMILIAR = 3.0
_PLAIN_TERM = re.compile(r"[A-Za-zÀ-ÿ']+(?:[ -][A-Za-zÀ-ÿ']+){1,3}")


class Word(NamedTuple):
    spelling: str
    kind: Kind
    zipf: float
    established: bool


@cache
def words() -> dict[str, Word]:
    """By key. Where spellings share one (us, US), the best known gives the entry its kind."""
    found: dict[str, Word] = {}
    for level, _, spelling in sorted((level, not text.islower(), text) for level, text in _spellings()):
        key = filing_key(spelling)
        if key and key not in found:
            frequency = zipf(spelling)
            established = level <= _SPELL_CHECKER_LEVEL or (frequency >= _FAMILIAR and key not in _typos())
            found[key] = Word(spelling, _kind(spelling), frequency, established)
    return found


@cache
def single_words() -> dict[str, Word]:
    """The entries that can have a family: one word, and no acronym."""
    return {
        key: word for key, word in words().items() if word.spelling.isalpha() and word.kind != Kind.ACRONYM
    }


def seen() -> Iterator[tuple[str, float]]:
    """Spellings in use that no dictionary has: mostly names, with some slang and typos."""
    for spelling, frequency in frequencies().items():
        if re.fullmatch("[a-z]{2,}", spelling) and spelling not in words() and spelling not in _typos():
            yield spelling, frequency


def _spellings() -> Iterator[tuple[int, str]]:
    """Every source's spellings, at the SCOWL level that the source is worth."""
    for spelling, listing in scowl.listings().items():
        if listing.level <= _DICTIONARY_LEVEL or (listing.category == "words" and _is_in_use(spelling)):
            yield listing.level, spelling
    yield from ((71, spelling) for spelling in wordnet.lemmas() if not spelling.isdigit())
    yield from ((72, name) for name in (*names.titles(), *names.places()))
    for spelling in wiktionary.headwords():
        if _PLAIN_TERM.fullmatch(spelling) or (spelling.isalpha() and _is_in_use(spelling)):
            yield 81, spelling


def _is_in_use(spelling: str) -> bool:
    """Whether a word that only the largest lists have is met with in English, and as itself."""
    frequency = zipf(spelling)
    abroad = max(frequencies(language).get(spelling.lower(), 0) for language in MAIN_LANGUAGES)
    return frequency > 0 and len(spelling) > 3 and abroad < frequency + 1 and spelling.lower() not in _typos()


@cache
def _typos() -> set[str]:
    lists = json.loads((COMMON_MISSPELLINGS.folder() / "package/dict/dict-en.json").read_bytes())
    return {row.split("->")[0] for part in lists["dictionaryDefinitions"] for row in part["suggestWords"]}


def _kind(spelling: str) -> Kind:
    listing = scowl.listings().get(spelling)
    if (spelling.isupper() and len(spelling) > 1) or (listing and listing.category == "abbreviations"):
        return Kind.ACRONYM
    if not spelling.islower() and len(spelling) > 1 and not spelling.startswith("I'"):
        return Kind.NAME
    return Kind.COMPOUND if " " in spelling or "-" in spelling else Kind.WORD
