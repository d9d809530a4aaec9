"""House rules as a request gives them."""

from pydantic import BaseModel, ConfigDict, Field, StrictBool

from cluelex import Relation
from clueref.errors import FieldError
from clueref.referee import HouseRules
from clueref.referee.limits import MAX_KNOWN_WORDS


class HouseRulesBody(BaseModel):
    model_config = ConfigDict(extra="forbid", title="HouseRules")

    homophones_cancel: StrictBool = Field(False, description="Two clues that sound alike cancel.")
    allow_compounds: StrictBool = Field(False, description="A compound of the target is a valid clue.")
    accept_guess: list[Relation] = Field(
        list(HouseRules().accept_guess), description="The relations to the target that make a guess right."
    )
    known_words: list[str] = Field(
        [], max_length=MAX_KNOWN_WORDS, description="The table's own words and names."
    )

    def agreed(self) -> HouseRules:
        try:
            return HouseRules(
                self.homophones_cancel,
                self.allow_compounds,
                tuple(self.accept_guess),
                tuple(self.known_words),
            )
        except FieldError as refusal:
            raise refusal.within("house_rules") from None
