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


def decide(findings: list[Finding]) -> tuple[bool, bool]:
    """Whether the clue is hidden, and whether that is doubtful: it is not if any one reason is sure."""
    if not findings:
        return False, False
    doubts = [finding.doubtful for finding in findings if finding.reason]
    return bool(doubts), all(doubts)


def rule(text: str, clue: Reading, findings: list[Finding], matches: list[int]) -> ClueRuling:
    read_as = clue.read_as
    if not findings:
        subject = f"{clue.text} is read as {read_as}, which" if read_as else clue.text
        return ClueRuling(
            text, False, None, matches, read_as, False, f"{subject} breaks no rule, so it stays."
        )
    hidden, doubtful = decide(findings)
    first, *others = sorted(findings, key=_weight) if findings[1:] else findings
    sentence = first.sentence
    if first.doubtful and not doubtful:
        sentence += f". In any case, {next(other for other in others if not other.doubtful).sentence}"
    return ClueRuling(text, hidden, first.reason, matches, read_as, doubtful, explain(sentence, doubtful))


def _weight(finding: Finding) -> tuple[int, bool, str]:
    # The sentence breaks a tie, so that the order of the clues changes no explanation.
    return _PRECEDENCE[finding.reason], finding.doubtful, finding.sentence
