"""What to look for, and what to keep quiet about."""

from collections.abc import Iterable
from typing import TypedDict, Unpack

from cluelex import fold
from clueref.decks.codes import Code, Severity
from clueref.errors import MalformedError
from clueref.referee import Game
from clueref.referee.limits import accept_choice


class Options(TypedDict, total=False):
    game: Game | str | None
    column: str | None
    sheet: str | None
    select: Iterable[str] | None  # Codes or severities, singly or with commas between them.
    ignore: Iterable[str] | None
    allow: Iterable[str] | None  # A word, or "code:word" to silence only that code for it.


class LintSettings:
    """The options, checked."""

    def __init__(self, **options: Unpack[Options]) -> None:
        if unknown := sorted(options.keys() - Options.__optional_keys__):
            raise MalformedError("malformed", f'There is no option "{unknown[0]}".')
        self.game = accept_choice(game, "game", Game) if (game := options.get("game")) else None
        self.column = options.get("column") or None
        self.sheet = options.get("sheet") or None
        selected = _names(options.get("select"))
        self.codes = (_codes(selected) or set(Code)) - _codes(_names(options.get("ignore")))
        self.named = {code for code in Code if code in selected}
        self._allowed: set[tuple[Code | None, str]] = set()
        for entry in _several(options.get("allow")):
            code, _, word = entry.partition(":")
            self._allowed.add((Code(code), fold(word)) if word and code in set(Code) else (None, fold(entry)))

    def reports(self, code: Code, key: str) -> bool:
        """`key` is a folded answer."""
        return code in self.codes and not (self._allowed and self._allowed & {(None, key), (code, key)})


def _several(entries: Iterable[str] | None) -> Iterable[str]:
    return [entries] if isinstance(entries, str) else entries or ()


def _names(entries: Iterable[str] | None) -> list[str]:
    return ",".join(_several(entries)).lower().replace(",", " ").split()


def _codes(names: list[str]) -> set[Code]:
    codes = set()
    for name in names:
        named = {code for code in Code if name in (code, code.severity)}
        if not named:
            known = ", ".join([*Code, *Severity])
            raise MalformedError("unknown-code", f'There is no code "{name[:40]}". Choose from {known}.')
        codes |= named
    return codes
