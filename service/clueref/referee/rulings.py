"""What the referee answers. The same objects serve Python, the command and HTTP."""

from dataclasses import dataclass
from enum import StrEnum

from cluelex import Relation


class Reason(StrEnum):
    """Why a clue is hidden. Where several apply, the first is given."""

    TARGET = "target"
    TARGET_FAMILY = "target-family"
    TARGET_HOMOPHONE = "target-homophone"
    TARGET_TRANSLATION = "target-translation"
    TARGET_COMPOUND = "target-compound"
    REPEAT = "repeat"
    DUPLICATE = "duplicate"
    MADE_UP = "made-up"
    PHRASE = "phrase"


class Verdict(StrEnum):
    RIGHT = "right"
    CLOSE = "close"
    WRONG = "wrong"


@dataclass(slots=True)
class Comparison:
    """`duplicate` and `doubtful` treat a and b as two clues; `invalid_clue` treats b as a clue for a."""

    relation: Relation
    explanation: str
    duplicate: bool
    doubtful: bool
    invalid_clue: bool
    invalid_clue_doubtful: bool


@dataclass(slots=True)
class ClueRuling:
    """`matches` are the places of the clues that this one cancels with; `read_as` is what a typo stands for."""

    text: str
    hidden: bool
    reason: Reason | None
    matches: list[int]
    read_as: str | None
    doubtful: bool
    explanation: str


@dataclass(slots=True)
class RoundRuling:
    """A ruling for each clue, in the order given, and the texts that the guesser may see."""

    clues: list[ClueRuling]
    surviving: list[str]


@dataclass(slots=True)
class GuessRuling:
    verdict: Verdict
    relation: Relation
    doubtful: bool
    explanation: str
