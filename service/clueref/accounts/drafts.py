"""A deck on its way to being saved. It is read and linted in a worker process, so nothing here has I/O."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import Annotated, Any, Literal, TypedDict

from pydantic import BaseModel, Field, SkipValidation, StrictBool, ValidationError
from pydantic_core import from_json, to_json

from clueref.decks import Code, Deck, DeckFile, Finding, Severity, deck_of, lint, read_deck
from clueref.decks.deck import Answer, Format
from clueref.decks.formats.encoding import decode
from clueref.errors import FieldError, MalformedError
from clueref.games.box import Card
from clueref.referee import Game, accept_text

Source = Literal["cards", "file"]  # The field that the cards came in.

MAX_NAME_LENGTH = 80
MAX_DESCRIPTION_LENGTH = 300
MAX_FINDINGS = 1000

_ReadOnly = Annotated[Any, Field(description="Ignored, so that a fetched deck can be sent back.")]


class DeckFields(BaseModel, extra="forbid"):
    """A new deck needs a name and cards. A change leaves what it does not give as it was."""

    name: str | None = None
    description: str | None = None
    public: StrictBool | None = Field(None, description="Makes it a community deck. A new deck is private.")
    game: Game | None = Field(None, description="The one game that it is meant for, if there is one.")


class DeckBody(DeckFields):
    cards: Annotated[list[str | list[str]] | None, SkipValidation] = Field(
        None, description="Words, or lists of five words."
    )
    id: _ReadOnly = None
    size: _ReadOnly = None
    owner: _ReadOnly = None


class DeckForm(DeckFields):
    """What the form leaves out is taken from a JSON export. Failing that, a new deck is named for its file."""

    public: bool | None = None
    file: bytes = Field(description="Text, CSV, TSV, JSON, YAML or xlsx.")
    column: str | None = Field(None, description="The answers' column or key, if that is not plain.")
    sheet: str | None = Field(None, description="Read only this sheet of a workbook.")


class Details(TypedDict, total=False):
    """Only those that were given."""

    name: str
    description: str
    public: bool
    game: Game | None


@dataclass
class Draft:
    details: Details
    cards: str | None = None  # As JSON.
    size: int = 0
    findings: list[Finding] = field(default_factory=list)  # Errors first, then warnings, then notes.
    more_findings: int = 0


def draft_from_json(body: bytes, game: Game | None) -> Draft:
    """`game` is the deck's so far, which its new cards are linted for unless the body names another."""
    given = DeckBody.model_validate_json(body)
    details = _accept_details(given)
    return Draft(details) if given.cards is None else _draft(details, deck_of(given.cards), "cards", game)


def draft_from_file(form: DeckForm, file_name: str, game: Game | None, *, is_new: bool) -> Draft:
    deck = read_deck(DeckFile(file_name, form.file), column=form.column, sheet=form.sheet)
    details = (_exported_details(form.file) if deck.format is Format.JSON else {}) | _accept_details(form)
    if is_new and "name" not in details:
        details["name"] = accept_text(PurePath(file_name).stem[:MAX_NAME_LENGTH], "name", MAX_NAME_LENGTH)
    return _draft(details, deck, "file", game)


def with_stored_cards(draft: Draft, cards: str) -> Draft:
    """A draft that gives a game and no cards, with the findings on those that the deck has."""
    return replace(_draft(draft.details, deck_of(from_json(cards)), "cards", None), cards=None, size=0)


def cards_to_json(cards: Iterable[Card]) -> str:
    """In the form that a new game takes: words, or lists of words."""
    return to_json([card[0] if len(card) == 1 else card for card in cards]).decode()


def cards_from_json(cards: str) -> list[Card]:
    return [(card,) if isinstance(card, str) else tuple(card) for card in from_json(cards)]


def _draft(details: Details, deck: Deck, source: Source, game: Game | None) -> Draft:
    if not deck.answers:
        raise MalformedError("empty-deck", "The deck has no cards.")
    cards = [tuple(_accept_word(answer, source) for answer in card) for card in deck.answers_by_card()]
    # A game can draw on several decks, so no one of them is too small.
    found = lint(deck, game=details.get("game", game), ignore=[Code.TOO_FEW_CARDS]).findings
    found = [finding for severity in Severity for finding in found if finding.severity is severity]
    left_out = max(0, len(found) - MAX_FINDINGS)
    return Draft(details, cards_to_json(cards), len(cards), found[:MAX_FINDINGS], left_out)


def _accept_word(answer: Answer, source: Source) -> str:
    line = answer.cell.line
    try:
        return accept_text(answer.text, f"cards[{line - 1}]")
    except FieldError as error:
        if source == "cards":
            raise
        raise FieldError(error.code, "file", f"has a card at line {line} that {error.reason}") from None


def _exported_details(file: bytes) -> Details:
    """Another program's file may have the same keys, so a value that does not fit is passed over."""
    try:
        export = from_json(decode(file)[0])
    except ValueError:  # JSON Lines.
        return {}
    details: Details = {}
    if isinstance(export, dict) and "cards" in export:
        for key in export.keys() & {"name", "description", "game"}:
            with suppress(ValidationError, MalformedError):
                details |= _accept_details(DeckFields.model_validate({key: export[key]}))
    return details


def _accept_details(given: DeckFields) -> Details:
    details: Details = {}
    if given.name is not None:
        details["name"] = accept_text(given.name, "name", MAX_NAME_LENGTH)
    if given.description is not None:
        text = given.description.strip()
        details["description"] = text and accept_text(text, "description", MAX_DESCRIPTION_LENGTH)
    if given.public is not None:
        details["public"] = given.public
    if "game" in given.model_fields_set:
        details["game"] = given.game
    return details
