"""Two accepted spellings of one word: colour and color, ketchup and catchup."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from rapidfuzz.distance import Levenshtein

from cluelex.entry import Kind
from cluelex.spelling import consonants, respell
from harvest import scowl, sounds, wordnet
from harvest.vocabulary import single_words

# Each rewrites one side of the Atlantic as the other.
_REGIONAL = [
    (re.compile(pattern), replacement)
    for pattern, replacement in {
        r"(?<=\w\w)our": "or", r"(?<=\w\w[iy])s(?=[eia])": "z", r"(?<=[tbgch])re(?=s?$|[^aeiouds])": "er",
        r"(?<=[tbgch])r(?=ed$|ing$)": "er", r"(?<=\w\w)ll": "l", r"[ao]e(?=\w\w)": "e", r"ogue": "og",
        r"ogu(?=ing)": "og", r"(?<=\w\wen)c(?=e)": "s", r"(?<=sul)ph": "f", r"e(?=abl|ment|ing)": "",
        r"(?<=\w\w\w)([pts])\1(?=e[dr]|ing)": r"\1", r"mme(?=s?$)": "m", r"(?<=m)ou(?=l)": "o", r"xion": "ction",
        r"^en": "in", r"^em": "im", r"^sc(?=ep)": "sk",
    }.items()
]  # fmt: skip


def variants() -> Iterator[tuple[str, str]]:
    yield from _regional()
    yield from _synonyms_that_sound_alike()


def _regional() -> Iterator[tuple[str, str]]:
    """Both must be spellings that SCOWL gives to a region, or four and for would pass."""
    groups = defaultdict(list)
    for key, word in single_words().items():
        neutral = key
        for pattern, replacement in _REGIONAL:
            neutral = pattern.sub(replacement, neutral)
        listing = scowl.listings().get(word.spelling)
        groups[neutral].append((key, listing is not None and listing.regional))
    for group in groups.values():
        for (one, one_is_regional), (other, other_is_regional) in combinations(sorted(group), 2):
            # In a long word the pattern is evidence enough.
            if (one_is_regional and other_is_regional) or min(len(one), len(other)) >= 9:
                yield one, other


def _synonyms_that_sound_alike() -> Iterator[tuple[str, str]]:
    for key, word in single_words().items():
        for synonym in wordnet.lemma(word.spelling).synonyms:
            other = synonym.lower()
            is_near = other > key and other in single_words() and Levenshtein.distance(key, other) <= 3
            if is_near and (sounds.exact(key) & sounds.exact(other) or _is_second_spelling(key, other)):
                yield key, other


def _is_second_spelling(one: str, other: str) -> bool:
    pair = [single_words()[one], single_words()[other]]
    listings = [scowl.listings().get(word.spelling) for word in pair]
    marked = any(listing is None or listing.regional for listing in listings)
    alike = consonants(respell(one)) == consonants(respell(other)) and one[-1] == other[-1]
    return marked and alike and all(word.kind == Kind.WORD for word in pair)
