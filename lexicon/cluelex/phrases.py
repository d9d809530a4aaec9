"""Texts of several words: their lineage, and what one that the lexicon lacks could be."""

from collections.abc import Sequence
from itertools import islice

from cluelex import lineage
from cluelex.candidates import Candidate, coined, corrections, drawn_out
from cluelex.dates import as_date
from cluelex.entry import Entry, Kind
from cluelex.index import look_up
from cluelex.lineage import FORMS, SELF, SOUNDS, VARIANT, Lineage
from cluelex.phrase_kinds import kind_of_phrase
from cluelex.text import key_of

# Enough for every form of a three-word term, and a bound on the work for a long text.
_MOST_FORMS = 12
_MOST_WORDS_IN_A_TERM = 6
_LONGEST_CORRECTED = 40
# Potter is not the likeliest reading of poter until Harry stands before it.
_CORRECTIONS_TRIED = 8
# How likely a phrase is to be meant as it stands, on the scale of cluelex.candidates. One of known words gives
# way only to the slightest slip for a term on the table: micky mouse.
_OF_KNOWN_WORDS = 4.4
_WITH_AN_UNKNOWN_WORD = -1.0


def entries_of(words: list[str]) -> tuple[Entry, ...]:
    entries = {word: _entry_of(word) for word in set(words)}
    return tuple(map(entries.__getitem__, words))


def _entry_of(word: str) -> Entry:
    """A word inside a phrase, where it is taken as typed. A possessive or a plural is a form of its word."""
    key = key_of([word])
    if entry := look_up(key):
        return entry
    if drawn := next(drawn_out(key), None):
        return drawn.entry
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
        forms = {"": SELF}
        for word in words:
            longer = (
                (start + mark.replace("'", ""), lineage.chain(so_far, tie))
                for start, so_far in forms.items()
                for mark, tie in word.lineage.items()
                if not mark.startswith(SOUNDS)
            )
            forms = {form: tie for form, tie in islice(longer, _MOST_FORMS) if tie}
        for form, tie in forms.items():
            lineage.add(joined, form, tie)
        if date := as_date(words):
            lineage.add(joined, date, VARIANT)
    return joined


def phrase_candidates(text: str, key: str, words: Sequence[Entry]) -> list[Candidate]:
    entry = coined(key, " ".join(word.spelling for word in words), Kind.PHRASE)
    for mark, tie in lineage_of(entry, words).items():
        # A plural or another spelling of a known term. Has wings is no form of hawing.
        if (
            tie != SELF
            and tie in FORMS
            and (term := look_up(mark))
            and (term.parts or not term.spelling.isalpha())
        ):
            entry.kind, entry.zipf = term.kind, term.zipf
            lineage.inherit(entry.lineage, tie, term.lineage)
            return [Candidate(_OF_KNOWN_WORDS, entry)]
    entry.kind, doubtful = kind_of_phrase(text, words)
    if len(text) > _LONGEST_CORRECTED or all(word.established or word.kind == Kind.NUMBER for word in words):
        return [Candidate(_OF_KNOWN_WORDS, entry, doubtful=doubtful)]
    terms = [
        each
        for each in corrections(key)
        if not each.entry.spelling.isalpha() and not any(map(str.isdigit, text))
    ]
    return [Candidate(_WITH_AN_UNKNOWN_WORD, entry, doubtful=doubtful), *terms, *_with_one_corrected(words)]


def _with_one_corrected(words: Sequence[Entry]) -> list[Candidate]:
    at = next(at for at, word in enumerate(words) if not word.established and word.kind != Kind.NUMBER)
    before, after = ("".join(word.key for word in side) for side in (words[:at], words[at + 1 :]))
    return [
        Candidate(max(candidate.score, 0), term, misspelt=True)
        for candidate in corrections(words[at].key, most=_CORRECTIONS_TRIED)
        if (term := look_up(before + candidate.entry.key + after))
    ]
