"""Keeps a dictionary-sized deck from drowning in notes."""

from collections import Counter
from collections.abc import Iterator

from clueref.decks.checks.flag import WHOLE_DECK, Flag
from clueref.decks.codes import Code, Severity
from clueref.decks.options import LintSettings

MOST_NOTES = 500


class Quota:
    """Errors, warnings and the codes that were selected by name have no limit."""

    def __init__(self, settings: LintSettings) -> None:
        self._codes = settings.codes
        self._limited = {code for code in settings.codes - settings.named if code.severity is Severity.NOTE}
        self._counts: Counter[Code] = Counter()

    def takes(self, code: Code) -> bool:
        if code not in self._limited:
            return code in self._codes
        self._counts[code] += 1
        return self._counts[code] <= MOST_NOTES

    def left_out(self) -> Iterator[Flag]:
        for code, count in self._counts.items():
            if count > MOST_NOTES:
                yield Flag(
                    code, WHOLE_DECK, f"Only {MOST_NOTES} of these are shown. --select {code} shows all."
                )
