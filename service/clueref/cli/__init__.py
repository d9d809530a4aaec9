"""The clueref command. Each module adds its subcommands, and imports what is heavy only when one runs."""

import argparse
import os
import sys
import traceback
from collections.abc import Sequence

from clueref.cli import lint, referee, serve
from clueref.errors import RefusedError

COULD_NOT_RUN = 2


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="clueref", description="A referee for party word games.")
    commands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")
    for module in (referee, lint, serve):
        module.add_commands(commands.add_parser)
    words = sys.argv[1:] if argv is None else argv
    # Clues and files may stand on both sides of an option. argparse allows that only within a command, and
    # then loses a "--".
    if words and words[0] in commands.choices and "--" not in words:
        arguments = commands.choices[words[0]].parse_intermixed_args(words[1:])
    else:
        arguments = parser.parse_args(words)
    try:
        return int(arguments.run(arguments))
    except RefusedError as refusal:
        print(f"clueref: {refusal}", file=sys.stderr)
    except BrokenPipeError:  # The reader, such as head, has seen enough. This keeps the exit quiet too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception:  # Python would exit 1, which from lint means that the deck has errors.
        traceback.print_exc()
    return COULD_NOT_RUN
