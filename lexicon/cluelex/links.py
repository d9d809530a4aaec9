"""Names the strongest relation between two readings, with its evidence."""

from cluelex import lineage
from cluelex.affixes import formula
from cluelex.compounds import compound
from cluelex.index import look_up
from cluelex.lineage import SELF, VARIANT
from cluelex.reading import Reading
from cluelex.relation import Link, Relation
from cluelex.translations import translation


def relate(a: Reading, b: Reading) -> Link:
    """The strongest relation, whichever way round."""
    return (
        kinship(a, b)
        or _looser_link(a, b, a.may_be_foreign)
        or Link(Relation.NONE, f"{a.text} and {b.text} are different words")
    )


def link_to(english: Reading, other: Reading) -> Link | None:
    """Any relation to a text that is given as English: as a word of its own, pain is not French for bread."""
    return kinship(english, other) or _looser_link(
        english, other, english.may_be_foreign and not english.entry.established
    )


def _looser_link(a: Reading, b: Reading, first_may_be_foreign: bool) -> Link | None:
    link = translation(a, b) if b.may_be_foreign else None
    if not link and first_may_be_foreign:
        link = translation(b, a)
    # Basket is French for basketball, but that must not hide what the two are in English.
    if (link is None or link.doubtful) and (a.words or b.words or a.entry.parts or b.entry.parts):
        return compound(a, b) or compound(b, a) or link
    return link


def kinship(a: Reading, b: Reading) -> Link | None:
    """The relations from same to homophone, which are all that can make two clues cancel."""
    if a.lineage.keys().isdisjoint(b.lineage):
        return None
    if a.key == b.key:
        evidence = (
            f"{a.text} was written more than once"
            if a.text == b.text
            else f"{b.text} is the same as {a.text}"
        )
        return Link(Relation.SAME, evidence)
    if not (shared := lineage.nearest(a.lineage, b.lineage)):
        return None
    mark, tie = shared
    relation = lineage.RELATIONS[tie.lower()]
    slips = [reading for reading in (b, a) if reading.misspelt]
    doubtful = lineage.is_doubtful(tie) or any(reading.doubtful for reading in slips)
    if slips and relation in (Relation.SAME, Relation.VARIANT):
        return Link(Relation.MISSPELLING, _misspelling(a, b), doubtful)
    corrections = "".join(f"{reading.text} is read as {reading.read_as}, and " for reading in slips)
    return Link(relation, corrections + _evidence(relation, mark, a, b), doubtful)


def _misspelling(a: Reading, b: Reading) -> str:
    if a.misspelt and b.misspelt:
        return f"{a.text} and {b.text} are both misspellings of {a.read_as}"
    wrong, right = (a, b) if a.misspelt else (b, a)
    return f"{wrong.text} is a misspelling of {right.text}"


def _evidence(relation: Relation, mark: str, a: Reading, b: Reading) -> str:
    first, second = a.read_as or a.text, b.read_as or b.text
    if relation == Relation.SAME:
        return f"{second} is the same as {first}"
    if relation == Relation.VARIANT:
        return f"{second} is another spelling of {first}"
    if relation == Relation.HOMOPHONE:
        return _likeness(mark, (first, a.lineage[mark]), (second, b.lineage[mark]))
    for base, reading, derived, tie in (
        (first, a, second, b.lineage[mark]),
        (second, b, first, a.lineage[mark]),
    ):
        if reading.lineage[mark].lower() in (SELF, VARIANT):
            return _descent(relation, derived, base, tie)
    ancestor = entry.spelling if (entry := look_up(mark)) else None
    if relation == Relation.INFLECTION:
        return f"{first} and {second} are both forms of {ancestor or 'one term'}"
    return f"{first} and {second} both come from {ancestor or 'the same words'}"


def _descent(relation: Relation, derived: str, base: str, tie: str) -> str:
    if relation == Relation.INFLECTION:
        return f"{derived} is a form of {base}"
    if built := formula(derived, base):
        return f"{derived} is {built}"
    is_clipping = lineage.is_doubtful(tie) and len(derived) < len(base) - 1
    return f"{derived} is short for {base}" if is_clipping else f"{derived} comes from {base}"


def _likeness(mark: str, first: tuple[str, str], second: tuple[str, str]) -> str:
    accent = " as some people say them" if mark[0] == lineage.NEAR_SOUND else ""
    for (text, tie), (other, _) in ((second, first), (first, second)):
        if lineage.is_doubtful(tie):
            return f"{text} is a form of a word that sounds like {other}{accent}"
    return f"{second[0]} sounds like {first[0]}{accent}"
