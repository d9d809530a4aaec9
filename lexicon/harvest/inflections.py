"""Plurals, tenses and degrees: each form with all its bases."""

from collections import defaultdict
from collections.abc import Iterator

import lemminflect

from cluelex.affixes import INFLECTIONS, without_suffix
from cluelex.entry import Kind
from cluelex.text import filing_key
from harvest import wiktionary, wordnet
from harvest.vocabulary import single_words, words

# A base thirty times rarer than another is not what the form means: singing is from sing, and not singe.
_OUTWEIGHED = 1.5


def inflections() -> Iterator[tuple[str, str]]:
    bases: dict[str, set[str]] = defaultdict(set)
    for form, base in _listed():
        if form != base and form in words() and base in words() and _is_plausible(form, base):
            bases[form].add(base)
    for form, word in single_words().items():
        if form not in bases and word.spelling not in wordnet.lemmas():
            bases[form].update(_by_rule(form))
    for form, listed in bases.items():
        # Nothing is inflected twice: doses is not from dos.
        candidates = {base for base in listed if not bases.get(base) or base in wordnet.lemmas()} or listed
        commonest = max((words()[base].zipf for base in candidates), default=0)
        kept = {base for base in candidates if words()[base].zipf >= commonest - _OUTWEIGHED}
        # Staring is from stare, even though a list allows star.
        if len(kept) > 1 and form.endswith(("ed", "ing")):
            kept = kept & set(without_suffix(form, INFLECTIONS)) or kept
        yield from ((form, base) for base in kept)


def _listed() -> Iterator[tuple[str, str]]:
    yield from ((filing_key(form), filing_key(base)) for form, base in wordnet.irregular_forms())
    for key, word in single_words().items():
        if word.kind == Kind.WORD:
            yield from ((key, base) for bases in lemminflect.getAllLemmas(key).values() for base in bases)
            # Wiktionary conjugates nearly anything, so it is believed only of forms that are no word themselves.
            forms = wiktionary.inflected_forms().get(word.spelling, ())
            yield from ((filing_key(form), key) for form in forms if form not in wordnet.lemmas())


def _is_plausible(form: str, base: str) -> bool:
    inflected, plain = words()[form], words()[base]
    if len(base) < 2 or Kind.ACRONYM in (inflected.kind, plain.kind):
        return False
    # Yes, his and thus are far commoner than ye, hi and thu.
    return not (len(form) <= 4 and form.startswith(base) and inflected.zipf > plain.zipf + 1)


def _by_rule(form: str) -> Iterator[str]:
    """Americans is from American, but Charles and Reading are from nothing."""
    is_word = single_words()[form].kind == Kind.WORD
    for base in without_suffix(form, (*INFLECTIONS, "est") if is_word else ("s",)):
        plain = single_words().get(base)
        is_like_it = plain and (is_word or (plain.kind == Kind.NAME and plain.spelling in wordnet.lemmas()))
        if is_like_it and _is_plausible(form, base):
            yield base
