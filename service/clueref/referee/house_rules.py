"""What a table may agree before it plays."""

from dataclasses import dataclass

from cluelex import Relation


@dataclass(frozen=True, slots=True)
class HouseRules:
    homophones_cancel: bool = False
    allow_compounds: bool = False
    accept_guess: tuple[Relation, ...] = (Relation.SAME, Relation.VARIANT, Relation.MISSPELLING)
    known_words: tuple[str, ...] = ()
