"""A report as text, as JSON, or as annotations for GitHub Actions."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from clueref.decks.checks.size import NEEDS
from clueref.decks.codes import Severity
from clueref.decks.collector import collector_paused
from clueref.decks.deck import DeckFile
from clueref.decks.linter import lint
from clueref.decks.options import Options
from clueref.decks.report import Finding, Report

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.NOTE: "notice"}


@collector_paused()
def render(report: Report, format: str) -> str:
    if format == "json":
        return json.dumps(report, default=_fields) + "\n"
    line_of = _annotation if format == "github" else _line
    lines = [*map(line_of, report.findings), *_summary(report)]
    return "".join(f"{printable(line)}\n" for line in lines)


def lint_to_bytes(files: list[DeckFile], options: Options, format: str) -> bytes:
    """For a worker process: bytes cost its server nothing to receive, where 100,000 findings would."""
    return render(lint(*files, **options), format).encode(errors="replace")


def printable(line: str) -> str:
    """A card or a file's name cannot move a terminal's cursor, or start a line of its own."""
    return _CONTROLS.sub(lambda mark: ascii(mark[0])[1:-1], line)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + "s" * (count != 1)


def _fields(value: Any) -> dict[str, Any]:
    return {name: getattr(value, name) for name in value.__dataclass_fields__}


def _line(finding: Finding) -> str:
    place = f"{finding.sheet}!{finding.cell}" if finding.sheet else f"{finding.line}:{finding.column}"
    fixable = " [fixable]" if finding.fix else ""
    return f"{finding.file}:{place}: {finding.severity} {finding.code}: {finding.message}{fixable}"


def _annotation(finding: Finding) -> str:
    file = _escaped(finding.file).replace(":", "%3A").replace(",", "%2C")
    cell = f"{finding.sheet}!{finding.cell}: " if finding.sheet else ""
    properties = f"file={file},line={finding.line},col={finding.column},title={finding.code}"
    return f"::{_LEVELS[finding.severity]} {properties}::{_escaped(cell + finding.message)}"


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _summary(report: Report) -> Iterator[str]:
    for deck in report.decks:
        yield f"Read {deck.file}: {counted(deck.cards, 'card')} ({deck.layout})."
    severities = Counter(finding.severity for finding in report.findings)
    found = ", ".join(
        counted(severities[severity], severity) for severity in Severity if severities[severity]
    )
    if fixable := sum(finding.fix is not None for finding in report.findings):
        found += f" ({fixable:,} fixable with --fix)"
    games = ", ".join(NEEDS[game][0] for game in report.enough_for) or "no game"
    cards = f"{counted(report.cards, 'card')}, {report.unique:,} unique"
    yield f"{cards}, enough for {games}: {found or 'nothing found'}."
