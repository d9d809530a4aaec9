"""Linting and fixing uploaded decks."""

from functools import partial
from typing import Annotated, Literal, cast

from fastapi import APIRouter, Form, Query, Response, UploadFile
from pydantic import BaseModel, Field

from clueref.api.files import NOT_A_PAGE, base_name, read_upload, saved_as
from clueref.api.problems import documented
from clueref.api.workers import in_worker
from clueref.decks import Options, Report, fix
from clueref.decks.output import lint_to_bytes
from clueref.errors import FieldError
from clueref.referee import Game

router = APIRouter(prefix="/v1/decks", tags=["decks"], responses=documented(413, 422, 429))


class LintOptions(BaseModel, extra="forbid"):
    game: Game | None = Field(None, description="Also require enough cards for this game.")
    column: str | None = Field(None, description="The answers' column or key, if that is not plain.")
    sheet: str | None = Field(None, description="Read only this sheet of a workbook.")
    select: list[str] = Field([], description="Report only these codes or severities.")
    ignore: list[str] = Field([], description="Do not report these codes or severities.")
    allow: list[str] = Field([], description="Words to report nothing for, or `code:word`.")
    format: Literal["json", "text", "github"] | None = Field(None, description="By default, json.")


class Upload(LintOptions):
    file: list[UploadFile] = Field(description="Text, CSV, TSV, JSON, YAML or xlsx.")


@router.post("/lint", response_model=Report)
async def lint_decks(
    form: Annotated[Upload, Form(media_type="multipart/form-data")], query: Annotated[LintOptions, Query()]
) -> Response:
    """Lints decks together, as the selection for one game. An option is a form field or in the query."""
    files = [await read_upload(file) for file in form.file]
    format = form.format or query.format or "json"
    job = partial(lint_to_bytes, files, _options(form, query), format)
    body = await in_worker(job, sum(len(file.data) for file in files))
    return Response(
        body, headers=NOT_A_PAGE, media_type="application/json" if format == "json" else "text/plain"
    )


@router.post("/fix", response_class=Response, responses={200: {"content": {"application/octet-stream": {}}}})
async def fix_deck(
    form: Annotated[Upload, Form(media_type="multipart/form-data")], query: Annotated[LintOptions, Query()]
) -> Response:
    """The deck with the safe fixes made, in its own format. `Clueref-Fixes` counts them."""
    if len(form.file) > 1:
        raise FieldError("malformed", "file", "must be one file: fix one deck at a time.")
    file = await read_upload(form.file[0])
    fixed, changes = await in_worker(partial(fix, file, **_options(form, query)), len(file.data))
    headers = saved_as(base_name(file)) | {"Clueref-Fixes": str(changes)}
    return Response(fixed.data, headers=headers, media_type="application/octet-stream")


def _options(form: Upload, query: LintOptions) -> Options:
    return cast(
        Options, {name: getattr(form, name) or getattr(query, name) for name in Options.__optional_keys__}
    )
