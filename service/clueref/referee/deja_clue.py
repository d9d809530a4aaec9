"""Déjà Clue's own policy: say anything but the answer, and in round 2 say it in one word."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from cluelex import Reading, Relation, could_be_kin, kinship, meaningful_words, read_together, words_of
from cluelex.text import FUNCTION_WORDS, key_of
from clueref.errors import FieldError
from clueref.referee.findings import Finding, explain, rule
from clueref.referee.house_rules import HouseRules
from clueref.referee.policy import BANS, MATCHING, Policy
from clueref.referee.rulings import ClueRuling, Reason

# Words with a pause between them are not said as one: a car, pet hair.
_PAUSE = re.compile(r"[,;!?] |(?<=[a-z]{3})\. ")


def rule_on_clues(
    answer: str | None, clues: Sequence[str], texts: list[str], round: int, policy: Policy, rules: HouseRules
) -> list[ClueRuling]:
    if round > 2:
        raise FieldError(
            "malformed", "round", "must be 1 or 2: Déjà Clue's last round is mime, with no words to check."
        )
    forbidden = _Forbidden(answer, rules) if answer else None
    rulings = []
    for clue, text in zip(clues, texts, strict=True):
        findings = list(forbidden.found_in(text)) if forbidden else []
        if round == 1 and not findings:
            sentence = "The clue does not say the answer, so it stands"
            rulings.append(ClueRuling(clue, False, None, [], None, False, explain(sentence, doubtful=False)))
            continue
        (reading,) = read_together([text], rules.known_words)
        if round == 2 and (finding := policy.on_its_own(reading)):
            findings.append(finding)
        rulings.append(rule(clue, reading, findings, []))
    return rulings


class _Forbidden:
    """The answer, and each of its words that carries meaning."""

    def __init__(self, answer: str, rules: HouseRules) -> None:
        (self._whole,) = read_together([answer], rules.known_words)
        self._length = len(words_of(answer))
        spoken = meaningful_words(self._whole) if self._length > 1 else []
        self._readings = [self._whole, *read_together([word.spelling for word in spoken], rules.known_words)]
        self._rules = rules
        self._is_said_by = cache(self._judge)

    def found_in(self, text: str) -> Iterator[Finding]:
        """Up to the first that is sure, after which nothing could save the clue."""
        clauses = [words_of(clause) for clause in _PAUSE.split(text)]
        heard = [said for words in clauses for said in self._words_and_runs(words)]
        # Only the whole can be a slip for a term: ice creem.
        if sum(map(len, clauses)) <= self._length + 1:
            heard.append(text)
        for finding in filter(None, map(self._is_said_by, heard)):
            yield finding
            if not finding.doubtful:
                return

    def _words_and_runs(self, words: list[str]) -> Iterator[str]:
        """Only whole words count, but light house is Lighthouse said in two. To get her is not together."""
        forms = tuple(self._whole.marks)
        for start, word in enumerate(words):
            yield from dict.fromkeys((word, word.removesuffix("'s")))
            for end in range(start + 2, min(start + self._length + 1, len(words)) + 1):
                run = words[start:end]
                if key_of(run).startswith(forms) and (self._length > 1 or FUNCTION_WORDS.isdisjoint(run)):
                    yield " ".join(run)

    def _judge(self, said: str) -> Finding | None:
        if said != self._whole.text and not could_be_kin(said, self._readings):
            return None
        (spoken,) = read_together([said], self._rules.known_words, beside=self._readings)
        return next(filter(None, (self._finding(spoken, word) for word in self._readings)), None)

    def _finding(self, spoken: Reading, forbidden: Reading) -> Finding | None:
        is_whole = forbidden is self._whole
        link = kinship(forbidden, spoken)
        if link is None or link.relation not in MATCHING:
            return None
        what = "the answer" if is_whole else "a word of the answer"
        said = f"The clue says {spoken.text}"
        sentence = (
            f"{said}, which is {what}"
            if link.relation == Relation.SAME
            else f"{link.evidence}, so the clue says a form of {what}"
        )
        return Finding(
            BANS[link.relation][0] if is_whole else Reason.TARGET_COMPOUND, link.doubtful, sentence
        )
