"""Changes a workbook's own XML: saving through openpyxl would lose its charts and formula results."""

from collections.abc import Iterable
from io import BytesIO
from posixpath import join, normpath
from zipfile import ZIP_DEFLATED, ZipFile

from lxml import etree
from openpyxl.utils import column_index_from_string, get_column_letter

from clueref.decks.deck import Edit

# Anything else in a sheet, such as a comment, a merged range or a table, is tied to its row numbers.
_TIED_TO_NO_ROW = frozenset(
    [
        "sheetPr",
        "dimension",
        "sheetViews",
        "sheetFormatPr",
        "cols",
        "sheetData",
        "sheetProtection",
        "phoneticPr",
        "printOptions",
        "pageMargins",
        "pageSetup",
        "headerFooter",
    ]
)


def edit_workbook(data: bytes, edits: Iterable[Edit]) -> bytes:
    by_sheet: dict[str | None, list[Edit]] = {}
    for edit in edits:
        by_sheet.setdefault(edit.sheet, []).append(edit)
    fixed = BytesIO()
    with ZipFile(BytesIO(data)) as old, ZipFile(fixed, "w", ZIP_DEFLATED) as new:
        parts = {part.filename: old.read(part) for part in old.infolist()}
        is_referred_to = _has_references(parts)
        for name, path in _sheet_paths(parts).items():
            if name in by_sheet:
                sheet = _parse(parts[path])
                _edit_sheet(sheet, by_sheet[name], is_referred_to)
                parts[path] = etree.tostring(sheet, xml_declaration=True, encoding="UTF-8", standalone=True)
        for part in old.infolist():
            new.writestr(part, parts[part.filename])
    return fixed.getvalue()


def _parse(xml: bytes) -> etree._Element:
    return etree.fromstring(xml, etree.XMLParser(resolve_entities=False))


def _sheet_paths(parts: dict[str, bytes]) -> dict[str, str]:
    targets = {link.get("Id"): link.get("Target", "") for link in _parse(parts["xl/_rels/workbook.xml.rels"])}
    paths = {}
    for sheet in _parse(parts["xl/workbook.xml"]).iter("{*}sheet"):
        link = next(value for name, value in sheet.items() if name.endswith("}id"))
        paths[sheet.get("name", "")] = normpath(join("/xl", targets[link])).lstrip("/")
    return paths


def _has_references(parts: dict[str, bytes]) -> bool:
    """Whether a formula, a chart or a named range may point at a row."""
    marks = (b"<f>", b"<f ", b":f>", b"definedName ", b"<formula", b"worksheetSource")
    return any(mark in xml for name, xml in parts.items() if name.endswith(".xml") for mark in marks)


def _edit_sheet(sheet: etree._Element, edits: list[Edit], is_referred_to: bool) -> None:
    """A dropped row is closed up where nothing depends on row numbers, and otherwise left empty."""
    closes_up = not is_referred_to and all(
        etree.QName(part).localname in _TIED_TO_NO_ROW for part in sheet.iterchildren("*")
    )
    dropped = {edit.span[0] for edit in edits if edit.text is None}
    texts = {edit.span: edit.text for edit in edits if edit.text is not None}
    number = gone = 0
    for rows in sheet.iterchildren("{*}sheetData"):
        for row in list(rows.iterchildren("{*}row")):
            number = int(row.get("r") or number + 1)
            row.set("r", str(number - gone))
            if number in dropped:
                rows.remove(row)
                gone += closes_up
                continue
            column = 0
            for cell in row.iterchildren("{*}c"):
                letters = cell.get("r", "").rstrip("0123456789")
                column = column_index_from_string(letters) if letters else column + 1
                cell.set("r", f"{get_column_letter(column)}{number - gone}")
                if (number, column) in texts:
                    _write(cell, texts[number, column])
    for dimension in sheet.findall("{*}dimension") if gone else ():
        corner = dimension.get("ref", "").rstrip("0123456789")
        dimension.set("ref", f"{corner}{number - gone}" if ":" in corner else "A1")


def _write(cell: etree._Element, text: str) -> None:
    """As an inline string, which no spreadsheet reads as a number or a formula."""
    namespace = etree.QName(cell).namespace
    del cell[:]
    cell.set("t", "inlineStr")
    etree.SubElement(etree.SubElement(cell, f"{{{namespace}}}is"), f"{{{namespace}}}t").text = text
