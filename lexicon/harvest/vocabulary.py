"""Which spellings are words, terms, names and acronyms, and which have merely been seen."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from cluelex.entry import Kind
from cluelex.languages import MAIN_LANGUAGES
from cluelex.spelling import respell
from cluelex.text import filing_key
from harvest import names, scowl, wiktionary, wordnet
from harvest.frequency import frequencies, zipf
from harvest.upstream import COMMON_MISSPELLINGS

# SCOWL's levels: 50 is a school dictionary, 60 is what spell checkers use, and 70 is a large dictionary.
_EVERYDAY_LEVEL = 50
_SPELL_CHECKER_LEVEL = 60
_DICTIONARY_LEVEL = 70
_COMMONEST_LEVEL = 35
# A name or a dictionary word that is this frequent is not taken for a typo either.
_FAMILIAR = 3.0
# No typo is this frequent, so what is needs no dictionary.
_UNMISTAKABLE = 4.0
_PLAIN_TERM = re.compile(r"[A-Za-zÀ-ÿ']+(?:[ -][A-Za-zÀ-ÿ']+){1,3}")


class Word(NamedTuple):
    spelling: str
    kind: Kind
    zipf: float
    established: bool
    everyday: bool


@cache
def words() -> dict[str, Word]:
    """By key. Where spellings share one (us, US), the best known gives the entry its kind."""
    found: dict[str, Word] = {}
    for level, _, spelling in sorted((level, not text.islower(), text) for level, text in _spellings()):
        key = filing_key(spelling)
        if key and key not in found:
            frequency, kind = zipf(spelling), _kind(spelling)
            is_familiar = frequency >= _FAMILIAR and key not in _typos()
            # A dictionary's own abbreviations (specif) are more often typos.
            is_checked = level <= _SPELL_CHECKER_LEVEL and not (kind == Kind.ACRONYM and spelling.islower())
            found[key] = Word(
                spelling,
                kind,
                frequency,
                is_checked or is_familiar,
                level <= _EVERYDAY_LEVEL and kind == Kind.WORD,
            )
        elif (
            key and level <= _EVERYDAY_LEVEL and not spelling.isascii() and found[key].kind == _kind(spelling)
        ):
            found[key] = found[key]._replace(spelling=spelling)  # Café is everyday English with its accent.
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
        as_word = scowl.listings().get(spelling.lower(), listing)
        if as_word is not listing and as_word.level <= _COMMONEST_LEVEL and as_word.category == "words":
            continue  # Doctor is a title too, but a word first.
        if listing.level <= _DICTIONARY_LEVEL or (listing.category == "words" and _is_in_use(spelling)):
            yield listing.level, spelling
    yield from ((71, spelling) for spelling in wordnet.lemmas() if not spelling.isdigit())
    for name in (*names.titles(), *names.places()):
        is_common_noun = name.lower() in wiktionary.inflected_forms() and name not in wiktionary.headwords()
        if not _is_rather_a_typo(name):
            yield 72, name.lower() if is_common_noun else name
    yield from (
        (82, word)
        for word, frequency in frequencies().items()
        if frequency >= _UNMISTAKABLE and word.isalpha()
    )
    for spelling in wiktionary.headwords():
        if _PLAIN_TERM.fullmatch(spelling) or (spelling.isalpha() and _is_in_use(spelling)):
            yield 81, spelling


def _is_in_use(spelling: str) -> bool:
    """Whether a word that only the largest lists have is met with in English, and as itself."""
    frequency = zipf(spelling)
    abroad = max(frequencies(language).get(spelling.lower(), 0) for language in MAIN_LANGUAGES)
    return frequency > 0 and len(spelling) > 3 and abroad < frequency + 1 and not _is_rather_a_typo(spelling)


def _is_rather_a_typo(spelling: str) -> bool:
    """Elefant is an old spelling and a tank, but whoever types it means elephant."""
    word, frequency = spelling.lower(), zipf(spelling)
    is_outweighed = _commonest_by_sound().get(respell(word), 0) >= frequency + 1.5
    return word.isalpha() and frequency < _FAMILIAR and (is_outweighed or word in _typos())


@cache
def _commonest_by_sound() -> dict[str, float]:
    everyday = (word for word, listing in scowl.listings().items() if listing.level <= _SPELL_CHECKER_LEVEL)
    return {respell(word.lower()): zipf(word) for word in sorted(everyday, key=zipf)}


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
