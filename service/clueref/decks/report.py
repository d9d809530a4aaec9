"""What a lint found."""

from dataclasses import dataclass
from typing import Literal

from clueref.decks.codes import Code, Severity
from clueref.decks.deck import Format
from clueref.referee import Game


@dataclass(frozen=True, slots=True)
class Place:
    """A card and where it stands. Lines and columns count from 1; in a workbook they are the cell's."""

    file: str
    line: int
    column: int
    sheet: str | None
    cell: str | None
    text: str


@dataclass(frozen=True, slots=True)
class Fix:
    """A safe change: remove the card, or replace it with `text`."""

    action: Literal["remove", "replace"]
    text: str | None = None


@dataclass(frozen=True, slots=True)
class Finding(Place):
    code: Code
    severity: Severity
    message: str
    related: Place | None
    fix: Fix | None


@dataclass(frozen=True, slots=True)
class DeckRead:
    """How a file was read."""

    file: str
    format: Format
    layout: str
    cards: int
    unique: int


@dataclass(frozen=True, slots=True)
class Report:
    """`cards` counts the answers read, and `unique` those that differ in more than case and punctuation."""

    cards: int
    unique: int
    enough_for: list[Game]
    decks: list[DeckRead]
    findings: list[Finding]

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity is Severity.ERROR]
