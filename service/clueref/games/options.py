"""How a table has chosen to play. A game ignores the options of the others."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    first_guesser: int | None = Field(default=None, ge=0, description="A seat. Otherwise it is drawn.")
    review: Literal["always", "doubtful", "never"] = Field(
        default="always", description="When the writers see the rulings before the guesser sees the clues."
    )
    host_referees: bool = Field(
        default=False, description="The host sees what writers see, and its vote settles a dispute."
    )
    rescue: bool = Field(default=False, description="Just One: a failed card gets a second attempt.")
    circles: int = Field(default=1, ge=1, le=50, description="Wagering Words: how often each player guesses.")
    turn_seconds: float = Field(default=30, gt=0, le=3600, description="Déjà Clue: the length of a turn.")
