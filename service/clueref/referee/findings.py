"""What is found for or against one clue, and how that adds up to a ruling."""

from typing import NamedTuple

from cluelex import Reading
from clueref.referee.rulings import ClueRuling, Reason

_PRECEDENCE = {reason: rank for rank, reason in enumerate((*Reason, None))}
_DOUBT = " A fair table might differ."


class Finding(NamedTuple):
    """A reason to hide the clue or, with no reason, a doubt about keeping it."""

    reason: Reason | None
    doubtful: bool
    sentence: str


def explain(sentence: str, doubtful: bool) -> str:
    return f"{sentence}.{_DOUBT}" if doubtful else f"{sentence}."


def rule(text: str, clue: Reading, findings: list[Finding], matches: list[int]) -> ClueRuling:
    """A clue is hidden for the first reason found, and surely so if any one reason is sure."""
    if not findings:
        subject = f"{clue.text} is read as {clue.read_as}, which" if clue.misspelt else clue.text
        return ClueRuling(
            text, False, None, matches, clue.read_as, False, f"{subject} breaks no rule, so it stays."
        )
    first = min(findings, key=_weight)
    sure = min((each for each in findings if each.reason and not each.doubtful), key=_weight, default=None)
    sentence = first.sentence if sure in (None, first) else f"{first.sentence}. In any case, {sure.sentence}"
    doubtful = sure is None
    return ClueRuling(
        text,
        first.reason is not None,
        first.reason,
        matches,
        clue.read_as,
        doubtful,
        explain(sentence, doubtful),
    )


def _weight(finding: Finding) -> tuple[int, bool, str]:
    # The sentence breaks a tie, so that the order of the clues changes no explanation.
    return _PRECEDENCE[finding.reason], finding.doubtful, finding.sentence
