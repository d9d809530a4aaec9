"""What a round of clues leaves on the table. Rulings are kept, so a newer lexicon never changes the past."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from cluelex import Relation
from clueref.errors import MalformedError
from clueref.referee import Reason, Verdict


class Outcome(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    PASS = "pass"
    CANCELLED = "cancelled"


@dataclass
class Clue:
    """A clue with its ruling, which is the referee's unless it was `voted` on."""

    seat: int
    text: str
    hidden: bool
    reason: Reason | Literal["vote"] | None
    matches: list[int]
    read_as: str | None
    doubtful: bool
    explanation: str
    voted: bool = False


@dataclass
class Ballot:
    """A vote on a disputed clue. `clues` go with it, and `hide` and `keep` are the seats that voted so."""

    clue: int
    clues: list[int]
    hide: list[int] = field(default_factory=list)
    keep: list[int] = field(default_factory=list)
    open: bool = True


@dataclass
class Answer:
    """A guess. `right` is what counts: the referee's verdict, unless it was `overruled`."""

    text: str
    right: bool
    verdict: Verdict
    relation: Relation
    doubtful: bool
    explanation: str
    overruled: bool = False


@dataclass
class Recap:
    """A finished round, which anyone at the table may see."""

    round: int
    guesser: int
    target: str
    clues: list[Clue]
    guesses: list[Answer]
    outcome: Outcome
    earlier_clues: list[Clue] = field(default_factory=list)
    wagers: list[int | None] = field(default_factory=list)


def place_of(wanted: int | str, among: Sequence[Clue | Answer], kind: Literal["clue", "guess"]) -> int:
    """Where a clue or guess is, given its place or its text. Of two with one text, the later is meant."""
    for place in reversed(range(len(among))):
        if wanted in (place, among[place].text):
            return place
    raise MalformedError(f"no-such-{kind}", f"No {kind} has that text, or that place counted from 0.")
