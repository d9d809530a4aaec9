"""A deck as a file, which reads back as the same cards."""

import csv
import json
import re
from io import BytesIO, StringIO
from typing import Literal

from clueref.accounts.drafts import cards_from_json
from clueref.decks.formats.formulas import escape
from clueref.games.box import Card

ExportFormat = Literal["json", "csv", "xlsx"]

MEDIA_TYPES: dict[ExportFormat, str] = {
    "json": "application/json",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

_NUMBER = re.compile(r"[-+][0-9]+(?:\.[0-9]+)?")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def export(details: dict[str, str | None], cards: str, format: ExportFormat) -> bytes:
    if format == "json":
        return json.dumps({**details, "cards": json.loads(cards)}, ensure_ascii=False, indent=2).encode()
    rows = cards_from_json(cards)
    width = max(map(len, rows))
    rows.insert(0, ("word",) if width == 1 else tuple(f"word {place + 1}" for place in range(width)))
    return _csv(rows, width) if format == "csv" else _workbook(rows)


def _csv(rows: list[Card], width: int) -> bytes:
    text = StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(
        [word if _NUMBER.fullmatch(word) else escape(word) for word in row] + [""] * (width - len(row))
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel takes it for the system's code page.


def _workbook(rows: list[Card]) -> bytes:
    from openpyxl import Workbook  # Slow to import.
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Cards")
    for row in rows:
        cells = [WriteOnlyCell(sheet, _NOT_XML.sub("", word)) for word in row]
        for cell in cells:
            cell.data_type = "s"  # Or a word that starts with = would be a formula.
        sheet.append(cells)
    book.save(file := BytesIO())
    return file.getvalue()
