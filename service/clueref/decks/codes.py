"""The stable code of each kind of finding, and how much it matters."""

from enum import StrEnum


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


class Code(StrEnum):
    DUPLICATE = "duplicate"
    TOO_FEW_CARDS = "too-few-cards"
    CARD_SIZE = "card-size"

    NEAR_DUPLICATE = "near-duplicate"
    MISSPELLING = "misspelling"
    SAME_CARD_FAMILY = "same-card-family"
    OFFENSIVE = "offensive"
    STRAY_SPACE = "stray-space"
    NOT_ENGLISH = "not-english"
    GARBLED = "garbled"
    TOO_LONG = "too-long"
    EMPTY_DECK = "empty-deck"

    IN_ANOTHER_DECK = "in-another-deck"
    SAME_FAMILY = "same-family"
    HOMOPHONE = "homophone"
    UNKNOWN_WORD = "unknown-word"
    OBSCURE = "obscure"
    INCONSISTENT_CASE = "inconsistent-case"
    SKIPPED = "skipped"

    @property
    def severity(self) -> Severity:
        return Severity.ERROR if self in _ERRORS else Severity.NOTE if self in _NOTES else Severity.WARNING


_ERRORS = {Code.DUPLICATE, Code.TOO_FEW_CARDS, Code.CARD_SIZE}
_NOTES = {
    Code.IN_ANOTHER_DECK,
    Code.SAME_FAMILY,
    Code.HOMOPHONE,
    Code.UNKNOWN_WORD,
    Code.OBSCURE,
    Code.INCONSISTENT_CASE,
    Code.SKIPPED,
}
