"""Whether one text is the other in a foreign language."""

import re

from rapidfuzz import process
from rapidfuzz.distance import OSA

from cluelex.entry import Kind
from cluelex.index import index
from cluelex.languages import LANGUAGES, MAIN_LANGUAGES
from cluelex.lineage import FORMS
from cluelex.reading import Reading
from cluelex.relation import Link, Relation
from cluelex.text import filing_key

_ARTICLES = frozenset(("el", "la", "los", "las", "le", "les", "un", "une", "una", "uno", "der", "die", "das", "ein", "eine", "il", "lo", "o", "um", "uma", "de", "het", "een"))  # fmt: skip
# A keyboard with no umlauts writes Büffel as Bueffel.
_UMLAUT = re.compile(r"(?<=[aou])e")
# Plurals, feminines and diminutives in the main languages.
_ENDING = re.compile(r"(?:[aeio]?s|[aeiox]|e?n|er|in|t?je|chen|it[ao]|inh[ao])?")
_SHORTEST_STEM = 4
_SHORTEST_MISSPELT = 6


def languages_of(text: str) -> list[str]:
    """The other languages that have this word, the likeliest first."""
    uses = index().foreign.get(filing_key(text)).split()
    return list(dict.fromkeys(LANGUAGES[use[-2:]].name for use in uses))


def translation(english: Reading, foreign: Reading) -> Link | None:
    record = index().foreign.get(foreign.key)
    is_english = foreign.entry.established and not foreign.misspelt
    if is_english and not record:
        return None
    meanings = [mark for mark, tie in english.lineage.items() if tie in FORMS]
    for use in record.partition("\t")[2].split():
        # An English word is bound to be something in one of forty languages.
        if use[:-3] in meanings and (not is_english or use[-2:] in MAIN_LANGUAGES):
            return _link(english, foreign, use[-2:], "is")
    return None if is_english else _form_of_translation(english, foreign, meanings)


def _form_of_translation(english: Reading, foreign: Reading, meanings: list[str]) -> Link | None:
    key = foreign.key
    if len(foreign.words) > 1 and foreign.words[0].key in _ARTICLES:
        key = key.removeprefix(foreign.words[0].key)
    known = {
        use[:-3]: use[-2:]
        for meaning in meanings
        for use in reversed(index().translations.get(meaning).split())
    }
    plain = _UMLAUT.sub("", key)
    if language := known.get(key) or ("de" if known.get(plain) == "de" else None):
        return _link(english, foreign, language, "is")
    # What reads well as English is not stretched to fit another language.
    if foreign.kind in (Kind.FOREIGN, Kind.MADE_UP) or foreign.doubtful or not foreign.entry.established:
        for word, edits, _ in process.extract(key, list(known), scorer=OSA.distance, score_cutoff=4, limit=3):
            stem = word.rstrip("aeio")
            is_inflected = (
                len(stem) >= _SHORTEST_STEM - 1
                and plain.startswith(stem)
                and _ENDING.fullmatch(plain, len(stem))
            )
            if is_inflected or (edits == 1 and len(word) >= _SHORTEST_MISSPELT):
                return _link(english, foreign, known[word], f"is a form of {word}, which is")
    return None


def _link(english: Reading, foreign: Reading, language: str, verb: str) -> Link:
    evidence = f"{foreign.text} {verb} {LANGUAGES[language].name} for {english.text}"
    return Link(Relation.TRANSLATION, evidence, doubtful=foreign.entry.established and not foreign.misspelt)
