"""The apostrophe that keeps a spreadsheet from running a word of a CSV file as a formula."""

import re

# Where the list separator is a semicolon, a spreadsheet starts a cell after each, heedless of our quotes.
_CELL_START = "((?:^|;) *+)"
# A word's own apostrophe gets one too, or reading would take it for an escape.
_FORMULA = r"""(?=['" ]*+[-=+@])"""
_BARE = re.compile(_CELL_START + _FORMULA)
_ESCAPED = re.compile(f"{_CELL_START}'{_FORMULA}")


def escape(text: str) -> str:
    return _BARE.sub(r"\1'", text)


def unescape(text: str) -> str:
    return _ESCAPED.sub(r"\1", text) if "'" in text else text
