"""clueref compare, check, guess and word."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from dataclasses import asdict
from typing import Any

from cluelex import Description, Relation, describe, tidy
from clueref.referee import (
    Comparison,
    Game,
    GuessRuling,
    HouseRules,
    RoundRuling,
    accept_text,
    check,
    compare,
    guess,
)


def add_commands(add_parser: Callable[..., ArgumentParser]) -> None:
    compare_parser = _command(
        add_parser, "compare", "say how two clues are related", _compare, _comparison_lines
    )
    compare_parser.add_argument("a", help="a clue, or the target")
    compare_parser.add_argument("b", help="another clue")

    check_parser = _command(
        add_parser, "check", "say which clues of a round are hidden", _check, _round_lines
    )
    check_parser.add_argument("clues", nargs="+", metavar="CLUE")
    check_parser.add_argument("--target")
    check_parser.add_argument(
        "--earlier-clue", action="append", default=[], metavar="CLUE", help="may not be repeated"
    )
    check_parser.add_argument("--round", type=int, default=1, help="Déjà Clue's round (default: %(default)s)")

    guess_parser = _command(add_parser, "guess", "say whether a guess is right", _guess, _guess_lines)
    guess_parser.add_argument("guess")
    guess_parser.add_argument("--target", required=True)

    for parser in (compare_parser, check_parser, guess_parser):
        _add_table_options(parser)

    word = _command(add_parser, "word", "show what the lexicon knows of a text", _word, _word_lines)
    word.add_argument("text")


def _command(
    add_parser: Callable[..., ArgumentParser],
    name: str,
    summary: str,
    ask: Callable[[Namespace], Any],
    lines: Callable[[Any], Iterator[str]],
) -> ArgumentParser:
    def run(arguments: Namespace) -> int:
        answer = ask(arguments)
        print(json.dumps(asdict(answer)) if arguments.json else "\n".join(lines(answer)))
        return 0

    parser = add_parser(name, help=summary, description=f"{summary.capitalize()}.")
    parser.add_argument("--json", action="store_true", help="print what the HTTP service would answer")
    parser.set_defaults(run=run)
    return parser


def _add_table_options(parser: ArgumentParser) -> None:
    parser.add_argument("--game", choices=[game.value for game in Game], default=Game.JUST_ONE)
    rules = parser.add_argument_group("house rules")
    rules.add_argument("--homophones-cancel", action="store_true", help="two clues that sound alike cancel")
    rules.add_argument("--allow-compounds", action="store_true", help="a compound of the target is valid")
    rules.add_argument(
        "--known-word", action="append", default=[], metavar="WORD", help="a word of the table's own"
    )
    rules.add_argument(
        "--accept-guess",
        default=",".join(HouseRules().accept_guess),
        metavar="RELATIONS",
        help="the relations that make a guess right (default: %(default)s)",
    )


def _terms(arguments: Namespace) -> dict[str, Any]:
    accepted = [relation.strip() for relation in arguments.accept_guess.split(",")]
    rules = HouseRules(
        arguments.homophones_cancel, arguments.allow_compounds, tuple(accepted), arguments.known_word
    )
    return {"game": arguments.game, "house_rules": rules}


def _compare(arguments: Namespace) -> Comparison:
    return compare(arguments.a, arguments.b, **_terms(arguments))


def _check(arguments: Namespace) -> RoundRuling:
    earlier = arguments.earlier_clue
    return check(
        arguments.target, arguments.clues, earlier_clues=earlier, round=arguments.round, **_terms(arguments)
    )


def _guess(arguments: Namespace) -> GuessRuling:
    return guess(arguments.target, arguments.guess, **_terms(arguments))


def _word(arguments: Namespace) -> Description:
    return describe(accept_text(arguments.text, "text"))


def _comparison_lines(comparison: Comparison) -> Iterator[str]:
    relation = "no relation" if comparison.relation == Relation.NONE else comparison.relation
    yield f"{relation}: {comparison.explanation}"
    yield f"as two clues:       {_decision(comparison.duplicate, comparison.doubtful)}"
    yield f"as target and clue: {_decision(comparison.invalid_clue, comparison.invalid_clue_doubtful)}"


def _round_lines(ruling: RoundRuling) -> Iterator[str]:
    # Tidying drops the control characters that a terminal would obey.
    rows = [
        (_decision(clue.hidden, clue.doubtful), tidy(clue.text), clue.explanation) for clue in ruling.clues
    ]
    widths = [max(len(row[column]) for row in rows) for column in (0, 1)]
    for decision, text, explanation in rows:
        yield f"{decision:{widths[0]}}  {text:{widths[1]}}  {explanation}"
    yield f"\nThe guesser sees: {', '.join(map(tidy, ruling.surviving)) or 'nothing'}"


def _guess_lines(ruling: GuessRuling) -> Iterator[str]:
    yield f"{ruling.verdict}: {ruling.explanation}"


def _word_lines(description: Description) -> Iterator[str]:
    for name, value in asdict(description).items():
        if value:
            yield f"{name.replace('_', ' ') + ':':13}{', '.join(value) if isinstance(value, list) else value}"


def _decision(hidden: bool, doubtful: bool) -> str:
    return ("hide" if hidden else "keep") + (" (doubtful)" if doubtful else "")
