"""What a token can send to a game."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from clueref.referee.limits import MAX_CLUES

Place = Annotated[int, Field(ge=0)]
PlaceOrText = Annotated[int | str, Field(description="Its place in the view's list, or its text there.")]


class _Action(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    step: int | None = Field(default=None, description="Refuse the action if the game is past this step.")


class Plain(_Action):
    """An action that needs nothing but its type."""

    type: Literal[
        "start", "rematch", "rejoin",
        "ask_another", "leaked", "reveal", "pass", "next",
        "start_turn", "got_it", "fail", "skip", "miss", "undo", "pause", "resume",
    ]  # fmt: skip


class OnSeat(_Action):
    type: Literal["remove", "reissue", "skip_player"]
    seat: Place


class SetTeams(_Action):
    type: Literal["set_teams"]
    teams: list[list[Place]]


class Choose(_Action):
    type: Literal["choose"]
    number: int = Field(ge=1, le=5)


class Wager(_Action):
    type: Literal["wager"]
    card: Place = Field(description="The id of a card in the hand.")


class Write(_Action):
    type: Literal["write"]
    clues: list[str]


class Dispute(_Action):
    type: Literal["dispute"]
    clue: PlaceOrText
    matches: list[PlaceOrText] = Field(
        default=[], max_length=MAX_CLUES, description="Clues that it matches, if the referee missed them."
    )


class Vote(_Action):
    type: Literal["vote"]
    clue: PlaceOrText
    hide: bool


class Guess(_Action):
    type: Literal["guess"]
    text: str


class Overrule(_Action):
    type: Literal["overrule"]
    guess: PlaceOrText | None = Field(default=None, description="By default, the last.")
    right: bool


Action = Annotated[
    Plain | OnSeat | SetTeams | Choose | Wager | Write | Dispute | Vote | Guess | Overrule,
    Field(discriminator="type"),
]
