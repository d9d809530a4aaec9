"""Files that come in a form, and go out as downloads."""

from pathlib import PureWindowsPath
from urllib.parse import quote

from starlette.datastructures import UploadFile

from clueref.decks import DeckFile

NOT_A_PAGE = {"X-Content-Type-Options": "nosniff"}


async def read_upload(file: UploadFile) -> DeckFile:
    # The name is repeated in every finding.
    return DeckFile((file.filename or "deck")[-200:], await file.read())


def base_name(file: DeckFile) -> str:
    return PureWindowsPath(file.name).name  # It takes either kind of slash.


def saved_as(name: str) -> dict[str, str]:
    """The headers of a download."""
    return NOT_A_PAGE | {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
