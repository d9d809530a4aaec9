"""clueref lint: reads the files, fixes them if asked, and reports."""

import os
import shutil
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TextIO

from clueref.cli.progress import progress_bar
from clueref.decks import DeckFile, Options, fix, lint
from clueref.decks.collector import collector_paused
from clueref.decks.config import find_config, read_config
from clueref.decks.limits import MAX_BYTES
from clueref.decks.output import counted, printable, render
from clueref.errors import MalformedError

STANDARD_INPUT = "<stdin>"


@collector_paused()
def run(arguments: Namespace) -> int:
    options = _options(arguments)
    paths: dict[str, str] = {}
    for path in arguments.files:  # The same file twice is one deck.
        paths.setdefault(path if path == "-" else os.path.realpath(path), path)
    files = [_open(path) for path in paths.values()]
    out = sys.stdout
    if arguments.diff:
        _show_changes(files, options)
        out = sys.stderr
    elif arguments.fix:
        files = _fix(files, options)
        out = sys.stderr if "-" in paths else out
    with progress_bar(sum(len(file.data) for file in files)) as progress:
        report = lint(*files, progress=progress, **options)
    _write(out, render(report, arguments.format))
    return 1 if report.errors else 0


def _options(arguments: Namespace) -> Options:
    """The command line adds to the file's `ignore` and `allow`, and replaces the rest."""
    kept = read_config(Path(arguments.config)) if arguments.config else find_config(Path.cwd())
    return Options(
        game=arguments.game or kept.get("game"),
        column=arguments.column or kept.get("column"),
        sheet=arguments.sheet or kept.get("sheet"),
        select=arguments.select or kept.get("select"),
        ignore=[*(kept.get("ignore") or ()), *(arguments.ignore or ())],
        allow=[*(kept.get("allow") or ()), *(arguments.allow or ())],
    )


def _open(path: str) -> DeckFile:
    if path == "-":
        return DeckFile(STANDARD_INPUT, sys.stdin.buffer.read(MAX_BYTES + 1))
    return DeckFile.open(path)


def _show_changes(files: list[DeckFile], options: Options) -> None:
    from clueref.decks.diff import diff

    for file in files:
        fixed, changes = fix(file, **options)
        if changes:
            _write(sys.stdout, "".join(diff(file, fixed)))


def _fix(files: list[DeckFile], options: Options) -> list[DeckFile]:
    # All are worked out first, so that a file that cannot be read stops the run before any is written.
    results = [fix(file, **options) for file in files]
    for file, changes in results:
        if file.name == STANDARD_INPUT:
            sys.stdout.buffer.write(file.data)
        elif changes:
            _save(file)
        if changes:
            _write(sys.stderr, printable(f"Fixed {counted(changes, 'finding')} in {file.name}.") + "\n")
    return [file for file, _ in results]


def _save(file: DeckFile) -> None:
    """Writes a new file and renames it, so that a crash leaves the old deck or the new one, whole."""
    path = Path(file.name).resolve()
    if not (path.is_file() and os.access(path, os.W_OK)):
        raise MalformedError("unwritable-deck", f"{file.name}: It is read-only, so it was not fixed.")
    try:
        with TemporaryDirectory(dir=path.parent, prefix=".clueref-") as folder:
            draft = Path(folder, path.name)
            with draft.open("wb") as stream:
                stream.write(file.data)
                stream.flush()
                os.fsync(stream.fileno())
            shutil.copymode(path, draft)
            draft.replace(path)
    except OSError as error:
        raise MalformedError("unwritable-deck", f"{file.name}: {error.strerror}.") from error


def _write(stream: TextIO, text: str) -> None:
    """Cards can be in any script, whatever the terminal's encoding, and a reader such as head may leave."""
    with suppress(BrokenPipeError):
        stream.buffer.write(text.encode(stream.encoding, "backslashreplace"))
        stream.buffer.flush()
