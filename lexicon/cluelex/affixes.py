"""English endings and prefixes: the words that a spelling could be made from, whether or not they exist."""

import re
from collections.abc import Iterator

# Affixes that people add to any word on the spot: gardenish, unsheep.
PRODUCTIVE_SUFFIXES = (
    "able", "al", "dom", "er", "ery", "esque", "ess", "ette", "ful", "hood", "ie", "ify", "ing", "ise", "ish",
    "ism", "ist", "ity", "ize", "less", "let", "like", "ly", "ment", "ness", "ology", "ous", "ship", "wise", "y",
)  # fmt: skip
PRODUCTIVE_PREFIXES = (
    "anti", "de", "dis", "ex", "mega", "mini", "mis", "non", "over", "post", "pre", "re", "semi", "super",
    "ultra", "un", "under",
)  # fmt: skip
# With those that only established words have.
SUFFIXES = (
    *PRODUCTIVE_SUFFIXES, "age", "an", "ance", "ant", "ary", "ate", "ation", "ative", "ed", "ee", "eer", "en",
    "ence", "ent", "ese", "ial", "ian", "ible", "ic", "ical", "ion", "ious", "istic", "ite", "ive", "oid", "or",
    "ory", "ry", "ster", "th", "ty", "ure", "ward", "ally",
)  # fmt: skip
PREFIXES = (
    *PRODUCTIVE_PREFIXES, "a", "auto", "be", "bi", "bio", "co", "counter", "em", "en", "fore", "hyper", "il", "im",
    "in", "inter", "ir", "micro", "mid", "multi", "neo", "out", "pro", "pseudo", "sub", "trans", "tri",
)  # fmt: skip
INFLECTIONS = ("s", "ed", "ing")

_SHORTEST_STEM = 3
# One short syllable doubles its last letter, so hoping is from hope and never from hop.
_WOULD_DOUBLE = re.compile(r"(?:[^aeiou]*|s?qu)[aeiou][^aeiouwxy]")
_TAKES_ES = ("s", "x", "z", "ch", "sh", "o")


def without_suffix(word: str, suffixes: tuple[str, ...]) -> Iterator[str]:
    """Each base that gives the word when one of the suffixes is added by the usual rules of spelling."""
    if word.endswith(suffixes):
        for suffix in suffixes:
            if word.endswith(suffix) and len(word) - len(suffix) >= (2 if suffix == "s" else _SHORTEST_STEM):
                yield from _singulars(word) if suffix == "s" else _bases(word.removesuffix(suffix), suffix)


def without_prefix(word: str, prefixes: tuple[str, ...]) -> Iterator[str]:
    if word.startswith(prefixes):
        for prefix in prefixes:
            if word.startswith(prefix) and len(word) - len(prefix) >= _SHORTEST_STEM:
                yield word.removeprefix(prefix)


def formula(word: str, base: str) -> str | None:
    """How the word is built, as in "garden + -er" and "un- + happy", where that can be seen in its spelling."""
    word, stem = word.lower(), base.lower()
    if (prefix := word.removesuffix(stem).rstrip("- ")) in PREFIXES:
        return f"{prefix}- + {base}"
    for at in (len(stem), len(stem) + 1, len(stem) - 1):
        suffix = word[at:].lstrip("- ")
        if suffix in SUFFIXES and stem in (word[:at], *_bases(word[:at], suffix)):
            return f"{base} + -{suffix}"
    return None


def _singulars(plural: str) -> Iterator[str]:
    if not plural.endswith("ss"):
        yield plural[:-1]
    if plural.endswith("ies"):
        yield plural[:-3] + "y"
    elif plural.endswith("es") and plural[:-2].endswith(_TAKES_ES):
        yield plural[:-2]


def _bases(stem: str, suffix: str) -> Iterator[str]:
    if stem.endswith("i"):
        yield stem[:-1] + "y"
    if suffix[0] not in "aeiouy":
        yield stem
        return
    yield stem + "e"
    if not _WOULD_DOUBLE.fullmatch(stem):
        yield stem
    if stem[-1:] == stem[-2:-1]:
        yield stem[:-1]
