"""Likenesses that are no relation, but that a table may still argue over."""

from collections.abc import Sequence

from rapidfuzz import fuzz, process

from cluelex import lineage
from cluelex.entry import Kind
from cluelex.index import look_up
from cluelex.lineage import FORMS
from cluelex.reading import Reading
from cluelex.text import FUNCTION_WORDS, filing_key

# Corn and corner share too little to mislead anybody. Virtue and virtuoso share enough.
_SHORTEST_STEM = 5
_SHARE_OF_THE_SHORTER = 0.75
# In percent. Filosofie, about as far as a misspelling goes, has 53 of philosophy.
_LEAST_LIKENESS = 50


def shared_stem(a: Reading, b: Reading) -> str | None:
    """Evidence that two words look like one family."""
    if a.key[:_SHORTEST_STEM] != b.key[:_SHORTEST_STEM]:
        return None
    shorter = min(len(a.key), len(b.key))
    length = max(_SHORTEST_STEM, round(shorter * _SHARE_OF_THE_SHORTER))
    if (
        a.key[:length] != b.key[:length]
        or shorter < length
        or a.words
        or b.words
        or Kind.NUMBER in (a.kind, b.kind)
    ):
        return None
    return f"{a.text} and {b.text} start alike, but we know of no family that joins them"


def hint(target: Reading, clue: Reading) -> str | None:
    """Evidence that the clue gives part of the target away."""
    if clue.entry.kind == Kind.EMOJI and any(target.lineage.get(name) in FORMS for name in clue.entry.parts):
        return f"{clue.text} is a picture of {target.text}, but no rule bans that"
    for word in target.words if clue.words else ():
        shared = (lineage.nearest(word.lineage, other.lineage) for other in clue.words)
        if word.key not in FUNCTION_WORDS and any(each and each[1] in FORMS for each in shared):
            return f"{clue.text} shares the word {word.spelling} with {target.text}, but no rule bans that"
    return shared_stem(clue, target)


def could_be_kin(text: str, others: Sequence[Reading]) -> bool:
    """A quick sieve for the words of a long text: False means that reading this one would find no kinship."""
    key = filing_key(text)
    entry = look_up(key)
    if entry and entry.established and entry.spelling.isalpha():
        return any(not other.lineage.keys().isdisjoint(entry.lineage) for other in others)
    marks = [mark for other in others for mark in other.lineage]
    is_alike = process.extractOne(key, marks, scorer=fuzz.ratio, score_cutoff=_LEAST_LIKENESS) is not None
    return is_alike or any(mark in key for mark in marks)


def signs(reading: Reading) -> set[str]:
    """Two readings that have no sign in common are neither kin nor alike at the start. It is quick to ask."""
    return {*reading.lineage, *reading.entry.parts, reading.key[:_SHORTEST_STEM]}


def is_plain(reading: Reading) -> bool:
    """One established word in plain letters. Of its links, only a translation does not show in its signs."""
    return reading.entry.established and not (reading.words or reading.doubtful) and reading.text.isascii()
