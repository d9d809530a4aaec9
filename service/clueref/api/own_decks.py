"""Saving an account's decks, from JSON or from an uploaded file."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ValidationError
from starlette.datastructures import UploadFile

from clueref.accounts import drafts, own_decks, shelves
from clueref.accounts.drafts import DeckBody, DeckForm, Draft
from clueref.accounts.shelves import DeckSummary, StoredDeck
from clueref.api.decks import DeckId
from clueref.api.files import base_name, read_upload
from clueref.api.lifespan import database_of
from clueref.api.problems import documented, invalid_body, problem
from clueref.api.signed_in import SignedIn
from clueref.api.workers import in_worker
from clueref.decks import Finding, Severity
from clueref.errors import FieldError

router = APIRouter(prefix="/v1/decks", tags=["decks"], responses=documented(401, 422, 503))

_FORM = "multipart/form-data"


def _content(model: type[BaseModel]) -> dict[str, Any]:
    schema = model.model_json_schema(ref_template="#/components/schemas/{model}")
    del schema["$defs"]  # Other routes have put Game among the components.
    return {"schema": schema}


# FastAPI can declare only one kind of body, and would read all 20 MB of it before asking who sent it.
_JSON_OR_FORM = {
    "requestBody": {
        "required": True,
        "content": {"application/json": _content(DeckBody), _FORM: _content(DeckForm)},
    }
}


@dataclass
class SavedDeck(DeckSummary):
    """With the linter's findings, the gravest first. `more_findings` counts those past the first 1,000."""

    findings: list[Finding]
    more_findings: int


@router.post(
    "",
    status_code=201,
    response_model=SavedDeck,
    responses=documented(409, 413, 429),
    openapi_extra=_JSON_OR_FORM,
)
async def create_deck(account: SignedIn, request: Request) -> SavedDeck | Response:
    """Lint a deck and save it. An error-level finding refuses it, and the problem then has `findings`."""
    draft = await _draft(request, None)
    return _refusal(draft) or _saved(
        await database_of(request).write(lambda db: own_decks.add(db, account, draft)), draft
    )


@router.put(
    "/{id}",
    response_model=SavedDeck,
    responses=documented(403, 404, 409, 413, 429),
    openapi_extra=_JSON_OR_FORM,
)
async def change_deck(deck_id: DeckId, account: SignedIn, request: Request) -> SavedDeck | Response:
    """Change the fields that are given. New cards are linted, and so are the old ones for a new game."""
    database = database_of(request)
    deck = await database.read(lambda db: own_decks.owned(db, account, deck_id))
    draft = await _draft(request, deck)
    if draft.cards is None and draft.details.get("game", deck.game) != deck.game:
        _, cards = await database.read(lambda db: shelves.open_deck(db, account, deck_id))
        draft = await in_worker(partial(drafts.with_stored_cards, draft, cards), len(cards))
    return _refusal(draft) or _saved(
        await database.write(lambda db: own_decks.change(db, account, deck_id, draft)), draft
    )


@router.delete("/{id}", status_code=204, responses=documented(403, 404))
async def delete_deck(deck_id: DeckId, account: SignedIn, request: Request) -> None:
    await database_of(request).write(lambda db: own_decks.remove(db, account, deck_id))


async def _draft(request: Request, old: StoredDeck | None) -> Draft:
    game = old.game if old else None
    try:
        if request.headers.get("content-type", "").lower().startswith(_FORM):
            form, file_name = await _form(request)
            job = partial(drafts.draft_from_file, form, file_name, game, is_new=old is None)
            return await in_worker(job, len(form.file))
        body = await request.body()
        return await in_worker(partial(drafts.draft_from_json, body, game), len(body))
    except ValidationError as error:
        raise invalid_body(error) from None


async def _form(request: Request) -> tuple[DeckForm, str]:
    async with request.form() as form:
        if sum(isinstance(value, UploadFile) for _, value in form.multi_items()) > 1:
            raise FieldError("malformed", "file", "must be one file: save each as a deck of its own.")
        if not isinstance(file := form.get("file"), UploadFile):
            raise FieldError("malformed", "file", "is missing.")
        upload = await read_upload(file)
        # A browser sends the fields that were left empty too.
        fields = {name: value for name, value in form.items() if value != ""}
        return DeckForm.model_validate({**fields, "file": upload.data}), base_name(upload)


def _refusal(draft: Draft) -> Response | None:
    if not draft.findings or (first := draft.findings[0]).severity is not Severity.ERROR:
        return None
    detail = f"The deck was not saved. Line {first.line}: {first.message}"
    return problem(422, "deck-has-errors", detail, findings=draft.findings, more_findings=draft.more_findings)


def _saved(deck: DeckSummary, draft: Draft) -> SavedDeck:
    return SavedDeck(**vars(deck), findings=draft.findings, more_findings=draft.more_findings)
