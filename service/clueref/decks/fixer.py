"""Makes the safe changes, and leaves every other byte of the file as it was."""

import codecs
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, Unpack

from clueref.decks.checks.copies import duplicates, firsts_of
from clueref.decks.checks.slips import stray_spaces
from clueref.decks.collector import collector_paused
from clueref.decks.deck import Deck, DeckFile, Edit, Format
from clueref.decks.formats import delimited, json_text
from clueref.decks.formats.encoding import decode
from clueref.decks.options import LintSettings, Options
from clueref.decks.reader import read_deck
from clueref.errors import MalformedError


class Fixed(NamedTuple):
    file: DeckFile
    changes: int


@collector_paused()
def fix(file: DeckFile | Path | str, **options: Unpack[Options]) -> Fixed:
    """The file without its stray spaces and its droppable duplicates. Nothing is written."""
    settings = LintSettings(**options)
    file = file if isinstance(file, DeckFile) else DeckFile.open(file)
    deck = read_deck(file, column=settings.column, sheet=settings.sheet)
    keys, changes = {answer.key for answer in deck.answers}, 0
    # Edits that overlap wait for the next pass. Reading the result back also proves that no card was lost.
    while edits := _edits(deck, settings):
        data, made = _apply(file.data, deck.format, edits)
        file, changes = DeckFile(file.name, data), changes + made
        deck = read_deck(file, column=settings.column, sheet=settings.sheet)
        if {answer.key for answer in deck.answers} != keys:
            detail = (
                "Once fixed it would be read differently, so it was left. Say how to read it with --column."
            )
            raise MalformedError("unsafe-fix", f"{file.name}: {detail}")
    return Fixed(file, changes)


def _edits(deck: Deck, settings: LintSettings) -> list[Edit]:
    flags = [*duplicates(deck, firsts_of(deck)), *stray_spaces(deck)]
    return [flag.edit for flag in flags if flag.edit and settings.reports(flag.code, flag.answer.key)]


def _apply(data: bytes, format: Format, edits: Sequence[Edit]) -> tuple[bytes, int]:
    if format is Format.XLSX:
        from clueref.decks.formats.workbook_edits import edit_workbook

        return edit_workbook(data, edits), len(edits)
    text, encoding = decode(data)
    write = _writer(format)
    pieces, at = [], 0
    for (start, end), _, new in sorted(edits, key=lambda edit: (edit.span[0], edit.text is not None)):
        if start >= at:
            pieces.append(text[at:start] + ("" if new is None else write(text[start:end], new)))
            at = end
    fixed = "".join(pieces) + text[at:]
    if data.startswith(codecs.BOM_UTF16_BE):  # Python's utf-16 writes the machine's own byte order.
        fixed, encoding = "\ufeff" + fixed, "utf-16-be"
    return fixed.encode(encoding), len(pieces)


def _writer(format: Format) -> Callable[[str, str], str]:
    if format is Format.YAML:
        from clueref.decks.formats.yaml_text import write_scalar

        return write_scalar
    writers = {Format.JSON: json_text.write_string, Format.CSV: delimited.write_field}
    return writers.get(format, lambda _, text: text)
