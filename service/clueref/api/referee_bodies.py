"""The referee's requests and answers. Lengths and blanks are the referee's to refuse, so that all ways in agree."""

from dataclasses import dataclass
from typing import Annotated, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, Field, JsonValue, StrictInt

from clueref.api.house_rules import HouseRulesBody
from clueref.referee import Comparison, Game, GuessRuling, HouseRules, RoundRuling, check, compare, guess
from clueref.referee.limits import MAX_CLUE_LENGTH, MAX_CLUES, MAX_DESCRIPTION_LENGTH

MAX_BATCH = 1000

Text = Annotated[str, Field(description=f"Not blank, and at most {MAX_CLUE_LENGTH} characters.")]
Result = TypeVar("Result")


def _example(**body: JsonValue) -> ConfigDict:
    return ConfigDict(extra="forbid", json_schema_extra={"examples": [body]})


class Request(BaseModel):
    game: Game | None = Field(None, description="just-one, unless a batch says otherwise.")
    house_rules: HouseRulesBody | None = None

    def terms(
        self, game: Game = Game.JUST_ONE, rules: HouseRules | None = None
    ) -> tuple[Game, HouseRules | None]:
        """Its own game and house rules, or else those given."""
        return self.game or game, self.house_rules.agreed() if self.house_rules else rules


class CompareRequest(Request):
    model_config = _example(a="leaf", b="leaves")

    a: Text
    b: Text

    def ruling(self, game: Game, rules: HouseRules | None) -> Comparison:
        return compare(self.a, self.b, game=game, house_rules=rules)


class CheckRequest(Request):
    model_config = _example(target="garden", clues=["flower", "Flowers", "soil", "gardener"])

    target: Text | None = None
    clues: list[str] = Field(
        max_length=MAX_CLUES,
        description=f"Each at most {MAX_CLUE_LENGTH} characters, or {MAX_DESCRIPTION_LENGTH} in Déjà Clue's round 1.",
    )
    earlier_clues: list[Text] | None = Field(
        None, max_length=MAX_CLUES, description="Clues that may not be repeated."
    )
    round: StrictInt = Field(1, ge=1, description="Déjà Clue's round, 1 or 2. The other games ignore it.")

    def ruling(self, game: Game, rules: HouseRules | None) -> RoundRuling:
        earlier = self.earlier_clues or ()
        return check(
            self.target, self.clues, earlier_clues=earlier, round=self.round, game=game, house_rules=rules
        )


class GuessRequest(Request):
    model_config = _example(target="elephant", guess="elefant")

    target: Text
    guess: Text

    def ruling(self, game: Game, rules: HouseRules | None) -> GuessRuling:
        return guess(self.target, self.guess, game=game, house_rules=rules)


class CompareBatch(Request):
    model_config = _example(pairs=[{"a": "colour", "b": "color"}, {"a": "corn", "b": "corner"}])

    pairs: list[CompareRequest] = Field(max_length=MAX_BATCH)


class CheckBatch(Request):
    model_config = _example(rounds=[{"target": "sea", "clues": ["see", "wave", "waves"]}])

    rounds: list[CheckRequest] = Field(max_length=MAX_BATCH)


@dataclass
class Results(Generic[Result]):
    """In the order asked."""

    results: list[Result]
