"""Tells a text that the lexicon knows from one that has to be weighed, and lists what the latter could be."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from cluelex import lineage, phrases
from cluelex.candidates import LONGEST_WORD, Candidate, candidates, coined, made_up
from cluelex.entry import Entry, Kind
from cluelex.index import look_up
from cluelex.numbers import as_number
from cluelex.reading import Reading
from cluelex.text import ARTICLES, key_of, without_apostrophes, words_of
from cluelex.translations import UMLAUT

# Where English puts an apostrophe. Anywhere else it marks a coinage, such as swee'ting.
_USUAL_APOSTROPHE = re.compile(r"(?:[a-z]'\w+|\w+'(?:s|t|d|m|ll|re|ve))")
_ACRONYM = re.compile(r"[A-Z]{2,5}|(?:[A-Za-z]\.){2,}")
_WORD_WITH_A_DIGIT = re.compile(r"(?=(?:\d*[a-z]){4})[a-z]*\d[a-z]*")
_LATIN = re.compile("[a-z]")
_GREEK_LETTER = re.compile("[α-ω]")
_NUMBER_WITH_A_UNIT = re.compile("[^a-z]+[a-z]{0,2}")  # 3.14, 1990s, 5kg
# On the scale of cluelex.candidates. A rare word as typed gives way only to a near word on the table.
_RARE_WORD = 1.9
_AN_ACRONYM = 1.2
# A Zipf frequency at which a table may well dispute a word that only the largest dictionaries have.
_HARDLY_SEEN = 1.5
_LONGEST_NAME = 14
_PRONOUNCEABLE = re.compile(r"(?:[^aeiouy]{0,3}[aeiouy]{1,3})+[^aeiouy]{0,3}")


@dataclass(slots=True)
class Unknown:
    text: str
    key: str
    words: tuple[Entry, ...]
    candidates: list[Candidate]
    correctable: bool = True

    def read_as(self, entry: Entry, misspelt: bool, doubtful: bool, ambiguous: bool) -> Reading:
        reading = _reading(self.text, self.key, entry, () if misspelt else self.words)
        reading.misspelt, reading.doubtful, reading.ambiguous = misspelt, doubtful, ambiguous
        if misspelt:  # Whatever it is read as, it is still the same as itself.
            reading.lineage = {**reading.lineage, self.key: lineage.SELF}
            # A sure correction is English, unless the spelling is foreign as it stands or hides an umlaut.
            is_listed_abroad = any(each.entry.kind is Kind.FOREIGN for each in self.candidates)
            reading.may_be_foreign = doubtful or is_listed_abroad or UMLAUT.search(self.key) is not None
        return reading


def recognise(text: str, own: Mapping[str, Entry]) -> Reading | Unknown:
    """Takes a tidy text, and the table's own words by key."""
    if text.isascii() and text.isalpha():  # Nearly every clue is one plain word, which is its own key.
        key = text.lower()
        entry = look_up(key)
        if entry and entry.established:
            return _reading(text, entry.key, entry, ())
        if not (entry or own or as_number(key)):
            return _unlisted_word(text, key)
    return _recognise_words(text, words_of(text), own)


def _recognise_words(text: str, words: list[str], own: Mapping[str, Entry]) -> Reading | Unknown:
    key = without_apostrophes(key_of(words))
    key = as_number(key) or key
    entry = own.get(key) or (len(words) == 1 and look_up(key_of(words))) or look_up(key)
    if entry is None and len(words) > 1 and words[0] in ARTICLES:
        return _recognise_words(text, words[1:], own)
    parts = phrases.entries_of(words) if len(words) > 1 else ()
    if len(words) == 1 and _is_coinage(words[0], entry):
        return Unknown(text, key, parts, [made_up(key)])
    if entry is None:
        return _unlisted(text, key, words, parts)
    if entry.established or parts or not words[0].isalpha():
        return _reading(text, entry.key, entry, parts)
    as_typed = Candidate(_RARE_WORD + entry.zipf / 2, entry, doubtful=entry.zipf < _HARDLY_SEEN)
    return Unknown(text, entry.key, parts, [as_typed])


def _unlisted(text: str, key: str, words: list[str], parts: tuple[Entry, ...]) -> Reading | Unknown:
    if as_number(key):
        return _reading(text, key, coined(key, text, Kind.NUMBER), ())
    if parts:
        correctable = phrases.is_correctable(text, parts)
        return Unknown(
            text, key, parts, phrases.phrase_candidates(text, key, parts, correctable), correctable
        )
    word = "".join(words)
    if _WORD_WITH_A_DIGIT.fullmatch(word):  # A slip of the thumb, or a way round the rules: g4rden.
        key = word
    elif any(map(str.isdigit, word)) or not any(map(str.isalpha, word)):
        return _code(text, key, word)
    return _unlisted_word(text, key)


def _unlisted_word(text: str, key: str) -> Unknown:
    return Unknown(text, key, (), _word_candidates(text, key), correctable=len(key) <= LONGEST_WORD)


def _word_candidates(text: str, key: str) -> list[Candidate]:
    if not _LATIN.search(key):
        kind = Kind.SYMBOL if _GREEK_LETTER.fullmatch(key) else Kind.FOREIGN
        return [Candidate(0, coined(key, text, kind), doubtful=kind == Kind.FOREIGN)]
    found = candidates(key)
    if _ACRONYM.fullmatch(text):
        found.append(Candidate(_AN_ACRONYM, coined(key, text, Kind.ACRONYM), doubtful=True))
    elif text.istitle() and len(key) <= _LONGEST_NAME and _PRONOUNCEABLE.fullmatch(key):
        # Sheer nonsense makes a useless clue, so with a capital it is likelier to be a name that we lack.
        found.append(Candidate(made_up(key).score + 0.01, coined(key, text, Kind.NAME), doubtful=True))
    return found


def _code(text: str, key: str, word: str) -> Reading:
    """Numbers, symbols and the like of R5D4, none of which is ever corrected."""
    if not any(map(str.isalnum, word)):
        pictures = [entry for entry in map(look_up, word) if entry and entry.kind == Kind.EMOJI]
        entry = coined(key, text, Kind.EMOJI if pictures else Kind.SYMBOL)
        entry.parts = [name for picture in pictures for name in picture.parts]
        return Reading(text, key, entry, entry.lineage, False, doubtful=len(pictures) > 1)
    is_number = _NUMBER_WITH_A_UNIT.fullmatch(word) is not None
    entry = coined(key, text, Kind.NUMBER if is_number else Kind.ACRONYM)
    return Reading(text, key, entry, entry.lineage, False, doubtful=not is_number)


def _is_coinage(word: str, entry: Entry | None) -> bool:
    if "'" not in word.strip("'") or _USUAL_APOSTROPHE.fullmatch(word):
        return False
    return entry is None or not (entry.established or entry.kind == Kind.NAME or "'" in entry.spelling)


def _reading(text: str, key: str, entry: Entry, words: tuple[Entry, ...]) -> Reading:
    if not words and not entry.spelling.isalpha() and len(spelt := words_of(entry.spelling)) > 1:
        words = phrases.entries_of(spelt)
    ties = phrases.lineage_of(entry, words) if words else entry.lineage
    return Reading(text, key, entry, ties, entry.may_be_foreign, words)
