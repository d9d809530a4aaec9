"""Rules on two texts."""

from cluelex import Relation, link_to, read_together, relate
from clueref.referee.checking import check
from clueref.referee.findings import decide, explain
from clueref.referee.house_rules import GivenHouseRules, accept_house_rules
from clueref.referee.limits import accept_text
from clueref.referee.policy import Game, policy_of
from clueref.referee.rulings import Comparison
from clueref.referee.target import without_note


def compare(
    a: str, b: str, *, game: Game | str = Game.JUST_ONE, house_rules: GivenHouseRules = None
) -> Comparison:
    """How a and b are related, whether they cancel as two clues, and whether b is a valid clue for a.

    Raises MalformedError for input that is blank, of the wrong type or past a limit.
    """
    policy, rules = policy_of(game), accept_house_rules(house_rules)
    first, second = read_together((accept_text(a, "a"), accept_text(b, "b")), rules.known_words)
    relation, evidence, _ = found = relate(first, second)
    link = None if relation is Relation.NONE else found
    if not policy.spoken and without_note(first.text) == first.text:
        to_target = link and link_to(first, second)
        findings = policy.on_its_own(second), policy.against_target(to_target, first, second, rules)
        invalid, invalid_doubtful = decide(list(filter(None, findings)))
    else:
        (ruling,) = check(a, [b], game=game, house_rules=rules).clues
        invalid, invalid_doubtful = ruling.hidden, ruling.doubtful
    outcome = f"and no clues cancel in {policy.name}" if policy.spoken else "so they do not cancel"
    between = policy.between_clues(link, first, second, rules)
    reason, doubtful, sentence = between or (None, False, f"{evidence}, {outcome}")
    return Comparison(
        relation, explain(sentence, doubtful), reason is not None, doubtful, invalid, invalid_doubtful
    )
