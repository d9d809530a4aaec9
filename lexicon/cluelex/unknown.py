"""A text that has yet to be weighed, and the reading that it becomes."""

import re
from dataclasses import dataclass

from cluelex import phrases
from cluelex.affixes import PRODUCTIVE_SUFFIXES
from cluelex.candidates import Candidate, candidates, coined, made_up
from cluelex.entry import Entry, Kind
from cluelex.index import index
from cluelex.lineage import SELF
from cluelex.reading import Reading
from cluelex.text import words_of
from cluelex.translations import UMLAUT

_LATIN = re.compile("[a-z]")
_GREEK_LETTER = re.compile("[α-ω]")
_ACRONYM = re.compile(r"[A-Z]{2,5}|(?:[A-Za-z]\.){2,}")
_AN_ACRONYM = 1.2  # On the scale of cluelex.candidates.
_LONGEST_NAME = 14
_PRONOUNCEABLE = re.compile(r"(?:[^aeiouy]{0,3}[aeiouy]{1,3})+[^aeiouy]{0,3}")
_ENGLISH_ENDINGS = ("tastic", "saurus", "ation", *(each for each in PRODUCTIVE_SUFFIXES if len(each) > 2))


@dataclass(slots=True)
class Unknown:
    text: str
    key: str
    words: tuple[Entry, ...]
    candidates: list[Candidate]

    def read_as(self, chosen: Candidate, ambiguous: bool = False) -> Reading:
        reading = reading_of(self.text, self.key, chosen.entry, () if chosen.misspelt else self.words)
        reading.misspelt, reading.doubtful, reading.ambiguous = chosen.misspelt, chosen.doubtful, ambiguous
        if chosen.misspelt:
            # Whatever it is read as, it is still the same as itself.
            reading.lineage = {**reading.lineage, self.key: SELF}
            # A sure correction is English, unless the spelling is foreign as it stands or hides an umlaut.
            is_listed_abroad = any(each.entry.kind is Kind.FOREIGN for each in self.candidates)
            reading.may_be_foreign = chosen.doubtful or is_listed_abroad or bool(UMLAUT.search(self.key))
        return reading


def reading_of(text: str, key: str, entry: Entry, words: tuple[Entry, ...] = ()) -> Reading:
    """`words` are those typed. A term that was typed as one word gets the words of its dictionary spelling."""
    if not words and not entry.spelling.isalpha() and len(spelt := words_of(entry.spelling)) > 1:
        words = phrases.entries_of(spelt)
    ties = phrases.lineage_of(entry, words) if words else entry.lineage
    return Reading(text, key, entry, ties, entry.may_be_foreign, words)


def unknown_word(text: str, key: str) -> Unknown:
    """One word that the lexicon lacks."""
    if not _LATIN.search(key):
        kind = Kind.SYMBOL if _GREEK_LETTER.fullmatch(key) else Kind.FOREIGN
        return Unknown(text, key, (), [Candidate(0, coined(key, text, kind), doubtful=kind == Kind.FOREIGN)])
    found = candidates(key)
    if _ACRONYM.fullmatch(text):
        found.append(Candidate(_AN_ACRONYM, coined(key, text, Kind.ACRONYM), doubtful=True))
    elif text.istitle() and _could_be_a_name(key):
        found.append(Candidate(made_up(key).score + 0.01, coined(key, text, Kind.NAME), doubtful=True))
    return Unknown(text, key, (), found)


def _could_be_a_name(key: str) -> bool:
    """A phone gives any word a capital. But a coinage is made of English, or it would be no use as a clue."""
    if len(key) > _LONGEST_NAME or not _PRONOUNCEABLE.fullmatch(key) or key.endswith(_ENGLISH_ENDINGS):
        return False
    return all(len(piece) < 5 for piece in index().pieces.prefixes(key))
