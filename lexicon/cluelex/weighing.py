"""Chooses among the candidates for an unknown text, in the light of the words that are on the table with it.

The figures are powers of ten, on the scale of cluelex.candidates, and were fitted to labelled typos and rounds.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from operator import itemgetter

from rapidfuzz.distance import OSA, Prefix

from cluelex import lineage, typos
from cluelex.candidates import Candidate, prior
from cluelex.entry import Entry, Kind
from cluelex.index import index
from cluelex.reading import Reading
from cluelex.recognition import Unknown
from cluelex.spelling import respell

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
_MOST_EDITS = 6
_FURTHEST_COGNATE = 4.2


def settle(unknown: Unknown, table: Sequence[Entry]) -> Reading:
    boost = _boost(unknown)
    weighed = [(each.score + _support(each, table, boost), each) for each in unknown.candidates]
    if unknown.correctable:
        for edits, slip in _slips_for(table, unknown.key):
            weighed.append((slip.score + (max(boost, _ONE_EDIT_OFF) if edits == 1 else boost), slip))
    weight, best = max(weighed, key=lambda each: (each[0], each[1].entry.key, each[1].entry.spelling))
    best = _translation_instead(unknown, best) or best
    doubtful, ambiguous = best.doubtful, False
    for other_weight, other in weighed if best.misspelt else ():
        if other_weight > best.score - _SURE and _is_rival(other, best):
            is_as_likely = other.score > best.score - _AS_LIKELY
            if other.entry.kind == Kind.FOREIGN:  # Elefant is German too, but that hardly competes.
                doubtful |= is_as_likely and weight == best.score
            else:
                # Which of two words was meant matters only if one of them has kin on the table.
                matters = not other.misspelt or weight > best.score or other_weight > other.score
                doubtful |= matters and other_weight > weight - _SURE
                ambiguous |= is_as_likely
    return unknown.read_as(best.entry, best.misspelt, doubtful, ambiguous)


def _translation_instead(unknown: Unknown, best: Candidate) -> Candidate | None:
    """Jardin is French for garden, and no slip. Elefant is German, but too near to be anything else."""
    if best.misspelt and prior(best.entry.zipf) - best.score > _FURTHEST_COGNATE:
        foreign = next((each for each in unknown.candidates if each.entry.kind == Kind.FOREIGN), None)
        if foreign and foreign.score > 0 and index().meanings.get(unknown.key, f"{best.entry.key}:"):
            return foreign
    return None


def _boost(unknown: Unknown) -> float:
    for score, entry, misspelt, _ in unknown.candidates:
        is_cheap_slip = misspelt and prior(entry.zipf) - score <= _PLAIN_SLIP
        if (is_cheap_slip and score >= _PLAIN_SCORE) or (
            entry.kind == Kind.PHRASE and score >= _PLAIN_PHRASE
        ):
            return _BESIDE_A_PLAIN_READING
    return min(_ON_THE_TABLE, _ON_THE_TABLE_A_LETTER * len(unknown.key))


def _support(candidate: Candidate, table: Sequence[Entry], boost: float) -> float:
    """What the table adds to a correction from the dictionary: gardners is gardeners beside garden."""
    if not candidate.misspelt:
        return 0
    kin = {mark for mark in candidate.entry.lineage if not mark.startswith(lineage.SOUNDS)}
    related = [entry.key for entry in table if not kin.isdisjoint(entry.lineage)]
    if candidate.entry.key in related:
        return boost
    return min(boost, _IN_A_FAMILY_ON_THE_TABLE) if related else 0


def _slips_for(table: Sequence[Entry], key: str) -> Iterator[tuple[int, Candidate]]:
    """The text as a slip for each of the two words on the table that it is nearest to, with the edits."""
    sound = respell(key)
    alike, furthest = typos.sound_alikes(sound), min(len(key) * 2 // 3, _MOST_EDITS)
    distances = ((OSA.distance(key, entry.key), entry.key, entry) for entry in table)
    near = [each for each in distances if each[0] and (each[0] <= furthest or each[1] in alike)]
    near.sort(key=itemgetter(0, 1))
    for edits, _, entry in islice((each for each in near if _can_be_meant(each[2], key)), 2):
        _, cost = typos.weigh(key, sound, entry.key)
        if Prefix.similarity(key, entry.key) >= max(4, len(entry.key) - 3):
            cost = min(cost, _WRONG_ENDING)
        zipf = max(entry.zipf, _LEAST_ZIPF_ON_THE_TABLE) if entry.established else entry.zipf
        yield edits, Candidate(prior(zipf) - cost, entry, misspelt=True)


def _can_be_meant(entry: Entry, key: str) -> bool:
    # Tennisbat and gardenish add something to a word: they are no slip in it.
    if len(key) - len(entry.key) >= 3 and (key.startswith(entry.key) or key.endswith(entry.key)):
        return False
    return entry.key.replace("'", "").isalpha() and not any(map(str.isdigit, entry.spelling))


def _is_rival(other: Candidate, best: Candidate) -> bool:
    """Another form of the same word is no rival."""
    if other.entry.key == best.entry.key:
        return False
    shared = other.misspelt and lineage.nearest(other.entry.lineage, best.entry.lineage)
    return not shared or shared[1].lower() == lineage.HOMOPHONE
