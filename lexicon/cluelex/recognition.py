"""Tells a text that the lexicon knows from one that has to be weighed."""

import re
from collections.abc import Mapping

from cluelex import phrases
from cluelex.candidates import Candidate, coined, made_up
from cluelex.entry import Entry, Kind
from cluelex.index import look_up
from cluelex.numbers import as_number
from cluelex.reading import Reading
from cluelex.text import ARTICLES, key_of, without_apostrophes, without_article, words_of
from cluelex.unknown import Unknown, reading_of, unknown_word

# Where English puts an apostrophe. Anywhere else it marks a coinage, such as swee'ting.
_COINAGE = re.compile(r"(?![a-z]'|.*'(?:s|t|d|m|ll|re|ve)$)[a-z]+'[a-z']+")
_WORD_AND_NUMBER = re.compile(r"(\d+)([a-z]{3,})|([a-z]{3,})(\d+)")
_WORD_WITH_A_STRAY_SIGN = re.compile(r"(?=(?:[\d$]*[a-z]){3})[a-z]*[\d$][a-z]*")
_SIGN = re.compile(r"[\d+#%$]")
_NUMBER_WITH_A_UNIT = re.compile("[^a-z]+[a-z]{0,2}")  # 3.14, 1990s, 5kg
# On the scale of cluelex.candidates. A rare word as typed gives way only to a near word on the table.
_RARE_WORD = 1.9
# A Zipf frequency at which a table may well dispute a word that only the largest dictionaries have.
_HARDLY_SEEN = 1.5


def recognise(text: str, own: Mapping[str, Entry]) -> Reading | Unknown:
    """Takes a tidy text, and the table's own words by key."""
    if text.isascii() and text.isalpha():  # Nearly every clue is one plain word, which is its own key.
        key = text.lower()
        entry = look_up(key)
        if entry and entry.established:
            return reading_of(text, entry.key, entry)
        if not (entry or own or as_number(key)):
            return unknown_word(text, key)
    return _recognise_words(text, words_of(text), own)


def _recognise_words(text: str, words: list[str], own: Mapping[str, Entry]) -> Reading | Unknown:
    written = key_of(words)
    key = without_apostrophes(written)
    key = as_number(key) or key
    # Only a lone word is filed with its apostrophe: we'll.
    as_written = look_up(written) if len(words) == 1 and written != key else None
    entry = own.get(key) or as_written or look_up(key)
    if len(words) == 1:
        return _one_word(text, words[0], key, entry, own)
    # A cappella is a term, but a bed is a bed and not abed.
    if (bare := without_article(words)) != words and (entry is None or _is_article_by_chance(text, entry)):
        return _recognise_words(text, bare, own)
    parts = phrases.entries_of(words)
    if entry or as_number(key):
        entry = entry or coined(key, text, Kind.NUMBER)
        return reading_of(text, entry.key, entry, parts)
    return Unknown(text, key, parts, phrases.phrase_candidates(text, key, parts))


def _is_article_by_chance(text: str, entry: Entry) -> bool:
    article, _, rest = text.lower().partition(" ")
    return article in ARTICLES and entry.spelling.isalpha() and entry.key == article + "".join(words_of(rest))


def _one_word(
    text: str, word: str, key: str, entry: Entry | None, own: Mapping[str, Entry]
) -> Reading | Unknown:
    if entry and (entry.established or "'" in entry.spelling or (entry.kind == Kind.NAME and "'" in word)):
        return reading_of(text, entry.key, entry)
    if _COINAGE.fullmatch(word):
        return Unknown(text, key, (), [made_up(key)])
    if entry and (_SIGN.search(word) or entry.kind == Kind.NUMBER):
        return reading_of(text, entry.key, entry)
    if entry:
        is_obscure = entry.zipf < _HARDLY_SEEN and entry.kind != Kind.NAME
        return Unknown(
            text, entry.key, (), [Candidate(_RARE_WORD + entry.zipf / 2, entry, doubtful=is_obscure)]
        )
    if as_number(key):
        return reading_of(text, key, coined(key, text, Kind.NUMBER))
    if _SIGN.search(word) or not any(map(str.isalpha, word)):
        return _with_signs(text, word, key, own)
    return unknown_word(text, key)


def _with_signs(text: str, word: str, key: str, own: Mapping[str, Entry]) -> Reading | Unknown:
    """Numbers, symbols and the like of R5D4 are never corrected. A word in disguise is."""
    if joined := _WORD_AND_NUMBER.fullmatch(word):
        entry = look_up(joined[2] or joined[3])
        if entry and entry.established and entry.kind != Kind.ACRONYM:  # 8legs
            return _recognise_words(text, list(filter(None, joined.groups())), own)
    if _WORD_WITH_A_STRAY_SIGN.fullmatch(word) and text != text.upper():  # g4rden
        return unknown_word(text, word)
    if any(map(str.isalnum, word)):
        is_number = _NUMBER_WITH_A_UNIT.fullmatch(word) is not None
        entry, doubtful = coined(key, text, Kind.NUMBER if is_number else Kind.ACRONYM), not is_number
    else:
        pictures = [entry for entry in map(look_up, word) if entry and entry.kind == Kind.EMOJI]
        entry, doubtful = coined(key, text, Kind.EMOJI if pictures else Kind.SYMBOL), len(pictures) > 1
        entry.parts = [name for picture in pictures for name in picture.parts]
    return Reading(text, key, entry, entry.lineage, may_be_foreign=False, doubtful=doubtful)
