"""Reads texts. An unknown one is weighed against the dictionary and the other texts together."""

from collections.abc import Iterable, Sequence

from cluelex.candidates import coined
from cluelex.entry import Entry, Kind
from cluelex.reading import Reading
from cluelex.recognition import recognise
from cluelex.text import tidy
from cluelex.unknown import Unknown
from cluelex.weighing import settle


def read(text: str) -> Reading:
    """One text alone."""
    return read_together([tidy(text)])[0]


def read_together(texts: Sequence[str], known_words: Iterable[str] = ()) -> list[Reading]:
    """The readings of tidy texts, whatever their order. `known_words` are taken as established."""
    own = _own_words(known_words) if known_words else {}
    readings: dict[str, Reading] = {}
    unknown = []
    for text in dict.fromkeys(texts):
        found = recognise(text, own)
        if isinstance(found, Unknown):
            unknown.append(found)
        else:
            readings[text] = found
    if unknown:
        table = [*(reading.entry for reading in readings.values()), *own.values()]
        # The surest is settled first and joins the table, so that elefant draws eliphant after it.
        for each in sorted(unknown, key=_surest_first):
            readings[each.text] = reading = settle(each, table)
            table.append(reading.entry)
    return [readings[text] for text in texts]


def _surest_first(unknown: Unknown) -> tuple[float, str]:
    return -max(candidate.score for candidate in unknown.candidates), unknown.text


def _own_words(known_words: Iterable[str]) -> dict[str, Entry]:
    own = {}
    for text in map(tidy, known_words):
        found = recognise(text, {})
        if isinstance(found, Unknown) or found.doubtful:
            entry = own[found.key] = coined(found.key, text, Kind.WORD if text.islower() else Kind.NAME)
            entry.established = entry.english = True
    return own
