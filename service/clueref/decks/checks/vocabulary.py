"""Answers that are misspelt, unknown or very rare. A deck of names is given the benefit of the doubt."""

from collections.abc import Iterator

from rapidfuzz.distance import OSA

from cluelex import Kind, Reading, read
from clueref.decks.checks.flag import Flag
from clueref.decks.checks.quota import Quota
from clueref.decks.checks.relatives import Word
from clueref.decks.codes import Code
from clueref.decks.deck import Answer

# On real decks, names and coinages are at most 19% of a deck of words, and 40% or more of a deck of names.
_NAMES_SHARE = 0.3
_FEWEST_NAMES = 6
# Most short strings are one slip from some word: Kesh is no slip for mesh.
_SHORTEST_AMONG_NAMES = 7
_SHORTEST_IN_A_PHRASE = _SHORTEST_IN_DOUBT = 5
_COMMON_ZIPF, _OBSCURE_ZIPF = 3.0, 1.5
_UNKNOWN = (Kind.MADE_UP, Kind.FOREIGN)


def vocabulary(words: list[Word], quota: Quota) -> Iterator[Flag]:
    names = sum(reading.kind is Kind.NAME or reading.kind in _UNKNOWN for _, reading in words)
    among_names = names >= max(_FEWEST_NAMES, _NAMES_SHARE * len(words))
    for answer, reading in words:
        if typo := _typo_in(reading, among_names):
            message = f'"{typo.text}" looks like a misspelling of "{typo.read_as}".'
            yield Flag(Code.MISSPELLING, answer, message)
        elif not among_names and (flag := _unfamiliar(answer, reading, quota)):
            yield flag


def _typo_in(reading: Reading, among_names: bool) -> Reading | None:
    """The answer, or the word in it, that is surely misspelt."""
    if reading.read_as or not (reading.words and reading.kind is Kind.PHRASE):
        return reading if _is_typo(reading, among_names) else None
    tokens = (token.strip(',.:;!?"()') for token in reading.text.split())
    unnamed = (token for token in tokens if token.islower() or not among_names)
    readings = (read(token) for token in unnamed if token.isalpha() and len(token) >= _SHORTEST_IN_A_PHRASE)
    return next((word for word in readings if _is_typo(word, among_names)), None)


def _is_typo(reading: Reading, among_names: bool) -> bool:
    # Somebody who types smörgås with its accent has taken care.
    if not (meant := reading.read_as) or not reading.text.isascii():
        return False
    if reading.doubtful or reading.ambiguous:
        # A clue such as elefant may be a name or a foreign word. In a deck of English words it is a slip.
        is_plain = reading.kind is not Kind.NAME and not among_names and reading.text.isalpha()
        return is_plain and len(reading.key) >= _SHORTEST_IN_DOUBT and reading.zipf >= _COMMON_ZIPF
    if " " in reading.text:  # The rest of a known term bears the correction out, and no more than it does.
        return " " in meant
    if reading.kind is Kind.NAME or among_names:
        is_near = (
            len(reading.key) >= _SHORTEST_AMONG_NAMES and OSA.distance(reading.key, reading.entry.key) == 1
        )
        return is_near and reading.zipf >= _COMMON_ZIPF
    return reading.zipf >= _OBSCURE_ZIPF


def _unfamiliar(answer: Answer, reading: Reading, quota: Quota) -> Flag | None:
    if reading.read_as or reading.kind in _UNKNOWN:
        guess = f' Is it "{reading.read_as}"?' if reading.read_as else ""
        code, fault = Code.UNKNOWN_WORD, f"is not a known English word or name.{guess}"
    elif reading.zipf < _OBSCURE_ZIPF and reading.kind is Kind.WORD and not reading.words:
        code, fault = Code.OBSCURE, "is so rare that many players will not know it."
    else:
        return None
    return Flag(code, answer, f'"{answer.text}" {fault}') if quota.takes(code) else None
