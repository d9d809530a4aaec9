"""What a table may agree before it plays."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from cluelex import Relation
from clueref.errors import FieldError
from clueref.referee.limits import MAX_KNOWN_WORDS, accept_choice, accept_list, accept_texts


@dataclass(frozen=True, slots=True)
class HouseRules:
    homophones_cancel: bool = False
    allow_compounds: bool = False
    # The relations to the target that make a guess right. The very same word always is.
    accept_guess: tuple[Relation, ...] = (Relation.SAME, Relation.VARIANT, Relation.MISSPELLING)
    # The table's own words and names, which are valid and never corrected.
    known_words: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for name in ("homophones_cancel", "allow_compounds"):
            if not isinstance(getattr(self, name), bool):
                raise FieldError("malformed", name, "must be true or false.")
        listed = accept_list(self.accept_guess, "accept_guess", len(Relation))
        relations = tuple(accept_choice(relation, "accept_guess", Relation) for relation in listed)
        if Relation.NONE in relations:
            raise FieldError("malformed", "accept_guess", "cannot hold none: every guess would be right.")
        object.__setattr__(self, "accept_guess", relations)
        object.__setattr__(
            self, "known_words", tuple(accept_texts(self.known_words, "known_words", MAX_KNOWN_WORDS))
        )


# House rules as a Python caller may give them.
GivenHouseRules = HouseRules | Mapping[str, Any] | None

_NONE_AGREED = HouseRules()


def accept_house_rules(given: GivenHouseRules) -> HouseRules:
    if given is None:
        return _NONE_AGREED
    if isinstance(given, HouseRules):
        return given
    names = [field.name for field in fields(HouseRules)]
    if not isinstance(given, Mapping) or not set(given) <= set(names):
        raise FieldError("malformed", "house_rules", f"takes only {', '.join(names)}.")
    return HouseRules(**given)
