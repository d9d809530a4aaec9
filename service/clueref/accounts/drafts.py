"""A deck on its way to being saved. It is read and linted in a worker process, so nothing here has I/O."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import BaseModel, Field, SkipValidation, StrictBool, ValidationError
from pydantic_core import from_json, to_json

from clueref.decks import Code, Deck, DeckFile, Finding, Severity, deck_of, lint, read_deck
from clueref.decks.deck import Format
from clueref.decks.formats.encoding import decode
from clueref.errors import MalformedError
from clueref.referee import Game, accept_text

Card = tuple[str, ...]

MAX_NAME_LENGTH = 80
MAX_DESCRIPTION_LENGTH = 300
MAX_FINDINGS = 1000

_ReadOnly = Annotated[Any, Field(description="Ignored, so that a fetched deck can be sent back.")]


class Details(BaseModel, extra="forbid"):
    """A new deck needs a name and cards. A change leaves what it does not give as it was."""

    name: str | None = None
    description: str | None = None
    public: StrictBool | None = Field(None, description="Makes it a community deck. A new deck is private.")
    game: Game | None = Field(None, description="The one game that it is meant for, if there is one.")


class DeckBody(Details):
    cards: Annotated[list[str | list[str]] | None, SkipValidation] = Field(
        None, description="Words, or lists of five words."
    )
    id: _ReadOnly = None
    size: _ReadOnly = None
    owner: _ReadOnly = None


class DeckForm(Details):
    """What the form leaves out is taken from a JSON export. Failing that, a new deck is named for its file."""

    public: bool | None = None
    file: bytes = Field(description="Text, CSV, TSV, JSON, YAML or xlsx.")
    column: str | None = Field(None, description="The answers' column or key, if that is not plain.")
    sheet: str | None = Field(None, description="Read only this sheet of a workbook.")


@dataclass
class Draft:
    columns: dict[str, Any]  # Only those that were given.
    cards: str | None  # As JSON.
    findings: list[Finding]  # Errors first, then warnings, then notes.
    more_findings: int = 0


def draft_from_json(body: bytes, game: str | None) -> Draft:
    """`game` is the deck's so far, which its new cards are linted for unless the body names another."""
    given = DeckBody.model_validate_json(body)
    return _draft(_columns(given), None if given.cards is None else deck_of(given.cards), game)


def draft_from_file(form: DeckForm, file_name: str, game: str | None) -> Draft:
    deck = read_deck(DeckFile(file_name, form.file), column=form.column, sheet=form.sheet)
    exported = _exported_columns(form.file) if deck.format is Format.JSON else {}
    return _draft(exported | _columns(form), deck, game)


def with_stored_cards(draft: Draft, cards: str) -> Draft:
    """A draft that gives a game and no cards, with the findings on those that the deck has."""
    linted = _draft(draft.columns, deck_of(from_json(cards)), None)
    return replace(draft, findings=linted.findings, more_findings=linted.more_findings)


def cards_to_json(cards: Iterable[Card]) -> str:
    """In the form that a new game takes: words, or lists of words."""
    return to_json([card[0] if len(card) == 1 else card for card in cards]).decode()


def cards_from_json(cards: str) -> list[Card]:
    return [(card,) if isinstance(card, str) else tuple(card) for card in from_json(cards)]


def _draft(columns: dict[str, Any], deck: Deck | None, game: str | None) -> Draft:
    if deck is None:
        return Draft(columns, None, [])
    if not deck.answers:
        raise MalformedError("empty-deck", "The deck has no cards.")
    cards = [
        tuple(accept_text(answer.text, f"The card at line {answer.cell.line}") for answer in card)
        for card in deck.answers_by_card()
    ]
    # A game can draw on several decks, so no one of them is too small.
    found = lint(deck, game=columns.get("game", game), ignore=[Code.TOO_FEW_CARDS]).findings
    found = [finding for severity in Severity for finding in found if finding.severity is severity]
    left_out = max(0, len(found) - MAX_FINDINGS)
    return Draft(columns | {"size": len(cards)}, cards_to_json(cards), found[:MAX_FINDINGS], left_out)


def _exported_columns(file: bytes) -> dict[str, Any]:
    """Another program's file may have the same keys, so a value that does not fit is passed over."""
    try:
        export = from_json(decode(file)[0])
    except ValueError:  # JSON Lines.
        return {}
    columns: dict[str, Any] = {}
    if isinstance(export, dict) and "cards" in export:
        for key in export.keys() & {"name", "description", "game"}:
            with suppress(ValidationError, MalformedError):
                columns |= _columns(Details.model_validate({key: export[key]}))
    return columns


def _columns(details: Details) -> dict[str, Any]:
    columns: dict[str, Any] = {}
    if details.name is not None:
        columns["name"] = accept_text(details.name, "The name", MAX_NAME_LENGTH)
    if details.description is not None:
        text = details.description.strip()
        columns["description"] = text and accept_text(text, "The description", MAX_DESCRIPTION_LENGTH)
    if details.public is not None:
        columns["public"] = details.public
    if "game" in details.model_fields_set:
        columns["game"] = details.game and details.game.value
    return columns
