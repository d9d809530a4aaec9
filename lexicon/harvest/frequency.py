"""How often a spelling is met with. The lists hold typos and foreign words, so frequency alone proves no word."""

import math
from functools import cache

import wordfreq

from cluelex.text import words_of


@cache
def frequencies(language: str = "en") -> dict[str, float]:
    """On the Zipf scale, the logarithm of uses in a billion words: 7 for "the", 4 for "elephant", 1 at least."""
    return {
        word: round(math.log10(share) + 9, 1) for word, share in wordfreq.get_frequency_dict(language).items()
    }


def zipf(spelling: str) -> float:
    """0 for what was never seen, and for a phrase, which the lists cannot score."""
    words = words_of(spelling)
    return (
        max(frequencies().get(form, 0.0) for form in (spelling.lower(), words[0])) if len(words) == 1 else 0.0
    )
