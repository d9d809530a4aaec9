"""The ways in which two texts can be related."""

from enum import StrEnum
from typing import NamedTuple


class Relation(StrEnum):
    """Strongest first."""

    SAME = "same"
    VARIANT = "variant"
    INFLECTION = "inflection"
    MISSPELLING = "misspelling"
    FAMILY = "family"
    HOMOPHONE = "homophone"
    TRANSLATION = "translation"
    COMPOUND = "compound"
    NONE = "none"


class Link(NamedTuple):
    """A relation with its evidence, as a clause to read aloud: "gardener is garden + -er"."""

    relation: Relation
    evidence: str
    doubtful: bool = False
