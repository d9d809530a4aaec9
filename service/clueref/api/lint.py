"""Linting and fixing uploaded decks."""

from functools import partial
from typing import Annotated, Literal, cast
from urllib.parse import quote

from fastapi import APIRouter, Form, Query, Response, UploadFile
from pydantic import BaseModel, Field

from clueref.api.problems import documented
from clueref.api.workers import in_worker
from clueref.decks import DeckFile, Options, Report, fix
from clueref.decks.output import lint_to_bytes
from clueref.errors import FieldError
from clueref.referee.policy import Game

router = APIRouter(prefix="/v1/decks", tags=["decks"], responses=documented(413, 422, 429))

_NOT_A_PAGE = {"X-Content-Type-Options": "nosniff"}


class LintOptions(BaseModel):
    game: Game | None = Field(None, description="Also require enough cards for this game.")
    column: str | None = Field(None, description="The answers' column or key, if that is not plain.")
    sheet: str | None = Field(None, description="Read only this sheet of a workbook.")
    select: list[str] = Field([], description="Report only these codes or severities.")
    ignore: list[str] = Field([], description="Do not report these codes or severities.")
    allow: list[str] = Field([], description="Words to report nothing for, or `code:word`.")
    format: Literal["json", "text", "github"] = "json"


class Upload(LintOptions):
    file: list[UploadFile] = Field(description="Text, CSV, TSV, JSON, YAML or xlsx.")


@router.post("/lint", response_model=Report)
async def lint_decks(
    form: Annotated[Upload, Form(media_type="multipart/form-data")], query: Annotated[LintOptions, Query()]
) -> Response:
    """Lints decks together, as the selection for one game. An option is a form field or in the query."""
    files = await _files(form)
    format = query.format if form.format == "json" else form.format
    job = partial(lint_to_bytes, files, _options(form, query), format)
    body = await in_worker(job, sum(len(file.data) for file in files))
    return Response(
        body, headers=_NOT_A_PAGE, media_type="application/json" if format == "json" else "text/plain"
    )


@router.post("/fix", response_class=Response, responses={200: {"content": {"application/octet-stream": {}}}})
async def fix_deck(
    form: Annotated[Upload, Form(media_type="multipart/form-data")], query: Annotated[LintOptions, Query()]
) -> Response:
    """The deck with the safe fixes made, in its own format. `Clueref-Fixes` counts them."""
    if len(form.file) > 1:
        raise FieldError("malformed", "file", "must be one file: fix one deck at a time.")
    (file,) = await _files(form)
    fixed, changes = await in_worker(partial(fix, file, **_options(form, query)), len(file.data))
    name = quote(file.name.replace("\\", "/").rpartition("/")[2], safe="")
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{name}", "Clueref-Fixes": str(changes)}
    return Response(fixed.data, headers=headers | _NOT_A_PAGE, media_type="application/octet-stream")


async def _files(form: Upload) -> list[DeckFile]:
    # A name is repeated in every finding.
    return [DeckFile((file.filename or "deck")[-200:], await file.read()) for file in form.file]


def _options(form: Upload, query: LintOptions) -> Options:
    return cast(
        Options, {name: getattr(form, name) or getattr(query, name) for name in Options.__optional_keys__}
    )
