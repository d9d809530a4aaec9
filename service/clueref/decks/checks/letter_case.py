"""The few answers whose capitals differ from those of nearly all the rest."""

from collections import Counter
from collections.abc import Iterator

from cluelex import Kind
from clueref.decks.checks.flag import Flag
from clueref.decks.checks.relatives import Word
from clueref.decks.codes import Code

_USUAL_SHARE = 0.8
_LOWER, _UPPER, _CAPITAL = "in lower case", "in capitals", "capitalised"


def inconsistent_case(words: list[Word]) -> Iterator[Flag]:
    """Names and acronyms have capitals of their own, so only ordinary words count."""
    styled = [
        (answer, _style(answer.text))
        for answer, reading in words
        if reading.kind in (Kind.WORD, Kind.COMPOUND) and len(answer.text) > 2 and answer.text[0].isalpha()
    ]
    usual, count = next(iter(Counter(style for _, style in styled).most_common(1)), ("", 0))
    if count < _USUAL_SHARE * len(styled):
        return
    # Where capitals mark the names, Hamlet is meant as one, though hamlet is a word.
    marks_names = sum(reading.kind is Kind.NAME and answer.text[0].isupper() for answer, reading in words) > 2
    for answer, style in styled:
        if style != usual and not (marks_names and (usual, style) == (_LOWER, _CAPITAL)):
            yield Flag(
                Code.INCONSISTENT_CASE, answer, f'"{answer.text}" is {style}, and most cards are {usual}.'
            )


def _style(text: str) -> str:
    return _UPPER if text.isupper() else _CAPITAL if text[0].isupper() else _LOWER
