"""The shapes of views. A field that is not required is left out for those who may not see it."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from clueref.games.deja_clue import Mode
from clueref.games.options import Options
from clueref.games.records import Answer, Ballot, Clue, Outcome
from clueref.games.table import Phase
from clueref.referee import Game


class PlayerView(TypedDict):
    seat: int
    name: str
    skipped: bool
    reissued: int


class TableView(TypedDict):
    id: str
    code: str
    match: int
    version: int
    step: int
    phase: Phase
    round: int
    players: list[PlayerView]
    options: Options
    role: Literal["player", "host", "spectator"]
    seat: int | None
    actions: list[str]
    token: NotRequired[Annotated[str, Field(description="Only in the answer to reissue.")]]


class BareGuess(TypedDict):
    text: str
    right: bool


class RoundView(TypedDict):
    guesser: int | None
    waiting_for: list[int]
    clues: list[Clue] | list[str]
    guesses: list[Answer] | list[BareGuess]
    target: NotRequired[str]
    written: NotRequired[list[str]]
    earlier_clues: NotRequired[list[Clue]]
    disputes: NotRequired[list[Ballot]]
    outcome: NotRequired[Outcome]


class JustOneResult(TypedDict):
    score: int
    rating: str
    rescue: bool


class JustOneView(TableView, RoundView):
    game: Literal[Game.JUST_ONE]
    clues_each: int
    numbers: list[int]
    number: int | None
    rescuing: bool
    cards_left: int
    cards_lost: int
    score: int
    result: NotRequired[JustOneResult]


class HandCard(TypedDict):
    id: int
    suit: str
    rank: int
    wager: int


class Standings(TypedDict):
    scores: list[int]
    winners: list[int]


class WageringWordsView(TableView, RoundView):
    game: Literal[Game.WAGERING_WORDS]
    hand: NotRequired[list[HandCard]]
    wagers: list[int | None]
    guesses_left: int
    scores: list[int]
    score_changes: NotRequired[Annotated[list[int], Field(description="In the recap: what next will add.")]]
    result: NotRequired[Standings]


class DejaClueResult(Standings):
    misses: int
    winning_teams: list[int]


class DejaClueView(TableView):
    game: Literal[Game.DEJA_CLUE]
    mode: Mode
    teams: list[list[int]]
    rule: str | None
    cluegiver: int | None
    guessers: list[int]
    card: NotRequired[str]
    cards_left: int
    deadline: Annotated[str | None, Field(description="RFC 3339.")]
    seconds_left: float | None
    paused: bool
    scores: list[int]
    misses: int
    result: NotRequired[DejaClueResult]


View = JustOneView | WageringWordsView | DejaClueView
