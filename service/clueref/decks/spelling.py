"""From what was written to the answer that it stands for."""

import re

# Joiners are left alone: emoji and several scripts need them.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
# A minus sign makes a number (-40), and an asterisk is a bullet only with a space after it (*NSYNC).
BULLET = r"(?:[-*+–—]\s+(?:\[[ xX]\]\s+)?|[-–—](?![-\d\s])|[•◦▪‣·●]\s*)(?=\S)"
_BULLET = re.compile(BULLET)


def respace(written: str) -> str:
    """The text with single, plain spaces between its words and none around them."""
    return " ".join((written if written.isascii() else _INVISIBLE.sub("", written)).split())


def answer_in(written: str) -> str:
    text = respace(written)
    bullet = None if text[:1].isalnum() else _BULLET.match(text)
    return text[bullet.end() :] if bullet else text
