"""Finds the common words that a typo could stand for, without scanning the dictionary.

Two spellings that are one edit apart become equal when at most one letter is deleted from each, so each word
is filed under its deletions, and under its consonants by sound. These are its probes.
"""

from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from cluelex.entry import Entry
from cluelex.index import index
from cluelex.spelling import consonants, slip_cost

# Deleting from the start of a word alone keeps the index small, and finds the same words.
_HEAD = 7
# Two arbitrary edits make a short or rare word into anything.
_TWO_EDITS_FROM_LENGTH = 7
_TWO_EDITS_FROM_ZIPF = 2.5
_MOST_WEIGHED = 6


def filed_under(entry: Entry, sound: str) -> set[str]:
    probes = _deletions([entry.key[:_HEAD]])
    if (
        len(entry.key) >= _TWO_EDITS_FROM_LENGTH
        and entry.zipf >= _TWO_EDITS_FROM_ZIPF
        and entry.spelling.isalpha()
    ):
        probes = _deletions(probes)
    return {*probes, _by_sound(sound)}


def near_words(key: str, sound: str) -> list[tuple[str, float, float]]:
    """The nearest few, each with its Zipf frequency and the cost of the slip."""
    near = index().near.get
    probes = _deletions([key[:_HEAD]])
    by_letters = _within(key, map(near, probes), edits=2)
    if not by_letters and len(key) >= _TWO_EDITS_FROM_LENGTH - 1:
        by_letters = _within(key, map(near, _deletions(probes) - probes), edits=2)
    found = []
    for word in {*by_letters, *_within(key, [near(_by_sound(sound))], edits=len(key) * 2 // 3)}:
        zipf, word_sound = index().common.get(word).split("\t")
        found.append((word, float(zipf), slip_cost(key, sound, word, word_sound)))
    return found


def _deletions(heads: Iterable[str]) -> set[str]:
    """Each head, whole and less any one letter."""
    return {head[:at] + head[at + 1 :] for head in heads for at in range(len(head) + 1)}


def _by_sound(sound: str) -> str:
    return "=" + consonants(sound)


def _within(key: str, lists: Iterable[str], edits: int) -> list[str]:
    """The nearest words of the lists, and those that are only one edit further."""
    words = sorted(set(" ".join(lists).split()))
    matches = process.extract(key, words, scorer=OSA.distance, score_cutoff=edits, limit=2 * _MOST_WEIGHED)
    nearest = [word for word, distance, _ in matches if distance == matches[0][1]]
    return (
        nearest
        if len(nearest) > _MOST_WEIGHED // 2
        else [word for word, _, _ in matches[: _MOST_WEIGHED // 2]]
    )
