"""Whether one text is the other in a foreign language."""

import re

from rapidfuzz.distance import OSA

from cluelex.entry import Kind
from cluelex.index import index, look_up
from cluelex.languages import LANGUAGES, MAIN_LANGUAGES
from cluelex.lineage import FORMS
from cluelex.reading import Reading
from cluelex.relation import Link, Relation
from cluelex.spelling import undoubled
from cluelex.text import filing_key, words_of

_ARTICLES = {
    "el", "la", "los", "las", "le", "les", "un", "une", "una", "uno", "der", "die", "das", "ein", "eine",
    "il", "lo", "o", "um", "uma", "de", "het", "een",
}  # fmt: skip
# A keyboard with no umlauts writes Büffel as Bueffel.
UMLAUT = re.compile(r"(?<=[aou])e")
# Plurals, feminines and diminutives in the main languages.
_ENDING = re.compile(r"(?:[aeio]?s|h?[aeiox]|e?n|er|eren|in|t?je|chen|it[ao]|inh[ao])?")
_RANK = {code: rank for rank, code in enumerate(LANGUAGES)}
_SHORTEST_STEM = 3
_SHORTEST_MISSPELT = 6


def languages_of(text: str) -> list[str]:
    """The other languages that have this word, the likeliest first."""
    key = filing_key(text)
    everyday = [use.partition(":")[2] for use in sorted(index().abroad.get(key), reverse=True)]
    codes = dict.fromkeys([*everyday, *(language for _, language in _by_language(index().meanings.get(key)))])
    return [LANGUAGES[code].name for code in codes]


def translation(english: Reading, foreign: Reading) -> Link | None:
    """Whether the second text is a translation of the first."""
    if (
        foreign.is_english
        and foreign.kind in (Kind.NAME, Kind.ACRONYM)
        and english.kind in (Kind.NAME, Kind.ACRONYM)
    ):
        return None  # USA is not Italian for United States.
    is_listed = foreign.is_english or (foreign.entry.established and not foreign.misspelt)
    forms = [mark for mark, tie in english.lineage.items() if tie in FORMS]
    if uses := [use for form in forms for use in index().meanings.get(foreign.key, f"{form}:")]:
        _, language = _by_language(uses)[0]
        # An English word is bound to be something in one of forty languages.
        if not is_listed or language in MAIN_LANGUAGES:
            return _link(f"{foreign.text} is", language, english.text, doubtful=is_listed)
    # What reads well as English is not stretched to fit another language.
    if foreign.is_english:
        return None
    return _form_of_translation(english, foreign, forms) or _translation_of_kin(english, foreign)


def _by_language(uses: list[str]) -> list[tuple[str, str]]:
    """Each word:language taken apart, the best known language first."""
    return sorted((use.partition(":")[::2] for use in uses), key=lambda use: (_RANK[use[1]], use[0]))


def _form_of_translation(english: Reading, foreign: Reading, forms: list[str]) -> Link | None:
    """With an article, an ending or a slip, or at the start of a longer German or Dutch word."""
    article, *rest = words_of(foreign.text)
    key = "".join(rest) if rest and article in _ARTICLES else foreign.key
    start = key[0] if key[0] in "aeou" else key[:2]  # A first vowel may be doubled, or an umlaut.
    uses = [use for form in forms for use in index().translations.get(form, start)]
    if not uses:
        return None
    alike, plain = _by_language(uses), UMLAUT.sub("", key)
    for word, language in alike:
        if word == key or (word == plain and language == "de"):
            return _link(f"{foreign.text} is", language, english.text, doubtful=False)
    for word, language in alike:
        if _is_inflected(key, word) or _is_inflected(plain, word) or _is_slip(key, word):
            return _link(
                f"{foreign.text} is a form of {word}, which is", language, english.text, doubtful=False
            )
    for word, language in alike if foreign.kind in (Kind.FOREIGN, Kind.MADE_UP) else ():
        if language in ("de", "nl") and len(word) > _SHORTEST_STEM and key.startswith(word):
            return _link(f"{foreign.text} holds {word}, which is", language, english.text, doubtful=True)
    return None


def _is_inflected(key: str, word: str) -> bool:
    # Dutch halves a vowel or doubles a consonant before an ending: oog, ogen.
    key, stem = undoubled(key), undoubled(word.rstrip("aeio") if len(word) > _SHORTEST_STEM else word)
    return len(key) > _SHORTEST_STEM and key.startswith(stem) and bool(_ENDING.fullmatch(key, len(stem)))


def _is_slip(key: str, word: str) -> bool:
    return len(word) >= _SHORTEST_MISSPELT and OSA.distance(key, word) == 1


def _translation_of_kin(english: Reading, foreign: Reading) -> Link | None:
    """A word that would be banned in English is no better in Spanish: jardinero for garden."""
    root = english.entry.key
    for meaning, language in _by_language(index().meanings.get(foreign.key)):
        entry = look_up(meaning) if language in MAIN_LANGUAGES and root in meaning else None
        if entry and root in (*entry.lineage, *entry.parts, *words_of(entry.spelling)):
            return _link(
                f"{foreign.text} is", language, f"{entry.spelling}, which holds {english.text}", doubtful=True
            )
    return None


def _link(subject: str, language: str, meaning: str, doubtful: bool) -> Link:
    return Link(Relation.TRANSLATION, f"{subject} {LANGUAGES[language].name} for {meaning}", doubtful)
