"""Workbooks (xlsx): each cell as the text that the spreadsheet shows."""

import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import date, time, timedelta
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from clueref.decks import limits
from clueref.decks.deck import Cell, Row
from clueref.errors import RefusedError, TooLargeError

_LAST_ROW = 1_048_576
_FILLED_ROW_END = re.compile(rb"</(?:v|is)></c>(?:<c [^<>]*+(?<=/)>)*+</row>")
_PLAIN_NUMBER = re.compile(r"(0+)(?:\.(0+))?(%?)")


def read_sheets(data: bytes) -> dict[str, list[Row]]:
    """The rows of each visible sheet that has any."""
    try:
        _check_size(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl warns of each feature that it does not read.
            sheets = _read(data, results=False)
            if any(cell.retyped == "a formula" for cell in _cells(sheets)):
                _fill_in_results(sheets, _read(data, results=True))
    except RefusedError:
        raise
    except Exception as error:  # A broken workbook can fail anywhere in zipfile, the XML parser or openpyxl.
        raise limits.unreadable("It is not a workbook that can be read. Save it as xlsx or CSV.") from error
    return sheets


def _check_size(data: bytes) -> None:
    # zipfile stops at the size that each part declares, so a false one gains nothing.
    with ZipFile(BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.MAX_UNPACKED_BYTES:
            raise TooLargeError("too-large", f"It unpacks to more than {limits.MAX_UNPACKED_BYTES >> 20} MB.")
        # openpyxl builds a whole row, and all the styles, before it can be stopped.
        parts = (
            archive.open(part).read(part.file_size) for part in archive.infolist() if ".xml" in part.filename
        )
        if sum(xml.count(b"<") - xml.count(b"</") for xml in parts) > limits.MAX_XML_ELEMENTS:
            raise limits.too_many_values()


def _read(data: bytes, *, results: bool) -> dict[str, list[Row]]:
    sheets: dict[str, list[Row]] = {}
    values = 0
    with closing(load_workbook(BytesIO(data), read_only=True, data_only=results, keep_links=False)) as book:
        sheet: Any
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                continue
            with sheet._get_source() as xml:  # Parsing this many rows takes openpyxl seconds a column.
                limits.check_rows(len(_FILLED_ROW_END.findall(xml.read())))
            sheet.reset_dimensions()  # Some programs declare a wrong size.
            after_gap = False
            for number, row in enumerate(sheet.iter_rows(max_row=_LAST_ROW), 1):
                if (values := values + (len(row) or 1)) > limits.MAX_VALUES:
                    raise limits.too_many_values()
                cells = [_cell(cell, sheet.title, number, column) for column, cell in enumerate(row, 1)]
                if is_filled := any(cell.text.strip() for cell in cells):
                    rows = sheets.setdefault(sheet.title, [])
                    rows.append(Row(cells, (number, 0), after_gap))
                    limits.check_rows(len(rows))
                after_gap = not is_filled
    return sheets


def _cell(cell: Any, sheet: str, row: int, column: int) -> Cell:
    value = cell.value
    if cell.data_type == "f":
        return Cell(str(getattr(value, "text", value)), row, column, None, sheet, "a formula")
    if cell.data_type == "e":
        return Cell(str(value), row, column, None, sheet, "an error")
    if isinstance(value, str):
        return Cell(value, row, column, (row, column), sheet)
    if isinstance(value, date | time | timedelta):
        return Cell(str(value).removesuffix(" 00:00:00"), row, column, None, sheet, "a date or a time")
    return Cell("" if value is None else _shown(value, cell.number_format), row, column, None, sheet)


def _shown(number: float, number_format: str) -> str:
    """007, 1.50 and 99% are stored as 7, 1.5 and 0.99, with a format."""
    if isinstance(number, bool):
        return str(number).upper()
    if plain := _PLAIN_NUMBER.fullmatch(number_format):
        places = len(plain[2] or "")
        width = len(plain[1]) + places + bool(places)
        return f"{number * (100 if plain[3] else 1):0{width}.{places}f}{plain[3]}"
    return f"{number:.15g}"


def _cells(sheets: dict[str, list[Row]]) -> Iterator[Cell]:
    return (cell for rows in sheets.values() for row in rows for cell in row.cells)


def _fill_in_results(sheets: dict[str, list[Row]], results: dict[str, list[Row]]) -> None:
    """A formula stands for its last result, where the workbook has kept one."""
    known = {(cell.sheet, cell.line, cell.column): cell for cell in _cells(results) if cell.text}
    for rows in sheets.values():
        for row in rows:
            for at, cell in enumerate(row.cells):
                if cell.retyped == "a formula" and (
                    result := known.get((cell.sheet, cell.line, cell.column))
                ):
                    row.cells[at] = result._replace(span=None)
