"""Different answers that are too alike: color and colour, teach and teacher, sea and see."""

from collections.abc import Iterator
from itertools import combinations

from cluelex import Link, Reading, Relation, kinship
from cluelex.lineage import FAMILY, HOMOPHONE, INFLECTION, NEAR_SOUND, RELATIONS, SELF, VARIANT
from clueref.decks.checks.flag import Flag, mention
from clueref.decks.checks.quota import Quota
from clueref.decks.checks.word_lists import word_list
from clueref.decks.codes import Code
from clueref.decks.deck import LONGEST_CARD, Answer

# The sure ties of a word to a mark, strongest first.
_STRENGTHS = {tie: at for at, tie in enumerate((SELF, VARIANT, INFLECTION, FAMILY, HOMOPHONE))}
_CODES = {
    Relation.SAME: Code.NEAR_DUPLICATE,
    Relation.VARIANT: Code.NEAR_DUPLICATE,
    Relation.INFLECTION: Code.NEAR_DUPLICATE,
    Relation.FAMILY: Code.SAME_FAMILY,
    Relation.HOMOPHONE: Code.HOMOPHONE,
}

Word = tuple[Answer, Reading]


def relatives(words: list[Word], quota: Quota) -> Iterator[Flag]:
    """For each answer, its closest relative among the earlier ones."""
    for (answer, reading), (other, other_reading), tie in _closest(words):
        expected = _CODES[RELATIONS[tie]]
        # A near-duplicate may yet turn out to be a note, so it is always looked at.
        if expected is not Code.NEAR_DUPLICATE and not quota.takes(expected):
            continue
        if link := _link(other_reading, reading):
            code = _CODES[link.relation]
            if not (code is Code.SAME_FAMILY and _share_a_card(answer, other)):
                yield Flag(
                    code, answer, f'"{answer.text}" is close to {mention(other)}: {link.evidence}.', other
                )


def _closest(words: list[Word]) -> Iterator[tuple[Word, Word, str]]:
    """Only the word most closely tied to each mark is remembered, so a huge family takes linear time."""
    holders: dict[str, tuple[int, Word]] = {}
    ties = list(_STRENGTHS)
    for word in words:
        best, closest = len(ties), None
        for mark, tie in word[1].lineage.items():
            if (strength := _STRENGTHS.get(tie)) is None or mark[0] == NEAR_SOUND:
                continue
            held = holders.get(mark)
            if held and max(strength, held[0]) < best:
                best, closest = max(strength, held[0]), held[1]
            if held is None or strength < held[0]:
                holders[mark] = (strength, word)
        if closest:
            yield word, closest, ties[best]


def on_one_card(cards: list[list[Answer]], readings: dict[str, Reading]) -> Iterator[Flag]:
    for card in cards:
        words = [(answer, readings[answer.key]) for answer in card[:LONGEST_CARD] if answer.key in readings]
        for (first, a), (second, b) in combinations(words, 2):
            if a is not b and (link := _link(a, b)) and link.relation is Relation.FAMILY:
                message = f'"{second.text}" and "{first.text}" are on one card, and {link.evidence}.'
                yield Flag(Code.SAME_CARD_FAMILY, second, message, first)


def _link(a: Reading, b: Reading) -> Link | None:
    """The relation as an author sees it: only a sure one, and parking is more than a form of park."""
    link = kinship(a, b)
    if link is None or link.doubtful or link.relation not in _CODES:
        return None
    if link.relation is Relation.INFLECTION:
        shorter, longer = (a.key, b.key) if len(a.key) <= len(b.key) else (b.key, a.key)
        own_senses = word_list("own_senses")
        # Paintings is still only the plural of painting.
        if longer in own_senses or (shorter in own_senses and longer != f"{shorter}s"):
            return Link(Relation.FAMILY, link.evidence)
    return link


def _share_a_card(a: Answer, b: Answer) -> bool:
    return a.card is not None and (a.card, a.cell.sheet) == (b.card, b.cell.sheet)
