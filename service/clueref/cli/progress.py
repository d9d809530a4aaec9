"""A progress bar for long runs in a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# About 10,000 cards, which take half a second. A smaller deck is done before a bar could be read.
_LONG_RUN_BYTES = 100_000


@contextmanager
def progress_bar(size: int) -> Iterator[Callable[[str, int, int], None] | None]:
    if size < _LONG_RUN_BYTES or not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    name = TextColumn("{task.description}", markup=False)
    columns = (name, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Reading", total=None)
        yield lambda deck, done, total: bar.update(task, description=deck, completed=done, total=total)
