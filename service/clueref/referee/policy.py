"""Each game's policy: what it makes of a relation, and of a kind of clue."""

from dataclasses import dataclass
from enum import StrEnum

from cluelex import Kind, Link, Reading, Relation, has_picture, hint, is_plain, shared_stem, words_of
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
    Kind.NUMBER: "is a date, which may be more than one clue",
    Kind.EMOJI: "is several emoji, which may be more than one clue",
}


def cancels(link: Link, rules: HouseRules) -> bool:
    return link.relation in MATCHING or (link.relation == Relation.HOMOPHONE and rules.homophones_cancel)


@dataclass(frozen=True, slots=True)
class Policy:
    name: str
    # What this game's rules do not ban, and so is kept and doubtful.
    tolerates: frozenset[Reason] = frozenset()
    # One cluegiver speaks, in rounds that each have their rule, where other games compare written clues.
    spoken: bool = False
    one_word: bool = False

    def against_target(
        self, link: Link | None, target: Reading, clue: Reading, rules: HouseRules
    ) -> Finding | None:
        if link is None:
            evidence = hint(target, clue)
            return None if evidence is None else Finding(None, True, f"{evidence}, so it stays")
        if link.relation == Relation.COMPOUND and rules.allow_compounds:
            return None
        if link.relation == Relation.TRANSLATION and clue.is_english:
            return Finding(None, True, f"{link.evidence}, but {clue.text} is English too, so it stays")
        if clue.text == target.text:
            return Finding(Reason.TARGET, False, f"{clue.text} is the target itself")
        reason, conclusion = BANS[link.relation]
        return self._ban(reason, link.doubtful, link.evidence, conclusion)

    def between_clues(self, link: Link | None, a: Reading, b: Reading, rules: HouseRules) -> Finding | None:
        if self.spoken:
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
        if is_plain(clue):
            return None
        kind, text = clue.entry.kind, clue.text
        if kind == Kind.MADE_UP:
            evidence = f"{text} is not a word or name that we know"
            return self._ban(Reason.MADE_UP, clue.doubtful, evidence, "it is made up")
        if kind == Kind.PHRASE:
            joined = "" if len(words_of(text)) > 1 else f"{clue.entry.spelling} run together, which is "
            return self._ban(
                Reason.PHRASE, clue.doubtful, f"{text} is {joined}no fixed term", "it is an invented phrase"
            )
        doubt = self._doubt(clue)
        return None if doubt is None else Finding(None, True, f"{text} {doubt}, so it stays")

    def _doubt(self, clue: Reading) -> str | None:
        """Why a clue that seems valid may not be."""
        if clue.doubtful and clue.misspelt:
            return f"is probably {clue.read_as}"
        if clue.doubtful:
            return _GUESSES.get(clue.kind, "is in use, though few dictionaries have it")
        if has_picture(clue.text) and clue.kind not in (Kind.EMOJI, Kind.SYMBOL):
            return "comes with a picture, which may be a second clue, but no rule bans that"
        if self.one_word and " " in clue.text and " " in clue.entry.spelling:
            return f"is not the one word that {self.name} asks for, but it is one term"
        return None

    def _ban(self, reason: Reason, doubtful: bool, evidence: str, conclusion: str) -> Finding:
        if reason in self.tolerates:
            return Finding(None, True, f"{evidence}, but {self.name} does not ban that, so it stays")
        return Finding(reason, doubtful, f"{evidence}, so {conclusion}")


_UNBANNED = frozenset((Reason.TARGET_HOMOPHONE, Reason.TARGET_TRANSLATION, Reason.MADE_UP))
POLICIES: dict[str, Policy] = {
    Game.JUST_ONE: Policy("Just One"),
    Game.WAGERING_WORDS: Policy("Wagering Words", tolerates=_UNBANNED, one_word=True),
    Game.DEJA_CLUE: Policy("Déjà Clue", tolerates=_UNBANNED, spoken=True, one_word=True),
}


def policy_of(game: Game | str) -> Policy:
    is_known = isinstance(game, str) and game in POLICIES
    return POLICIES[game if is_known else accept_choice(game, "game", Game)]
