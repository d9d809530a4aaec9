"""Finds the common words that a typo could stand for, without scanning the dictionary.

Two spellings that are one edit apart become equal when at most one letter is deleted from each, so each word
is filed under its deletions, and under its sound and its consonants. These are its probes.
"""

from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from cluelex.entry import Entry
from cluelex.index import index
from cluelex.spelling import consonants, respell, slip_cost

# Deleting from the start of a word alone keeps the index small, and finds the same words.
_HEAD = 7
# Two arbitrary edits make a short or rare word into anything.
_TWO_EDITS_FROM_LENGTH = 7
_TWO_EDITS_FROM_ZIPF = 3.3
# What starts a probe by sound.
_EXACTLY, _CONSONANTS = "=~"


def filed_under(entry: Entry, sounds: list[str]) -> set[str]:
    probes = _deletions([entry.key[:_HEAD]])
    if (
        len(entry.key) >= _TWO_EDITS_FROM_LENGTH
        and entry.zipf >= _TWO_EDITS_FROM_ZIPF
        and entry.spelling.isalpha()
    ):
        probes = _deletions(probes)
    return {*probes, *map(_by_sound, sounds), *(_EXACTLY + sound for sound in sounds if sound != entry.key)}


def near_words(key: str, sound: str) -> list[tuple[str, float, float]]:
    """The nearest few, each with its Zipf frequency and the cost of the slip."""
    near = index().near.get
    probes = _deletions([key[:_HEAD]])
    edits, words = _nearest(key, map(near, probes), most=2)
    if not words and len(key) >= _TWO_EDITS_FROM_LENGTH - 1:
        _, words = _nearest(key, map(near, _deletions(probes) - probes), most=2)
    if edits != 1:
        words |= _nearest(key, [near(_by_sound(sound))], most=len(key) + 1)[1]
    words.update(near(_EXACTLY + sound).split())  # Filosofy is nearer to falsify, but only in letters.
    return [(word, *weigh(key, sound, word)) for word in words]


def sound_alikes(sound: str) -> list[str]:
    """The common words that have the same consonants when said."""
    return index().near.get(_by_sound(sound)).split()


def zipf_of(word: str) -> float:
    """Of a common word, and quicker than reading its entry."""
    return float(index().common.get(word)[:3])


def weigh(key: str, sound: str, word: str) -> tuple[float, float]:
    """The Zipf frequency of a word, if it is a common one, and the cost of typing the key for it."""
    zipf, *word_sounds = (index().common.get(word) or f"0\t{respell(word)}").split("\t")
    return float(zipf), min([slip_cost(key, sound, word, word_sound) for word_sound in word_sounds])


def _deletions(heads: Iterable[str]) -> set[str]:
    """Each head, whole and less any one letter."""
    return {head[:at] + head[at + 1 :] for head in heads for at in range(len(head) + 1)}


def _by_sound(sound: str) -> str:
    return _CONSONANTS + consonants(sound)


def _nearest(key: str, lists: Iterable[str], most: int) -> tuple[float | None, set[str]]:
    """The fewest edits to any word of the lists, and the words that tie for it."""
    words = " ".join(lists).split()
    matches = process.extract(key, words, scorer=OSA.distance, score_cutoff=most, limit=None) if words else []
    fewest = matches[0][1] if matches else None
    return fewest, {word for word, edits, _ in matches if edits == fewest}
