"""clueref lint: its arguments. The work is in lint_run, which is slow to import."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable


def add_commands(add_parser: Callable[..., ArgumentParser]) -> None:
    parser = add_parser(
        "lint",
        help="find duplicates and other faults in decks",
        description="Lint decks together, as the selection for one game.",
        epilog="Exits with 0 if there is no error, 1 if there is one, and 2 if it could not run.",
    )
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help="text, CSV, TSV, JSON, YAML or xlsx; - for standard input")
    add("--game", help="also require enough cards for just-one, wagering-words or deja-clue")
    add("--format", choices=("text", "json", "github"), default="text", help="default: %(default)s")
    add(
        "--column",
        metavar="NAME",
        help="the answers' column or key: a name, a number, all, line, keys or values",
    )
    add("--sheet", metavar="NAME", help="read only this sheet of a workbook")
    add("--select", action="append", metavar="CODES", help="report only these codes or severities")
    add("--ignore", action="append", metavar="CODES", help="do not report these codes or severities")
    add("--allow", action="append", metavar="[CODE:]WORD", help="report nothing, or not CODE, for this word")
    add("--config", metavar="FILE", help="default: the nearest clueref.toml or pyproject.toml")
    add("--fix", action="store_true", help="drop duplicates and stray spaces, where that is safe")
    add("--diff", action="store_true", help="show what --fix would change, and change nothing")
    parser.set_defaults(run=_lint)


def _lint(arguments: Namespace) -> int:
    from clueref.cli.lint_run import run

    return run(arguments)
