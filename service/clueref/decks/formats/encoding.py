"""Bytes to text."""

import chardet

from clueref.decks.limits import unreadable

# What editors and spreadsheets save English in. On a short list, a wider choice guesses wrong.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def decode(data: bytes) -> tuple[str, str]:
    """The text and its encoding."""
    encoding = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise unreadable("It holds binary data. A deck is text, CSV, TSV, JSON, YAML or xlsx.")
    try:
        return data.decode(encoding), encoding
    except UnicodeDecodeError as error:
        raise unreadable(f"Byte {error.start} is not text in {encoding}. Save it as UTF-8.") from error
