"""Rules on a typed guess."""

from cluelex import Relation, read_together, relate
from clueref.referee.findings import explain
from clueref.referee.house_rules import GivenHouseRules, HouseRules, accept_house_rules
from clueref.referee.limits import accept_text
from clueref.referee.policy import MATCHING, Game, policy_of
from clueref.referee.rulings import GuessRuling, Verdict
from clueref.referee.target import without_note

_BEST_FIRST = tuple(Verdict)


def guess(
    target: str, guess: str, *, game: Game | str = Game.JUST_ONE, house_rules: GivenHouseRules = None
) -> GuessRuling:
    """Whether the guess names the target. The three games agree on this.

    Raises MalformedError for input that is blank, of the wrong type or past a limit.
    """
    policy_of(game)
    rules = accept_house_rules(house_rules)
    printed, typed = accept_text(target, "target"), accept_text(guess, "guess")
    rulings = (_judge(answer, typed, rules) for answer in dict.fromkeys((without_note(printed), printed)))
    return min(rulings, key=lambda ruling: _BEST_FIRST.index(ruling.verdict))


def _judge(answer: str, typed: str, rules: HouseRules) -> GuessRuling:
    target, guessed = read_together((answer, typed), rules.known_words)
    relation, evidence, doubtful = relate(target, guessed)
    is_slip = guessed.misspelt and relation != Relation.SAME
    needs = {relation, Relation.MISSPELLING} if is_slip else {relation}
    if not needs <= {Relation.SAME, *rules.accept_guess}:
        is_close = relation in MATCHING or relation == Relation.HOMOPHONE
        verdict = Verdict.CLOSE if is_close else Verdict.WRONG
        sentence = f"{evidence}, so the guess is {'close, but not the target' if is_close else 'wrong'}"
        doubtful = doubtful and is_close
    elif is_slip and guessed.ambiguous:
        doubtful = True
        verdict, sentence = (
            Verdict.CLOSE,
            f"{typed} could be {guessed.read_as}, but another word is as likely, so the guess is close",
        )
    else:
        verdict, sentence = (
            Verdict.RIGHT,
            f"{typed} is the target" if relation == Relation.SAME else f"{evidence}, so the guess is right",
        )
    return GuessRuling(verdict, relation, doubtful, explain(sentence, doubtful))
