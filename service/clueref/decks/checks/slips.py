"""Faults in how an answer was typed or saved, whatever its language."""

import re
from collections import Counter
from collections.abc import Iterator

from clueref.decks.checks.flag import WHOLE_DECK, Flag
from clueref.decks.codes import Code
from clueref.decks.deck import Answer, Deck, Edit, Format
from clueref.decks.formats.text import COMMENT, MARKER
from clueref.decks.spelling import respace
from clueref.referee.limits import MAX_CLUE_LENGTH

# A replacement or control character, or UTF-8 (cafÃ©) or another script (ëîæêà) read as Windows-1252.
_GARBLED = re.compile("[\ufffd\x00-\x1f\x7f-\x9f]|[ÃÂ][\xa1-\xbf]|â€|[À-ÿ]{4}")
_SHEET_ERROR = re.compile(r"#(?:NAME\?|REF!|VALUE!|DIV/0!|N/A|ERROR!)")
_FORMULA = ("=", "+", "-", "@")


def stray_spaces(deck: Deck) -> Iterator[Flag]:
    indents = Counter(_indent(answer.cell.text) for answer in deck.answers)
    # A list that is indented throughout is laid out so on purpose.
    margin = next((indent for indent, count in indents.items() if count == len(deck.answers) > 1), "")
    margin = margin if deck.format is Format.TEXT else ""
    for answer in deck.answers:
        written, span = answer.cell.text, answer.cell.span
        if written != answer.text and written != (mended := margin + respace(written)):
            is_safe = _keeps_meaning(written, mended, deck.format)
            edit = Edit(span, answer.cell.sheet, mended) if span and is_safe else None
            yield Flag(Code.STRAY_SPACE, answer, f'"{answer.text}" has {_stray(written)}.', edit=edit)


def damage(deck: Deck) -> Iterator[Flag]:
    if not deck.answers:
        yield Flag(Code.EMPTY_DECK, WHOLE_DECK, "There are no cards in it.")
    for cell, why in deck.skipped:
        yield Flag(Code.SKIPPED, Answer.of(cell), why)
    for answer in deck.answers:
        if len(answer.text) > MAX_CLUE_LENGTH:
            message = f"This answer has {len(answer.text)} characters, and a game takes {MAX_CLUE_LENGTH}."
            yield Flag(Code.TOO_LONG, answer, message)
        elif why_garbled := garbled(answer):
            yield Flag(Code.GARBLED, answer, f'"{answer.text}" {why_garbled}.')


def garbled(answer: Answer) -> str | None:
    if retyped := answer.cell.retyped or (_SHEET_ERROR.fullmatch(answer.text) and "an error"):
        return f"is what the spreadsheet took for {retyped}. Format the cell as text and type it again"
    if _GARBLED.search(answer.text):
        return "has a character that was damaged when the file was saved or converted"
    return None


def _indent(written: str) -> str:
    return written[: len(written) - len(written.lstrip(" \t"))]


def _stray(written: str) -> str:
    if "\n" in written.strip():
        return "a line break in it"
    if odd := next((mark for mark in written if mark != " " and not respace(mark)), None):
        return "a tab" if odd == "\t" else f"an invisible character (U+{ord(odd):04X})"
    if written.endswith(" "):
        return "a space after it"
    return "a space before it" if written.startswith(" ") else "a double space"


def _keeps_meaning(written: str, mended: str, format: Format) -> bool:
    if "\n" in written.strip():  # It may be two cards.
        return False
    if mended[0] == written[0] or format in (Format.JSON, Format.YAML):
        return True
    # What came first kept this from being a formula to a spreadsheet, or a comment or a quotation to us.
    is_marked = COMMENT.match(mended) or (MARKER.match(mended) and format is Format.TEXT) or mended[0] == '"'
    return not (mended.startswith(_FORMULA) or is_marked)
