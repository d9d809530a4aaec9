"""Runs the checks over a selection of decks."""

from collections.abc import Iterator
from pathlib import Path
from typing import Unpack

from clueref.decks.checks import size, slips
from clueref.decks.checks.copies import Firsts, Selection, duplicates, firsts_of
from clueref.decks.checks.flag import Flag, cell_name
from clueref.decks.checks.words import Progress, check_words
from clueref.decks.codes import Code
from clueref.decks.collector import collector_paused
from clueref.decks.deck import Answer, Deck, DeckFile
from clueref.decks.options import LintSettings, Options
from clueref.decks.reader import read_deck
from clueref.decks.report import DeckRead, Finding, Fix, Place, Report
from clueref.referee import Game

_REMOVE = Fix("remove")


@collector_paused()
def lint(
    *files: Deck | DeckFile | Path | str, progress: Progress | None = None, **options: Unpack[Options]
) -> Report:
    """Lints decks together, as the selection for one game. A str is a path; `deck_of` takes a list of words.

    `progress` is called now and then with a deck's name, how many of its words are done, and how many it has.
    """
    settings = LintSettings(**options)
    decks = [
        file if isinstance(file, Deck) else read_deck(file, column=settings.column, sheet=settings.sheet)
        for file in files
    ]
    selection = Selection()
    summaries, findings = [], []
    for deck in decks:
        firsts = firsts_of(deck)
        flags = [*_check(deck, firsts, settings, progress), *selection.add(deck.name, firsts)]
        findings += _findings(deck, flags, settings)
        summaries.append(DeckRead(deck.name, deck.format, deck.layout, len(deck.answers), len(firsts)))
    counts = size.playable(decks, len(selection))
    if settings.game and decks:
        findings += _findings(decks[0], [*size.too_few_cards(settings.game, counts[settings.game])], settings)
    enough_for = [game for game, (_, needed, _) in size.NEEDS.items() if counts[game] >= needed]
    return Report(sum(len(deck.answers) for deck in decks), len(selection), enough_for, summaries, findings)


def _check(deck: Deck, firsts: Firsts, settings: LintSettings, progress: Progress | None) -> Iterator[Flag]:
    yield from duplicates(deck, firsts)
    if settings.game is Game.JUST_ONE:
        yield from size.card_sizes(deck)
    yield from slips.stray_spaces(deck)
    yield from slips.damage(deck)
    yield from check_words(deck, firsts, settings, progress)


def _findings(deck: Deck, flags: list[Flag], settings: LintSettings) -> list[Finding]:
    sheets = {
        sheet: at for at, sheet in enumerate(dict.fromkeys(answer.cell.sheet for answer in deck.answers))
    }
    flags.sort(key=lambda flag: (sheets.get((cell := flag.answer.cell).sheet, 0), cell.line, cell.column))
    return [_finding(deck.name, flag) for flag in flags if _is_reported(flag, settings)]


def _is_reported(flag: Flag, settings: LintSettings) -> bool:
    """A finding about two cards is silenced by allowing either."""
    if flag.related and not settings.reports(flag.code, flag.related.key):
        return False
    return settings.reports(flag.code, flag.answer.key)


def _finding(file: str, flag: Flag) -> Finding:
    code, answer, message, other, edit, other_file = flag
    related = other and Place(other_file or file, *_place(other), other.text)
    fix = edit and (_REMOVE if edit.text is None else Fix("replace", edit.text.strip()))
    text = answer.cell.text if code is Code.STRAY_SPACE else answer.text
    return Finding(file, *_place(answer), text, code, code.severity, message, related, fix)


def _place(answer: Answer) -> tuple[int, int, str | None, str | None]:
    cell = answer.cell
    return cell.line, cell.column, cell.sheet, cell_name(cell) if cell.sheet else None
