"""Rules on a round of clues."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from cluelex import Reading, is_plain, kinship, link_to, read_together, signs
from clueref.errors import FieldError
from clueref.referee import deja_clue
from clueref.referee.findings import Finding, rule
from clueref.referee.house_rules import GivenHouseRules, HouseRules, accept_house_rules
from clueref.referee.limits import MAX_CLUE_LENGTH, MAX_DESCRIPTION_LENGTH, accept_text, accept_texts
from clueref.referee.policy import Game, Policy, cancels, policy_of
from clueref.referee.rulings import ClueRuling, Reason, RoundRuling
from clueref.referee.target import without_note


def check(
    target: str | None = None,
    clues: Sequence[str] = (),
    *,
    earlier_clues: Sequence[str] = (),
    round: int = 1,
    game: Game | str = Game.JUST_ONE,
    house_rules: GivenHouseRules = None,
) -> RoundRuling:
    """Which clues are hidden, and why.

    `earlier_clues` may not be repeated, as after a rescue reveal. `round` matters only to Déjà Clue.
    Raises MalformedError for input that is blank, of the wrong type or past a limit.
    """
    policy, rules = policy_of(game), accept_house_rules(house_rules)
    if type(round) is not int or round < 1:
        raise FieldError("malformed", "round", "must be a whole number from 1.")
    answer = None if target is None else without_note(accept_text(target, "target"))
    is_free_text = policy.spoken and round == 1
    texts = accept_texts(clues, "clues", limit=MAX_DESCRIPTION_LENGTH if is_free_text else MAX_CLUE_LENGTH)
    earlier = accept_texts(earlier_clues, "earlier_clues")
    if policy.spoken:
        rulings = deja_clue.rule_on_clues(answer, clues, texts, round, policy, rules)
    else:
        rulings = _compare_boards(answer, clues, texts, earlier, policy, rules)
    return RoundRuling(rulings, [ruling.text for ruling in rulings if not ruling.hidden])


def _compare_boards(
    answer: str | None,
    clues: Sequence[str],
    texts: list[str],
    earlier: list[str],
    policy: Policy,
    rules: HouseRules,
) -> list[ClueRuling]:
    readings = read_together([*texts, *earlier, answer] if answer else [*texts, *earlier], rules.known_words)
    target = readings.pop() if answer else None
    readings, repeated = readings[: len(texts)], readings[len(texts) :]
    clue_signs = list(map(signs, readings))
    # Nearly every clue is a plain word that has nothing in common with the rest, and needs no closer look.
    all_plain = not repeated and (target is None or is_plain(target))
    target_signs = signs(target) if target else set()
    findings = [
        []
        if all_plain and is_plain(clue) and not clue.may_be_foreign and own.isdisjoint(target_signs)
        else _faults(clue, target, repeated, policy, rules)
        for clue, own in zip(readings, clue_signs, strict=True)
    ]
    matches: list[list[int]] = [[] for _ in readings]
    for one, other, finding in _findings_between(readings, clue_signs, policy, rules):
        for own, partner in ((one, other), (other, one)):
            findings[own].append(finding)
            if finding.reason:
                matches[own].append(partner)
    return list(map(rule, clues, readings, findings, matches))


def _findings_between(
    readings: list[Reading], clue_signs: list[set[str]], policy: Policy, rules: HouseRules
) -> Iterator[tuple[int, int, Finding]]:
    for (one, own), (other, theirs) in combinations(enumerate(clue_signs), 2):
        if not own.isdisjoint(theirs):
            first, second = readings[one], readings[other]
            if first.text > second.text:  # So that the order of the clues changes no explanation.
                first, second = second, first
            if finding := policy.between_clues(kinship(first, second), first, second, rules):
                yield one, other, finding


def _faults(
    clue: Reading, target: Reading | None, earlier: list[Reading], policy: Policy, rules: HouseRules
) -> list[Finding]:
    """What is against a clue whatever the other writers wrote."""
    findings = []
    if finding := policy.on_its_own(clue):
        findings.append(finding)
    if target and (finding := policy.against_target(link_to(target, clue), target, clue, rules)):
        findings.append(finding)
    for before in earlier:
        link = kinship(before, clue)
        if link and cancels(link, rules):
            findings.append(
                Finding(Reason.REPEAT, link.doubtful, f"{link.evidence}, so it repeats an earlier clue")
            )
    return findings
