"""Texts of several words: their lineage, and what one that the lexicon lacks could be."""

from collections.abc import Sequence
from functools import reduce
from itertools import islice, product

from cluelex import lineage
from cluelex.candidates import COMMONEST, Candidate, coined, corrections
from cluelex.entry import Entry, Kind
from cluelex.index import look_up
from cluelex.lineage import FORMS, SELF, SOUNDS, Lineage
from cluelex.phrase_kinds import kind_of_phrase
from cluelex.text import key_of

# Enough for every form of a three-word term, and a bound on the work for a long text.
_MOST_FORMS = 12
_MOST_WORDS_IN_A_TERM = 6
_LONGEST_CORRECTED = 40
# Potter is not the likeliest reading of poter until Harry stands before it.
_CORRECTIONS_TRIED = 8
# How likely a text with an unknown word is to be meant as it stands, on the scale of cluelex.candidates.
_AS_TYPED = -1.0


def entries_of(words: list[str]) -> tuple[Entry, ...]:
    entries = {word: _entry_of(word) for word in set(words)}
    return tuple(map(entries.__getitem__, words))


def _entry_of(word: str) -> Entry:
    """A word inside a phrase, where it is taken as typed. A possessive or a plural is a form of its word."""
    key = key_of([word])
    if entry := look_up(key):
        return entry
    bare = key.replace("'", "")
    entry = look_up(bare) or coined(bare, word, Kind.NUMBER if word[0].isdigit() else Kind.MADE_UP)
    if word.endswith("s") and (owner := look_up(bare[:-1])):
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


def is_correctable(text: str, words: Sequence[Entry]) -> bool:
    """Established words are not misspellings, so a phrase of them is never corrected. Nor is a number."""
    is_plain = len(text) <= _LONGEST_CORRECTED and not any(map(str.isdigit, text))
    return is_plain and not all(word.established for word in words)


def phrase_candidates(text: str, key: str, words: Sequence[Entry], correctable: bool) -> list[Candidate]:
    entry = coined(key, " ".join(word.spelling for word in words), Kind.PHRASE)
    forms = (look_up(mark) for mark, tie in lineage_of(entry, words).items() if tie in FORMS and tie != SELF)
    if term := next(filter(None, forms), None):  # A plural or another spelling of a known term.
        entry.kind, entry.zipf = term.kind, term.zipf
        lineage.inherit(entry.lineage, lineage.INFLECTION, term.lineage)
        return [Candidate(COMMONEST, entry)]
    entry.kind, doubtful = kind_of_phrase(text, words)
    as_typed = Candidate(_AS_TYPED, entry, doubtful=doubtful)
    if not correctable:
        return [as_typed]
    terms = [each for each in corrections(key) if not each.entry.spelling.isalpha()]
    return [as_typed, *terms, *_with_one_corrected(words)]


def _with_one_corrected(words: Sequence[Entry]) -> list[Candidate]:
    at = next(at for at, word in enumerate(words) if not word.established)
    before, after = ("".join(word.key for word in side) for side in (words[:at], words[at + 1 :]))
    return [
        Candidate(max(candidate.score, 0), term, misspelt=True)
        for candidate in corrections(words[at].key, most=_CORRECTIONS_TRIED)
        if (term := look_up(before + candidate.entry.key + after))
    ]
