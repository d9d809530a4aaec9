"""Different answers that are too alike: color and colour, teach and teacher, sea and see."""

from collections.abc import Iterator
from itertools import combinations

from cluelex import Link, Reading, Relation, kinship
from clueref.decks.checks.flag import Flag, mention
from clueref.decks.checks.word_lists import word_list
from clueref.decks.codes import Code
from clueref.decks.deck import Answer

# An answer is compared with this many earlier ones for each mark, so a huge family takes linear time.
_MOST_COMPARED = 6
_LARGEST_CARD = 8
_STRENGTH = {relation: at for at, relation in enumerate(Relation)}
_CODES = {
    Relation.SAME: Code.NEAR_DUPLICATE,
    Relation.VARIANT: Code.NEAR_DUPLICATE,
    Relation.INFLECTION: Code.NEAR_DUPLICATE,
    Relation.FAMILY: Code.SAME_FAMILY,
    Relation.HOMOPHONE: Code.HOMOPHONE,
}

Word = tuple[Answer, Reading]


def relatives(words: list[Word]) -> Iterator[Flag]:
    """For each answer, its closest relative among the earlier ones."""
    by_mark: dict[str, list[int]] = {}
    for at, (answer, reading) in enumerate(words):
        earlier: set[int] = set()
        for mark in reading.marks:
            sharing = by_mark.setdefault(mark, [])
            earlier.update(sharing)
            if len(sharing) < _MOST_COMPARED:
                sharing.append(at)
        links = [
            (_STRENGTH[link.relation], other, link)
            for other in earlier
            if (link := _link(words[other][1], reading))
        ]
        if links:
            _, closest, link = min(links)
            other, code = words[closest][0], _CODES[link.relation]
            if not (code is Code.SAME_FAMILY and _share_a_card(answer, other)):
                yield Flag(
                    code, answer, f'"{answer.text}" is close to {mention(other)}: {link.evidence}.', other
                )


def on_one_card(cards: list[list[Answer]], readings: dict[str, Reading]) -> Iterator[Flag]:
    for card in cards:
        words = [(answer, readings[answer.key]) for answer in card[:_LARGEST_CARD] if answer.key in readings]
        for (first, a), (second, b) in combinations(words, 2):
            if a is not b and (link := _link(a, b)) and link.relation is Relation.FAMILY:
                message = f'"{second.text}" and "{first.text}" are on one card, and {link.evidence}.'
                yield Flag(Code.SAME_CARD_FAMILY, second, message, first)


def _link(a: Reading, b: Reading) -> Link | None:
    """The relation as an author sees it: only a sure one, and parking is more than a form of park."""
    link = kinship(a, b)
    if link is None or link.relation not in _CODES:
        return None
    if link.relation is Relation.INFLECTION:
        shorter, longer = sorted((a.key, b.key), key=len)
        own_senses = word_list("own_senses")
        # Paintings is still only the plural of painting.
        if link.doubtful or longer in own_senses or (shorter in own_senses and longer != f"{shorter}s"):
            return Link(Relation.FAMILY, link.evidence)
    return None if link.doubtful else link


def _share_a_card(a: Answer, b: Answer) -> bool:
    return a.card is not None and (a.card, a.cell.sheet) == (b.card, b.cell.sheet)
