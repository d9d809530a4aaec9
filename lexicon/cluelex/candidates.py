"""What a word that the lexicon lacks could be: a typo, a new form, words run together, a name, or nothing.

Each candidate has a score, the rough logarithm of how often it would be typed in a billion words.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from cluelex import affixes, lineage, typos
from cluelex.entry import Entry, Kind
from cluelex.index import index, look_up
from cluelex.lineage import FAMILY, INFLECTION, SELF, doubted
from cluelex.spelling import respell

# Clues are spread more evenly than running text: "the" is no likelier than "table".
COMMONEST, RAREST = 4.7, 2.3
# What each way of arriving at the text costs, beside the costs of slips in cluelex.spelling.
DRAWING_OUT = 1.0
INFLECTING = 2.6
AFFIXING = 4.0
BEING_UNLISTED = 1.6
BEING_FOREIGN = 2.1
# Two of the commonest words run together score 2, and each further word costs at least 1.
JOINED, EACH_PIECE, SHORT_PIECE = 4.0, 5.7, 0.5
# Any given string of letters is rarer the longer it is, so a long word may be further from its correction.
MADE_UP, MADE_UP_LETTER = 2.2, 0.3

# The longest word in a dictionary has 45 letters.
LONGEST_WORD = 45
_ZIPF_OF_A_RARE_FOREIGN_WORD = 2.0
_RUN = re.compile(r"(.)\1{2,}")
_ECHO = re.compile(r"(.{2,6}?)\1+")


class Candidate(NamedTuple):
    score: float
    entry: Entry
    misspelt: bool = False
    doubtful: bool = False


def prior(zipf: float) -> float:
    return COMMONEST if zipf > COMMONEST else max(zipf, RAREST)


def coined(key: str, spelling: str, kind: Kind, zipf: float = 0) -> Entry:
    """An entry for what the lexicon lacks."""
    return Entry(key, spelling, kind, zipf, False, {key: SELF}, [])


def made_up(key: str) -> Candidate:
    return Candidate(MADE_UP - MADE_UP_LETTER * min(len(key), 12), coined(key, key, Kind.MADE_UP))


def candidates(key: str) -> list[Candidate]:
    if len(key) > LONGEST_WORD:
        return [made_up(key)._replace(entry=coined(key, key, Kind.PHRASE)), *drawn_out(key)]
    seen = index().seen.get(key)
    zipf = float(seen[0]) if seen else 0
    found = [made_up(key), *corrections(key), *drawn_out(key), *_new_forms(key, zipf), *_foreign(key)]
    if zipf:
        found.append(Candidate(zipf - BEING_UNLISTED, coined(key, key, Kind.NAME, zipf), doubtful=True))
    return [*found, *_run_together(key, doubtful=zipf > 0)]


def corrections(key: str, most: int = 3) -> list[Candidate]:
    scored = sorted(
        ((prior(zipf) - cost, word) for word, zipf, cost in typos.near_words(key, respell(key))), reverse=True
    )
    return [Candidate(score, entry, True) for score, word in scored[:most] if (entry := look_up(word))]


def drawn_out(key: str) -> Iterator[Candidate]:
    """Riiing is ring, mooooo is moo and hahahaha is haha. Three of a letter are the only way to keep brrr and zzz."""
    runs, echo = _RUN.findall(key), _ECHO.fullmatch(key)
    if not (runs or echo):
        return
    shortened = [echo[1], echo[1] * 2] if echo else []
    if 0 < len(runs) <= 3:
        *before, last = _RUN.split(key)[::2]
        choices = ([text + letter * n for n in (1, 2, 3)] for text, letter in zip(before, runs, strict=True))
        shortened += ("".join(pieces) + last for pieces in product(*choices))
    words = [
        entry
        for entry in map(look_up, shortened)
        if entry and entry.established and len(entry.key) > 1 and entry.kind != Kind.ACRONYM
    ]
    if sounds := [entry for entry in words if entry.kind == Kind.SOUND]:
        yield Candidate(COMMONEST - DRAWING_OUT, sounds[-1], misspelt=True)
    elif runs and words:
        word = max(words, key=lambda entry: entry.zipf)
        yield Candidate(prior(word.zipf) - DRAWING_OUT, word, misspelt=True)


def _new_forms(key: str, zipf: float) -> Iterator[Candidate]:
    for base in map(look_up, affixes.without_suffix(key, affixes.INFLECTIONS)):
        # Only a plural can be made of anything, and nothing can be inflected twice.
        if base and INFLECTION not in base.lineage.values() and (key.endswith("s") or zipf or base.zipf < 3):
            entry = _form(key, base.kind, zipf, INFLECTION, base)
            yield Candidate(max(prior(base.zipf) - INFLECTING, zipf), entry)
    stems = (
        *affixes.without_suffix(key, affixes.PRODUCTIVE_SUFFIXES),
        *affixes.without_prefix(key, affixes.PRODUCTIVE_PREFIXES),
    )
    for base in map(look_up, stems):
        if base and base.established and base.kind != Kind.ACRONYM:
            # Whether poshness or sheepful is a word is a thing to argue over. Having been seen decides.
            entry = _form(key, Kind.WORD if zipf else Kind.MADE_UP, zipf, doubted(FAMILY), base)
            # Just ahead of the same spelling taken for a name.
            score = max(prior(base.zipf) - AFFIXING, zipf - BEING_UNLISTED + 0.1)
            yield Candidate(score, entry, doubtful=True)


def plurals_of_own_words(key: str, table: Sequence[Entry]) -> list[Candidate]:
    """The index has neither a table's known words nor its unknown names, so their plurals are found here."""
    singulars = set(affixes.without_suffix(key, ("s",)))
    own = (entry for entry in table if entry.key in singulars and not look_up(entry.key))
    return [
        Candidate(
            COMMONEST - INFLECTING,
            _form(key, entry.kind, 0, INFLECTION, entry),
            doubtful=not entry.established,
        )
        for entry in own
        if entry.kind != Kind.PHRASE
    ]


def _form(key: str, kind: Kind, zipf: float, tie: str, base: Entry) -> Entry:
    entry = coined(key, key, kind, zipf)
    lineage.inherit(entry.lineage, tie, base.lineage)
    entry.parts = base.parts
    return entry


def _foreign(key: str) -> Iterator[Candidate]:
    everyday = index().abroad.get(key)
    if everyday or index().meanings.get(key):
        zipf = max((float(use.partition(":")[0]) for use in everyday), default=_ZIPF_OF_A_RARE_FOREIGN_WORD)
        yield Candidate(zipf - BEING_FOREIGN, coined(key, key, Kind.FOREIGN), doubtful=True)


def _run_together(key: str, doubtful: bool) -> Iterator[Candidate]:
    """The likeliest way to cut the key into words, if there is one."""
    pieces_of = index().pieces.prefixes
    # Where each run of pieces ends. Most typos have no run that reaches the end, and cost no more than this.
    pieces_at = {0: pieces_of(key)}
    for start in range(len(key)):
        for piece in pieces_at.get(start, ()):
            if (end := start + len(piece)) not in pieces_at:
                pieces_at[end] = pieces_of(key[end:])
    if len(key) not in pieces_at:
        return
    best: dict[int, tuple[float, tuple[str, ...]]] = {0: (JOINED, ())}
    for start in sorted(pieces_at):
        so_far, words = best[start]
        for piece in pieces_at[start]:
            likelihood = prior(typos.zipf_of(piece)) - EACH_PIECE - SHORT_PIECE * max(0, 4 - len(piece))
            run = (so_far + likelihood, (*words, piece))
            best[start + len(piece)] = max(run, best.get(start + len(piece), run))
    score, words = best[len(key)]
    yield Candidate(score, coined(key, " ".join(words), Kind.PHRASE), doubtful=doubtful)
