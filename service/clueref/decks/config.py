"""Options kept in a file: [lint] in clueref.toml, or [tool.clueref.lint] in pyproject.toml."""

import tomllib
from pathlib import Path
from typing import Any, cast

from clueref.decks.deck import DeckFile
from clueref.decks.formats.encoding import decode
from clueref.decks.options import LintSettings, Options
from clueref.errors import MalformedError, RefusedError

LISTS = ("select", "ignore", "allow")


def find_config(folder: Path) -> Options:
    """The options of the nearest file that has any, in this folder or one above it."""
    for parent in (folder, *folder.parents):
        for path in (parent / "clueref.toml", parent / "pyproject.toml"):
            if path.is_file() and (options := read_config(path)):
                return options
    return {}


def read_config(path: Path) -> Options:
    data = DeckFile.open(path).data
    try:
        document = tomllib.loads(decode(data)[0])
        if path.name == "pyproject.toml" or ("tool" in document and "lint" not in document):
            document = _table(_table(document, "tool"), "clueref")
        return _checked(_table(document, "lint") if "lint" in document else document)
    except (tomllib.TOMLDecodeError, RefusedError) as error:
        raise MalformedError("bad-config", f"{path}: {error}") from error


def _table(within: dict[str, Any], name: str) -> dict[str, Any]:
    if not isinstance(table := within.get(name, {}), dict):
        raise MalformedError("malformed", f"{name} must be a table.")
    return table


def _checked(table: dict[str, Any]) -> Options:
    for name, value in table.items():
        texts = value if name in LISTS and isinstance(value, list) else [value]
        if not all(isinstance(text, str) for text in texts):
            expected = "a list of texts in quotes" if name in LISTS else "a text in quotes"
            raise MalformedError("malformed", f"{name} must be {expected}.")
    LintSettings(**table)
    return cast(
        Options,
        {
            name: [value] if name in LISTS and isinstance(value, str) else value
            for name, value in table.items()
        },
    )
