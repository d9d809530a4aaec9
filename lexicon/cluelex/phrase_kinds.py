"""Whether a phrase that the lexicon lacks is an invention, or looks like a name, a number or a sound."""

from collections.abc import Sequence

from cluelex.affixes import without_suffix
from cluelex.dates import as_date
from cluelex.entry import Entry, Kind
from cluelex.index import index
from cluelex.lineage import FAMILY, FORMS
from cluelex.text import ARTICLES, FUNCTION_WORDS

_HONORIFICS = {
    "mr", "mrs", "ms", "miss", "dr", "doctor", "sir", "lady", "lord", "king", "queen", "prince", "princess",
    "saint", "st", "captain", "professor", "mount", "lake",
}  # fmt: skip
_UNITS = {
    "am", "pm", "o'clock", "c", "f", "k", "kg", "km", "cm", "mm", "ml", "lb", "oz", "ft", "mph", "bc", "ad",
}  # fmt: skip


def kind_of_phrase(text: str, words: Sequence[Entry]) -> tuple[Kind, bool]:
    """The kind, and whether it is doubtful."""
    if words[0].kind == Kind.NUMBER and all(word.kind == Kind.NUMBER or word.key in _UNITS for word in words):
        return Kind.NUMBER, False
    if as_date(words):
        return Kind.NUMBER, True
    if all(word.kind == Kind.SOUND for word in words):
        return Kind.SOUND, False
    is_titled = _has_title_capitals(text)
    if _is_personal_name(words, is_titled) or (is_titled and _is_title(text, words)):
        return Kind.NAME, True
    if all(map(_is_foreign, words)) and not all(word.established for word in words):
        return Kind.FOREIGN, True
    # No list has every fixed term, so a phrase is surely invented only if it merely describes.
    return Kind.PHRASE, is_titled or (len(words) == 2 and not _is_describing(words[0]))


def _is_describing(word: Entry) -> bool:
    """A small word, a number, or a plain adjective: one with a superlative, such as yellow or big."""
    if word.key in FUNCTION_WORDS or word.kind == Kind.NUMBER:
        return True
    bases = [mark for mark, tie in word.lineage.items() if tie in FORMS]
    superlatives = (
        form for base in bases for form in index().members.get(base, base[:-1]) if form.endswith("est")
    )
    return any(base in bases for form in superlatives for base in without_suffix(form, ("est",)))


def _has_title_capitals(text: str) -> bool:
    """A phone gives the first word a capital unasked, and caps lock gives all of them one."""
    first, *rest = text.split()
    meaningful = [word for word in rest if word[0].isalpha() and word.lower() not in FUNCTION_WORDS]
    has_capitals = all(not word.islower() for word in (first, *meaningful))
    return has_capitals and not text.isupper() and any(not word.islower() for word in rest)


def _is_personal_name(words: Sequence[Entry], is_titled: bool) -> bool:
    first, *rest = words
    is_given_name = "given" in index().people.get(first.key) and not _is_derived(first)
    if len(words) > 4 or not (is_given_name or first.key in _HONORIFICS):
        return False
    if is_titled:
        return True
    # Without capitals, mark price and king size have to be told from mark twain and king lear.
    could_be_surnames = all(
        _is_name_like(word) or index().people.get(word.key) or len(word.key) == 1 for word in rest
    )
    return could_be_surnames and any(map(_is_name_like, words))


def _is_title(text: str, words: Sequence[Entry]) -> bool:
    """Capitals alone do not make Yellow Fruit a title. A name, a sequel's number or a title's small words do."""
    first, *rest = text.split()
    has_small_words = first.lower() in ARTICLES or not FUNCTION_WORDS.isdisjoint(rest)
    has_a_name = any(_is_name_like(word) and not _is_derived(word) for word in words)
    return has_small_words or has_a_name or words[-1].kind == Kind.NUMBER


def _is_derived(word: Entry) -> bool:
    """Italian is made from a name, but Italian Food is none."""
    return FAMILY in word.lineage.values()


def _is_name_like(word: Entry) -> bool:
    return word.kind in (Kind.NAME, Kind.ACRONYM) or (
        not word.established and bool(word.zipf or index().seen.get(word.key))
    )


def _is_foreign(word: Entry) -> bool:
    return (
        len(word.key) <= 2
        or not word.key.isascii()
        or bool(index().abroad.get(word.key) or index().meanings.get(word.key))
    )
