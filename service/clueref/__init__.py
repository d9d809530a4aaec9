"""A referee for party word games."""

from cluelex import Relation
from clueref.errors import MalformedError
from clueref.referee import (
    ClueRuling,
    Comparison,
    Game,
    GuessRuling,
    HouseRules,
    Reason,
    RoundRuling,
    Verdict,
    check,
    compare,
    guess,
)

__all__ = [
    "ClueRuling",
    "Comparison",
    "Game",
    "GuessRuling",
    "HouseRules",
    "MalformedError",
    "Reason",
    "Relation",
    "RoundRuling",
    "Verdict",
    "check",
    "compare",
    "guess",
]
