"""Each game's policy: which relations and kinds of clue it bans."""

from enum import StrEnum


class Game(StrEnum):
    JUST_ONE = "just-one"
    WAGERING_WORDS = "wagering-words"
    DEJA_CLUE = "deja-clue"
