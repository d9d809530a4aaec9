"""The referee: a game's policy turns the lexicon's relations into rulings."""

from clueref.referee.checking import check
from clueref.referee.comparing import compare
from clueref.referee.guessing import guess
from clueref.referee.house_rules import HouseRules
from clueref.referee.limits import accept_text
from clueref.referee.policy import Game
from clueref.referee.rulings import ClueRuling, Comparison, GuessRuling, Reason, RoundRuling, Verdict

__all__ = [
    "ClueRuling",
    "Comparison",
    "Game",
    "GuessRuling",
    "HouseRules",
    "Reason",
    "RoundRuling",
    "Verdict",
    "accept_text",
    "check",
    "compare",
    "guess",
]
