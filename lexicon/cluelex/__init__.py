"""English words: normalise them, look them up and relate them. Knows no game and no HTTP."""

from cluelex.relation import Relation
from cluelex.text import fold, tidy

__all__ = ["Relation", "fold", "tidy"]
