"""A word's lineage: all that it comes from or sounds like, so that relating two words is finding a shared mark.

The lineage of gardeners is {"gardeners": SELF, "gardener": INFLECTION, "garden": FAMILY}. A mark is a key, or
the number of a group of homophones. A tie is one letter, as the index stores it, and a capital when doubtful.
"""

from itertools import product

from cluelex.relation import Relation

Lineage = dict[str, str]

SELF, VARIANT, INFLECTION, FAMILY, HOMOPHONE = _STRONGEST_FIRST = "s", "v", "i", "f", "h"
# What starts the mark of a group of homophones. Keys have no capitals.
EXACT_SOUND, NEAR_SOUND = SOUNDS = "E", "N"

RELATIONS = {
    SELF: Relation.SAME,
    VARIANT: Relation.VARIANT,
    INFLECTION: Relation.INFLECTION,
    FAMILY: Relation.FAMILY,
    HOMOPHONE: Relation.HOMOPHONE,
}
# Ties to a form of the very same word.
FORMS = frozenset((SELF, VARIANT, INFLECTION))

# Any kinship beats a likeness of sound, and a sure tie beats a doubtful one.
_PREFERENCE = {tie: rank for rank, tie in enumerate("svifSVIFhH")}


def _weaker(first: str, second: str) -> str:
    weaker = max(first.lower(), second.lower(), key=_STRONGEST_FIRST.index)
    return weaker if (first + second).islower() else weaker.upper()


_CHAINS = {a + b: _weaker(a, b) for a, b in product(_PREFERENCE, repeat=2) if not (a + b).isupper()}


def doubted(tie: str) -> str:
    return tie.upper()


def is_doubtful(tie: str) -> bool:
    return tie.isupper()


def chain(first: str, second: str) -> str | None:
    """One tie after another is as weak as the weaker. Two doubtful ones are nothing."""
    return _CHAINS.get(first + second)


def add(lineage: Lineage, mark: str, tie: str) -> None:
    """Keeps the better of two ties to one mark."""
    if mark not in lineage or _PREFERENCE[tie] < _PREFERENCE[lineage[mark]]:
        lineage[mark] = tie


def inherit(lineage: Lineage, tie: str, parent: Lineage) -> None:
    """Adds what a word gets from a parent. The first mark of a lineage is the word's own key."""
    # Knights is heard as nights, but knightly and knew are not heard as night and no.
    is_heard_as_parent = tie == INFLECTION and next(iter(lineage)).startswith(next(iter(parent))[:-1])
    for mark, inherited in parent.items():
        if mark.startswith(SOUNDS):
            if is_heard_as_parent:
                add(lineage, mark, doubted(HOMOPHONE))
        # Rose may be from rise, but roses and rosy are not.
        elif inherited != doubted(INFLECTION) and (chained := chain(tie, inherited)):
            add(lineage, mark, chained)


def nearest(one: Lineage, other: Lineage) -> tuple[str, str] | None:
    """The mark that ties two lineages best, with that tie."""
    best, best_rank = None, (len(_PREFERENCE), True)
    # A lineage lists the nearest ancestors first. Of equal ties, one to a word of the pair itself is preferred.
    for mark, own in one.items():
        if mark in other and (tie := chain(own, other[mark])):
            tie = doubted(tie) if mark[0] == NEAR_SOUND else tie
            if (rank := (_PREFERENCE[tie], SELF not in (own, other[mark]))) < best_rank:
                best, best_rank = (mark, tie), rank
    return best
