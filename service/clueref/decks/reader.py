"""The one reader of decks, for the linter, the games and saved decks."""

import re
from pathlib import Path, PurePath

from clueref.decks import limits
from clueref.decks.deck import Answer, Cell, Deck, DeckFile, Format, Skipped
from clueref.decks.formats import delimited, json_text
from clueref.decks.formats.encoding import decode
from clueref.decks.formats.text import read_lines
from clueref.decks.formats.tree import TreeBuilder
from clueref.decks.layouts.columns import is_named
from clueref.decks.layouts.lists import one_a_line
from clueref.decks.layouts.sheets import read_workbook
from clueref.decks.layouts.tables import read_table
from clueref.decks.layouts.trees import read_tree
from clueref.errors import FieldError, RefusedError, TooLargeError
from clueref.referee.limits import accept_text

WHOLE_LINE = "line"
WORKBOOK_START = b"PK\x03\x04"
_SUFFIXES = {
    Format.CSV: (".csv", ".tsv", ".tab"),
    Format.JSON: (".json", ".jsonl", ".ndjson"),
    Format.YAML: (".yaml", ".yml"),
}
_LOOKS_LIKE_JSON = re.compile(r'\s*(?:\[\s*(?:["\[\]{]|-?\d+\s*,)|\{\s*["}])')
_LOOKS_LIKE_YAML = re.compile(r"(?:\s*#.*\n)*+\s*(?:---\s|- +[\[{-]|- +\w+: |\w+: |\w+:\s*\n\s*- )")


def read_deck(file: DeckFile | Path | str, *, column: str | None = None, sheet: str | None = None) -> Deck:
    """The deck in a file. `column` and `sheet` say where its answers are, for when that is not plain."""
    name, data = file if isinstance(file, DeckFile) else DeckFile.open(file)
    try:
        if len(data) > limits.MAX_BYTES:
            raise TooLargeError("too-large", f"It is larger than {limits.MAX_BYTES >> 20} MB.")
        format, deck = _read(PurePath(name).suffix.lower(), data, column, sheet)
        deck.name, deck.format = name, format
        return _checked(deck)
    except RefusedError as refusal:
        raise type(refusal)(refusal.code, f"{name}: {refusal}") from refusal


def read_cards(value: object) -> list[tuple[str, ...]]:
    """The cards in a list of words, or of lists of words. Refuses a word that no game could use."""
    deck = deck_of(value)
    for cell in [*(skipped.cell for skipped in deck.skipped), *(answer.cell for answer in deck.answers)]:
        accept_text(cell.text, f"cards[{cell.line - 1}]")
    return deck.cards


def deck_of(value: object, name: str = "cards") -> Deck:
    """The same list as a deck, in which a line is a card's number and a column a word's place on it."""
    if not isinstance(value, list | tuple):
        raise FieldError("malformed", "cards", "must be a list of words, or of lists of words.")
    answers = []
    for line, card in enumerate(value, 1):
        is_list = isinstance(card, list | tuple)
        for column, word in enumerate((card or [""]) if is_list else [card], 1):
            if isinstance(word, bool) or not isinstance(word, str | int):
                raise FieldError("malformed", f"cards[{line - 1}]", "must be a word or a list of words.")
            answers.append(Answer.of(Cell(str(word), line, column), line if is_list else None))
        if len(answers) > limits.MAX_CARDS:
            raise limits.too_many_cards()
    return _checked(Deck(answers, "a list", name=name))


def _read(suffix: str, data: bytes, column: str | None, sheet: str | None) -> tuple[Format, Deck]:
    # openpyxl and YAML are slow to import, and a server that deals games needs neither.
    if data.startswith(WORKBOOK_START) or suffix in (".xlsx", ".xlsm"):
        from clueref.decks.formats.workbook import read_sheets

        return Format.XLSX, read_workbook(read_sheets(data), column, sheet)
    text, _ = decode(data)
    format = _format_of(suffix, text)
    tree = TreeBuilder(has_column=column is not None)
    if format is Format.JSON:
        return format, read_tree(json_text.read_json(text, tree), text, column)
    if format is Format.YAML:
        from clueref.decks.formats.yaml_text import read_yaml

        return format, read_tree(read_yaml(text, tree), text, column)
    in_table = format is Format.CSV
    separator = None if column == WHOLE_LINE else delimited.separator_of(text, in_table=in_table)
    if separator or in_table:
        rows = delimited.read_rows(text, separator, in_table=in_table)
        is_list = not in_table and separator != "\t"  # Tabs come from a spreadsheet.
        return Format.CSV, read_table(rows, None if column == WHOLE_LINE else column, is_list=is_list)
    rows, skipped = read_lines(text)
    if column and rows and column != WHOLE_LINE and is_named(rows[0].cells[0].text, column):
        return format, read_table(rows, column)  # A table of one column has no separator to show for it.
    deck = one_a_line(rows)
    deck.skipped += skipped
    return format, deck


def _format_of(suffix: str, text: str) -> Format:
    for format, suffixes in _SUFFIXES.items():
        if suffix in suffixes:
            return format
    if _LOOKS_LIKE_JSON.match(text):
        return Format.JSON
    # Only a file with no suffix, such as standard input, is guessed to be YAML: "Fruit:" may head a list.
    return Format.YAML if not suffix and _LOOKS_LIKE_YAML.match(text) else Format.TEXT


def _checked(deck: Deck) -> Deck:
    if len(deck.answers) > limits.MAX_CARDS:
        raise limits.too_many_cards()
    for text, _, cell, *_ in deck.answers:
        if not text:
            deck.skipped.append(Skipped(cell, "This card is blank."))
        elif not text.isascii() and text != text.encode(errors="ignore").decode():
            raise limits.unreadable(f"Line {cell.line} holds half of a character (a lone surrogate).")
    deck.answers = [answer for answer in deck.answers if answer.text]
    return deck
