"""Chooses among the candidates for an unknown text, in the light of the words that are on the table with it.

The figures are powers of ten, on the scale of cluelex.candidates. docs/figures.md says how they were set.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from rapidfuzz.distance import OSA, Prefix

from cluelex import lineage, typos
from cluelex.affixes import INFLECTIONS
from cluelex.candidates import LONGEST_WORD, Candidate, plurals_of_own_words, prior
from cluelex.entry import Entry, Kind
from cluelex.index import index
from cluelex.reading import Reading
from cluelex.spelling import respell
from cluelex.unknown import Unknown

# How much likelier a word is for being on the table. A short text is near so many words that it proves less.
_ON_THE_TABLE = 3.3
_ON_THE_TABLE_A_LETTER = 0.6
_IN_A_FAMILY_ON_THE_TABLE = 2.2
_LEAST_ZIPF_ON_THE_TABLE = 3.5
# The table counts for less against a plain reading. Grasss is grass beside glass, and hotbox is no hobbit.
_BESIDE_A_PLAIN_READING = 1.3
_ONE_EDIT_OFF = 2.2
_PLAIN_PHRASE = 1.3
_PLAIN_SLIP = 1.8
_PLAIN_SCORE = 1.8
# The cost of the right stem with a guessed ending, however many letters that takes: sugestment.
_WRONG_ENDING = 5.0
# Within a factor of two, candidates are as likely as each other. Within one of five, the winner is doubtful.
_AS_LIKELY = 0.3
_SURE = 0.7
_NUMBER = re.compile(r"\d+")
_MOST_EDITS = 6
# The cost of about two wrong letters. A slip that costs more is doubtful, and gives way to any other sense.
_FAR_SLIP = 4.2


class _Weighed(NamedTuple):
    """Sorts by weight, and then by spelling, so that a tie falls the same way in any order of clues."""

    weight: float
    spelling: str
    place: int
    candidate: Candidate

    @property
    def is_supported(self) -> bool:
        return self.weight > self.candidate.score


def settle(unknown: Unknown, table: Sequence[Entry]) -> Reading:
    weighed = sorted(_weigh(unknown, table), reverse=True)
    best = weighed[0]
    chosen = _translation_instead(unknown, best.candidate) or best.candidate
    least = chosen.score - _SURE
    rivals = [
        each
        for each in weighed[1:]
        if chosen.misspelt and each.weight > least and _is_rival(each.candidate, chosen)
    ]
    if not rivals:
        return unknown.read_as(chosen)
    doubtful = chosen.doubtful or any(_casts_doubt(rival, best) for rival in rivals)
    # Elefant is German too, but a guess is taken to be in English.
    in_english = (rival.candidate for rival in rivals if rival.candidate.entry.kind != Kind.FOREIGN)
    ambiguous = any(rival.score > chosen.score - _AS_LIKELY for rival in in_english)
    return unknown.read_as(chosen._replace(doubtful=doubtful), ambiguous)


def _weigh(unknown: Unknown, table: Sequence[Entry]) -> list[_Weighed]:
    boost = _boost(unknown)
    supported = [(each, _support(each, table, boost) if each.misspelt else 0) for each in unknown.candidates]
    for edits, slip in _slips_for(table, unknown):
        supported.append((slip, max(boost, _ONE_EDIT_OFF) if edits == 1 else boost))
    if unknown.key.endswith(INFLECTIONS):
        supported += [(plural, boost) for plural in plurals_of_own_words(unknown.key, table)]
        # Oreos is a form of Oreo, and so is no slip for it.
        as_typed = [each.entry.lineage for each, _ in supported if not each.misspelt]
        bases = {mark for ties in as_typed for mark, tie in ties.items() if tie == lineage.INFLECTION}
        supported = [pair for pair in supported if pair[0].entry.key not in bases]
    return [
        _Weighed(each.score + support, each.entry.spelling, place, each)
        for place, (each, support) in enumerate(supported)
    ]


def _casts_doubt(rival: _Weighed, best: _Weighed) -> bool:
    if rival.candidate.entry.kind == Kind.FOREIGN:
        return not best.is_supported and rival.weight > best.weight - _AS_LIKELY
    # Which of two words was meant matters only if one of them has kin on the table.
    matters = not rival.candidate.misspelt or best.is_supported or rival.is_supported
    return matters and rival.weight > best.weight - _SURE


def _translation_instead(unknown: Unknown, best: Candidate) -> Candidate | None:
    """Jardin is French for garden, and no slip. Elefant is German, but too near to be anything else."""
    if best.misspelt and prior(best.entry.zipf) - best.score > _FAR_SLIP:
        foreign = next((each for each in unknown.candidates if each.entry.kind == Kind.FOREIGN), None)
        if foreign and foreign.score > 0 and index().meanings.get(unknown.key, f"{best.entry.key}:"):
            return foreign
    return None


def _boost(unknown: Unknown) -> float:
    for score, entry, misspelt, _ in unknown.candidates:
        is_cheap_slip = misspelt and prior(entry.zipf) - score <= _PLAIN_SLIP
        if (is_cheap_slip and score >= _PLAIN_SCORE) or (
            entry.kind == Kind.PHRASE and score >= _PLAIN_PHRASE and not unknown.words
        ):
            return _BESIDE_A_PLAIN_READING
    return min(_ON_THE_TABLE, _ON_THE_TABLE_A_LETTER * len(unknown.key))


def _support(candidate: Candidate, table: Sequence[Entry], boost: float) -> float:
    """What the table adds to a correction from the dictionary: gardners is gardeners beside garden."""
    marks, support = candidate.entry.lineage.keys(), 0.0
    for entry in table:
        if not marks.isdisjoint(entry.lineage):
            if entry.key == candidate.entry.key:
                return boost
            if any(not mark.startswith(lineage.SOUNDS) for mark in marks & entry.lineage.keys()):
                support = min(boost, _IN_A_FAMILY_ON_THE_TABLE)
    return support


def _slips_for(table: Sequence[Entry], unknown: Unknown) -> Iterator[tuple[int, Candidate]]:
    """The text as a slip for each of the two words on the table that it is nearest to, with the edits."""
    key = unknown.key
    if len(key) > LONGEST_WORD:
        return
    sound = respell(key)
    alike, furthest = typos.sound_alikes(sound), min(len(key) * 2 // 3, _MOST_EDITS)
    near = [
        (edits, entry.key, entry)
        for entry in table
        if (edits := OSA.distance(key, entry.key)) and (edits <= furthest or entry.key in alike)
    ]
    if not near:
        return
    near.sort(key=itemgetter(0, 1))
    for edits, _, entry in islice((each for each in near if _can_be_meant(each[2], unknown)), 2):
        _, cost = typos.weigh(key, sound, entry.key)
        if cost > _FAR_SLIP and _is_made_of_words(unknown):  # Cancerfree is no attempt at cancerous.
            continue
        if Prefix.similarity(key, entry.key) >= max(4, len(entry.key) - 3):
            cost = min(cost, _WRONG_ENDING)
        zipf = max(entry.zipf, _LEAST_ZIPF_ON_THE_TABLE) if entry.established else entry.zipf
        yield edits, Candidate(prior(zipf) - cost, entry, misspelt=True, doubtful=cost > _FAR_SLIP)


def _is_made_of_words(unknown: Unknown) -> bool:
    return any(
        not each.misspelt and each.score > 0 and (each.entry.kind == Kind.PHRASE or each.entry.parts)
        for each in unknown.candidates
    )


def _can_be_meant(entry: Entry, unknown: Unknown) -> bool:
    key = unknown.key
    # Tennisbat and gardenish add something to a word: they are no slip in it.
    if len(key) - len(entry.key) >= 3 and (key.startswith(entry.key) or key.endswith(entry.key)):
        return False
    # Red cat is no slip for red car, nor e-book for book.
    if unknown.words and (entry.kind == Kind.PHRASE or any(word.key == entry.key for word in unknown.words)):
        return False
    # Numbers and symbols are never corrected, but the words beside them are: apolo 13.
    numbers = _NUMBER.findall(unknown.text) if unknown.words else []
    return entry.key.replace("'", "").isalpha() and _NUMBER.findall(entry.spelling) == numbers


def _is_rival(other: Candidate, best: Candidate) -> bool:
    """Another form of the same word is no rival."""
    if other.entry.key == best.entry.key:
        return False
    shared = other.misspelt and lineage.nearest(other.entry.lineage, best.entry.lineage)
    return not shared or shared[1].lower() == lineage.HOMOPHONE
