"""Reads texts. An unknown one is weighed against the dictionary and the other texts together, never corrected first."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from rapidfuzz.distance import OSA

from cluelex import lineage
from cluelex.candidates import Candidate, coined, prior
from cluelex.entry import Entry, Kind
from cluelex.reading import Reading
from cluelex.spelling import respell, slip_cost
from cluelex.text import tidy
from cluelex.unknown import Unknown, recognise

# How much likelier a word is for being on the table already, or in the family of one that is.
ON_THE_TABLE = 3.0
IN_A_FAMILY_ON_THE_TABLE = 1.5
# Two candidates that are within a factor of two are as likely as each other.
AS_LIKELY = 0.3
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
    alone = unknown.candidates
    weighed = [(_support(candidate, table), candidate) for candidate in alone]
    if unknown.correctable:
        beside = list(_corrections_to(unknown.key, [*(reading.entry for reading in table), *own]))
        weighed += [(candidate.score + ON_THE_TABLE, candidate) for candidate in beside]
    _, best = max(weighed, key=lambda each: (each[0], each[1].entry.key, each[1].entry.spelling))
    if best.misspelt and any(_rivals(other, best) for other in alone):
        best = best._replace(doubtful=True)
    return unknown.read_as(best)


def _support(candidate: Candidate, table: Sequence[Reading]) -> float:
    if candidate.misspelt:
        kin = [mark for mark in candidate.entry.lineage if not mark.startswith(lineage.SOUNDS)]
        if any(not reading.lineage.keys().isdisjoint(kin) for reading in table):
            return candidate.score + IN_A_FAMILY_ON_THE_TABLE
    return candidate.score


def _corrections_to(key: str, entries: Sequence[Entry]) -> Iterable[Candidate]:
    sound = ""
    furthest = min(len(key) * 2 // 3, 6)
    for entry in entries:
        if 0 < OSA.distance(key, entry.key, score_cutoff=furthest) <= furthest and _can_be_meant(entry):
            sound = sound or respell(key)
            likelihood = prior(max(entry.zipf, _LEAST_ZIPF_ON_THE_TABLE) if entry.established else entry.zipf)
            yield Candidate(
                likelihood - slip_cost(key, sound, entry.key, respell(entry.key)), entry, misspelt=True
            )


def _can_be_meant(entry: Entry) -> bool:
    return entry.key.replace("'", "").isalpha() and not any(map(str.isdigit, entry.spelling))


def _rivals(other: Candidate, best: Candidate) -> bool:
    """Whether another word, of another family, is as likely without the table's help."""
    if other.score < best.score - AS_LIKELY:
        return False
    shared = lineage.nearest(other.entry.lineage, best.entry.lineage)
    return shared is None or shared[1].lower() == lineage.HOMOPHONE
