"""The reviewed families of the commonest words, which overrule the harvest and train its model."""

from functools import cache
from typing import NamedTuple

from compiler.tables import CURATED, rows


class Review(NamedTuple):
    # Each parent, and whether a fair table might dispute it.
    parents: dict[str, bool]
    parts: list[str]


@cache
def reviewed_families() -> dict[str, Review]:
    """A row is a word, then any of: parent, doubtful parent?, part+part. A word alone is a root."""
    reviews = {}
    for word, *sources in rows(CURATED / "families.tsv"):
        parents = {source.removesuffix("?"): source.endswith("?") for source in sources if "+" not in source}
        reviews[word] = Review(
            parents, [part for source in sources if "+" in source for part in source.split("+")]
        )
    return reviews
