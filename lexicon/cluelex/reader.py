"""Reads texts. An unknown one is weighed against the dictionary and the other texts together."""

from collections.abc import Sequence
from functools import lru_cache

from cluelex.candidates import coined
from cluelex.entry import Entry, Kind
from cluelex.index import look_up
from cluelex.reading import Reading
from cluelex.recognition import recognise
from cluelex.text import key_of, tidy, without_apostrophes, without_article, words_of
from cluelex.unknown import Unknown
from cluelex.weighing import settle


def read(text: str) -> Reading:
    """One text alone."""
    return read_together([tidy(text)])[0]


def read_together(
    texts: Sequence[str], known_words: tuple[str, ...] = (), beside: Sequence[Reading] = ()
) -> list[Reading]:
    """The readings of tidy texts, whatever their order.

    `known_words` are taken as established, and `beside` is what has been read already and is on the table too.
    """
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
        table = [*(reading.entry for reading in (*readings.values(), *beside)), *own.values()]
        # The surest is settled first and joins the table, so that elefant draws eliphant after it.
        for each in sorted(unknown, key=_surest_first):
            readings[each.text] = reading = settle(each, table)
            table.append(reading.entry)
    return [readings[text] for text in texts]


def _surest_first(unknown: Unknown) -> tuple[float, str]:
    return -max(candidate.score for candidate in unknown.candidates), unknown.text


@lru_cache(maxsize=64)  # A table brings the same ones to every ruling.
def _own_words(known_words: tuple[str, ...]) -> dict[str, Entry]:
    own = {}
    for text in map(tidy, known_words):
        key = without_apostrophes(key_of(without_article(words_of(text))))
        listed = look_up(key)
        if not (listed and listed.established):
            entry = own[key] = coined(key, text, Kind.WORD if text.islower() else Kind.NAME)
            entry.established = entry.english = True
    return own
