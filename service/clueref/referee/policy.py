"""Each game's policy: what it makes of a relation, and of a kind of clue."""

from dataclasses import dataclass
from enum import StrEnum

from cluelex import Kind, Link, Reading, Relation, has_picture, hint, shared_stem, translation, words_of
from clueref.referee.findings import Finding
from clueref.referee.house_rules import HouseRules
from clueref.referee.limits import accept_choice
from clueref.referee.rulings import Reason


class Game(StrEnum):
    JUST_ONE = "just-one"
    WAGERING_WORDS = "wagering-words"
    DEJA_CLUE = "deja-clue"


# For a clue so related to the target: why it is hidden, and how that is said.
BANS = {
    Relation.SAME: (Reason.TARGET, "it is the target itself"),
    Relation.VARIANT: (Reason.TARGET, "it is the target itself"),
    Relation.MISSPELLING: (Reason.TARGET, "it is the target itself"),
    Relation.INFLECTION: (Reason.TARGET_FAMILY, "it is in the target's family"),
    Relation.FAMILY: (Reason.TARGET_FAMILY, "it is in the target's family"),
    Relation.HOMOPHONE: (Reason.TARGET_HOMOPHONE, "it is a homophone of the target"),
    Relation.TRANSLATION: (Reason.TARGET_TRANSLATION, "it is a translation of the target"),
    Relation.COMPOUND: (Reason.TARGET_COMPOUND, "it gives the target away"),
}
# What makes two clues one.
MATCHING = frozenset(
    (Relation.SAME, Relation.VARIANT, Relation.INFLECTION, Relation.MISSPELLING, Relation.FAMILY)
)

# Kinds that are valid, but that the lexicon only guesses at.
_GUESSES = {
    Kind.FOREIGN: "is a foreign word, but not one that we know for the target",
    Kind.NAME: "looks like a real name, though we do not know it",
    Kind.ACRONYM: "looks like an acronym, though we do not know it",
    Kind.EMOJI: "is several emoji, which may be more than one clue",
}


def cancels(link: Link, rules: HouseRules) -> bool:
    return link.relation in MATCHING or (link.relation == Relation.HOMOPHONE and rules.homophones_cancel)


@dataclass(frozen=True, slots=True)
class Policy:
    name: str
    # What this game's rules do not ban, and so is kept and doubtful.
    tolerates: frozenset[Reason] = frozenset()
    clues_cancel: bool = True
    one_word: bool = False

    def against_target(
        self, link: Link | None, target: Reading, clue: Reading, rules: HouseRules
    ) -> Finding | None:
        if link is None:
            evidence = hint(target, clue)
            return (
                None
                if evidence is None
                else Finding(None, True, f"{evidence}, but no rule bans that, so it stays")
            )
        if link.relation == Relation.COMPOUND and rules.allow_compounds:
            return None
        if (
            link.relation == Relation.TRANSLATION
            and target.entry.established
            and not translation(target, clue)
        ):
            return None  # The target happens to be a foreign word for the clue, but the game is in English.
        if link.relation == Relation.TRANSLATION and clue.is_english:
            return Finding(None, True, f"{link.evidence}, but {clue.text} is English too, so it stays")
        reason, conclusion = BANS[link.relation]
        return self._ban(reason, link.doubtful, link.evidence, conclusion)

    def between_clues(self, link: Link | None, a: Reading, b: Reading, rules: HouseRules) -> Finding | None:
        if not self.clues_cancel:
            return None
        if link is None:
            evidence = shared_stem(a, b)
            return None if evidence is None else Finding(None, True, f"{evidence}, so they do not cancel")
        if cancels(link, rules):
            return Finding(Reason.DUPLICATE, link.doubtful, f"{link.evidence}, so they cancel")
        if link.relation == Relation.HOMOPHONE:
            return Finding(
                None, True, f"{link.evidence}, but they are different words, so they do not cancel"
            )
        return None

    def on_its_own(self, clue: Reading) -> Finding | None:
        entry = clue.entry
        if (
            entry.established and not (clue.doubtful or clue.words) and clue.text.isascii()
        ):  # Nearly every clue.
            return None
        if entry.kind == Kind.MADE_UP:
            return self._ban(
                Reason.MADE_UP,
                clue.doubtful,
                f"{clue.text} is not a word or name that we know",
                "it is made up",
            )
        if entry.kind == Kind.PHRASE:
            joined = "" if len(words_of(clue.text)) > 1 else f"{entry.spelling} run together, which is "
            return Finding(
                Reason.PHRASE,
                clue.doubtful,
                f"{clue.text} is {joined}no fixed term, so it is an invented phrase",
            )
        if clue.doubtful:
            guess = (
                f"is probably {clue.read_as}"
                if clue.misspelt
                else _GUESSES.get(entry.kind, "is in use, though in no dictionary")
            )
            return Finding(None, True, f"{clue.text} {guess}, so it stays")
        if has_picture(clue.text) and entry.kind not in (Kind.EMOJI, Kind.SYMBOL):
            return Finding(
                None, True, f"{clue.text} has a picture as well, which may be a second clue, but it stays"
            )
        if self.one_word and " " in clue.text and " " in entry.spelling:
            return Finding(
                None, True, f"{self.name} asks for one word, but {clue.text} is one term, so it stays"
            )
        return None

    def _ban(self, reason: Reason, doubtful: bool, evidence: str, conclusion: str) -> Finding:
        if reason in self.tolerates:
            return Finding(None, True, f"{evidence}, but {self.name} does not ban that, so it stays")
        return Finding(reason, doubtful, f"{evidence}, so {conclusion}")


_UNBANNED = frozenset((Reason.TARGET_HOMOPHONE, Reason.TARGET_TRANSLATION, Reason.MADE_UP))
POLICIES: dict[str, Policy] = {
    Game.JUST_ONE: Policy("Just One"),
    Game.WAGERING_WORDS: Policy("Wagering Words", tolerates=_UNBANNED, one_word=True),
    Game.DEJA_CLUE: Policy("Déjà Clue", tolerates=_UNBANNED, clues_cancel=False, one_word=True),
}


def policy_of(game: Game | str) -> Policy:
    return (isinstance(game, str) and POLICIES.get(game)) or POLICIES[accept_choice(game, "game", Game)]
