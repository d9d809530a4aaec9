"""Texts of several words: their lineage, and whether one that the lexicon lacks is a name or an invention."""

from collections.abc import Sequence
from functools import reduce
from itertools import islice, product

from cluelex import lineage
from cluelex.affixes import without_suffix
from cluelex.candidates import COMMONEST, Candidate, coined, corrections
from cluelex.entry import Entry, Kind
from cluelex.index import index, look_up
from cluelex.lineage import FORMS, SELF, SOUNDS, Lineage
from cluelex.text import FUNCTION_WORDS, key_of

# Enough for every form of a three-word term, and a bound on the work for a long text.
_MOST_FORMS = 12
_MOST_WORDS_IN_A_TERM = 6
_LONGEST_CORRECTED = 40
# Potter is not the likeliest reading of poter until Harry stands before it.
_CORRECTIONS_TRIED = 8
_HONORIFICS = {
    "mr", "mrs", "ms", "miss", "dr", "doctor", "sir", "lady", "lord", "king", "queen", "prince", "princess",
    "saint", "st", "captain", "professor", "mount", "lake",
}  # fmt: skip
# How likely a text with an unknown word is to be meant as it stands, on the scale of cluelex.candidates.
_AS_TYPED = -1.0


def entry_of_word(word: str) -> Entry:
    """A word inside a phrase, where it is taken as typed. A possessive is a form of its owner."""
    key = key_of([word])
    if entry := look_up(key):
        return entry
    entry = look_up(bare := key.replace("'", "")) or coined(
        bare, word, Kind.MADE_UP if word.isalpha() else Kind.NUMBER
    )
    if word.endswith(("'s", "s")) and (owner := look_up(bare[:-1])):
        entry.kind = owner.kind
        lineage.inherit(entry.lineage, lineage.INFLECTION, owner.lineage)
    return entry


def lineage_of(entry: Entry, words: Sequence[Entry]) -> Lineage:
    """The entry's own, and every way of putting its words' ancestors together: ice skaters gives iceskate."""
    joined = dict(entry.lineage)
    if len(words) <= _MOST_WORDS_IN_A_TERM:
        choices = [
            [tied for tied in word.lineage.items() if not tied[0].startswith(SOUNDS)] for word in words
        ]
        for choice in islice(product(*choices), _MOST_FORMS):
            marks, ties = zip(*choice, strict=True)
            if tie := reduce(lambda so_far, tie: (so_far and lineage.chain(so_far, tie)) or "", ties):
                lineage.add(joined, "".join(marks).replace("'", ""), tie)
    return joined


def phrase_candidates(text: str, key: str, words: Sequence[Entry]) -> list[Candidate]:
    entry = coined(key, " ".join(word.spelling for word in words), Kind.PHRASE)
    forms = (look_up(mark) for mark, tie in lineage_of(entry, words).items() if tie in FORMS and tie != SELF)
    if term := next(filter(None, forms), None):  # A plural or another spelling of a known term.
        entry.kind, entry.zipf = term.kind, term.zipf
        lineage.inherit(entry.lineage, lineage.INFLECTION, term.lineage)
        return [Candidate(COMMONEST, entry)]
    entry.kind, doubtful = _guess_kind(text, words)
    unknown = [at for at, word in enumerate(words) if not word.established and word.key.isalpha()]
    # Established words are not misspellings, so a phrase of them is never corrected.
    if not unknown or len(key) > _LONGEST_CORRECTED:
        return [Candidate(COMMONEST, entry, doubtful=doubtful)]
    return [
        Candidate(_AS_TYPED, entry, doubtful=doubtful),
        *corrections(key),
        *_with_one_corrected(words, unknown[0]),
    ]


def _with_one_corrected(words: Sequence[Entry], at: int) -> list[Candidate]:
    before, after = ("".join(word.key for word in side) for side in (words[:at], words[at + 1 :]))
    return [
        Candidate(max(candidate.score, 0), term, misspelt=True)
        for candidate in corrections(words[at].key, most=_CORRECTIONS_TRIED)
        if (term := look_up(before + candidate.entry.key + after))
    ]


def _guess_kind(text: str, words: Sequence[Entry]) -> tuple[Kind, bool]:
    """The kind, and whether it is doubtful."""
    if all(word.kind == Kind.NUMBER for word in words):
        return Kind.NUMBER, False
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
    if word.key in FUNCTION_WORDS or word.kind == Kind.NUMBER or word.key in ("not", "very"):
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
    if len(words) > 4 or not (first.key in _HONORIFICS or "given" in index().people.get(first.key)):
        return False
    if is_titled:
        return True
    # Without capitals, mark price and king size have to be told from mark twain and king lear.
    could_be_surnames = all(
        _is_name_like(word) or index().people.get(word.key) or len(word.key) == 1 for word in rest
    )
    return could_be_surnames and any(map(_is_name_like, words))


def _is_title(text: str, words: Sequence[Entry]) -> bool:
    """Capitals alone do not make Yellow Fruit a title. A name, a number or a title's small words do."""
    has_small_words = not FUNCTION_WORDS.isdisjoint(text.lower().split())
    return has_small_words or any(_is_name_like(word) or word.kind == Kind.NUMBER for word in words)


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
