"""Reads texts. An unknown one is weighed against the dictionary and the other texts together, never corrected first."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from operator import attrgetter, itemgetter

from rapidfuzz.distance import OSA

from cluelex import lineage
from cluelex.candidates import Candidate, coined, prior
from cluelex.entry import Entry, Kind
from cluelex.reading import Reading
from cluelex.spelling import respell
from cluelex.text import tidy
from cluelex.typos import weigh
from cluelex.unknown import Unknown, recognise

# How much likelier a word is for being on the table already, or in the family of one that is.
ON_THE_TABLE = 3.3
ON_THE_TABLE_A_LETTER = 0.6
IN_A_FAMILY_ON_THE_TABLE = 1.5
# Less, where the text is already a cheap slip for a common word.
BESIDE_A_PLAIN_SLIP = 1.3
PLAIN_SLIP = 1.8
PLAIN_SCORE = 1.8
# Within a factor of two, candidates are as likely as each other. Within one of five, the winner is doubtful.
AS_LIKELY, SURE = 0.3, 0.7
_LEAST_ZIPF_ON_THE_TABLE = 3.5
_SCORE = attrgetter("score")


def read(text: str) -> Reading:
    """One text alone."""
    return read_together([tidy(text)])[0]


def read_together(texts: Sequence[str], known_words: Iterable[str] = ()) -> list[Reading]:
    """The readings of tidy texts, whatever their order. `known_words` are taken as established."""
    own = _own_words(known_words) if known_words else {}
    found = [recognise(text, own) for text in texts]
    unknown = {each.text: each for each in found if isinstance(each, Unknown)}
    if not unknown:
        return found  # type: ignore[return-value]
    table = [each for each in found if isinstance(each, Reading)]
    settled = {}
    # The surest is settled first and joins the table, so that elefant draws eliphant after it.
    for each in sorted(unknown.values(), key=lambda each: (-max(map(_SCORE, each.candidates)), each.text)):
        settled[each.text] = _settle(each, table, own.values())
        table.append(settled[each.text])
    return [settled[each.text] if isinstance(each, Unknown) else each for each in found]


def _own_words(known_words: Iterable[str]) -> dict[str, Entry]:
    own = {}
    for text in map(tidy, known_words):
        found = recognise(text, {})
        if isinstance(found, Unknown):
            entry = own[found.key] = coined(found.key, text, Kind.WORD if text.islower() else Kind.NAME)
            entry.established = True
    return own


def _settle(unknown: Unknown, table: Sequence[Reading], own: Iterable[Entry]) -> Reading:
    entries = [*(reading.entry for reading in table), *own]
    boost = _boost(unknown)
    weighed = [
        (candidate.score + _support(candidate, entries, boost), candidate) for candidate in unknown.candidates
    ]
    if unknown.correctable:
        weighed += [
            (candidate.score + boost, candidate) for candidate in _corrections_to(unknown.key, entries)
        ]
    weight, best = max(weighed, key=lambda each: (each[0], each[1].entry.key, each[1].entry.spelling))
    if not best.misspelt:
        return unknown.read_as(best, ambiguous=False)
    rivals = [
        (support, other.score)
        for support, other in weighed
        if support > best.score - SURE and _is_rival(other, best)
    ]
    doubtful = any(support > weight - SURE for support, _ in rivals)
    ambiguous = any(score > best.score - AS_LIKELY for _, score in rivals)
    return unknown.read_as(best._replace(doubtful=doubtful), ambiguous)


def _boost(unknown: Unknown) -> float:
    """How much likelier a word is for being on the table."""
    if any(
        each.misspelt and prior(each.entry.zipf) - each.score <= PLAIN_SLIP and each.score >= PLAIN_SCORE
        for each in unknown.candidates
    ):
        return BESIDE_A_PLAIN_SLIP  # Grasss is grass, even beside glass.
    # A short text is near to so many words that one on the table proves less.
    return min(ON_THE_TABLE, ON_THE_TABLE_A_LETTER * len(unknown.key))


def _support(candidate: Candidate, entries: Sequence[Entry], boost: float) -> float:
    if not candidate.misspelt:
        return 0
    kin = [mark for mark in candidate.entry.lineage if not mark.startswith(lineage.SOUNDS)]
    related = [entry.key for entry in entries if not entry.lineage.keys().isdisjoint(kin)]
    return boost if candidate.entry.key in related else min(boost, IN_A_FAMILY_ON_THE_TABLE) if related else 0


def _corrections_to(key: str, entries: Sequence[Entry]) -> Iterator[Candidate]:
    """The text as a slip for each of the two entries that it is nearest to."""
    furthest = min(len(key) * 2 // 3, 6)
    near = [
        (edits, entry.key, entry)
        for entry in entries
        if 0 < (edits := OSA.distance(key, entry.key)) <= furthest
    ]
    nearest = {
        meant: entry for _, meant, entry in sorted(near, key=itemgetter(0, 1)) if _can_be_meant(entry, key)
    }
    for meant, entry in islice(nearest.items(), 2):
        likelihood = prior(max(entry.zipf, _LEAST_ZIPF_ON_THE_TABLE) if entry.established else entry.zipf)
        yield Candidate(likelihood - weigh(key, respell(key), meant)[1], entry, misspelt=True)


def _can_be_meant(entry: Entry, key: str) -> bool:
    # Tennisbat and gardenish add something to a word: they are no slip in it.
    is_extended = len(key) - len(entry.key) >= 3 and (key.startswith(entry.key) or key.endswith(entry.key))
    return (
        not is_extended and entry.key.replace("'", "").isalpha() and not any(map(str.isdigit, entry.spelling))
    )


def _is_rival(other: Candidate, best: Candidate) -> bool:
    """Another form of the same word is no rival, and nor is a foreign one: elefant is German for elephant."""
    if other.entry.key == best.entry.key or other.entry.kind == Kind.FOREIGN:
        return False
    shared = lineage.nearest(other.entry.lineage, best.entry.lineage)
    return not other.misspelt or shared is None or shared[1].lower() == lineage.HOMOPHONE
