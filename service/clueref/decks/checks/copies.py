"""The same answer twice, whatever its case, spaces and punctuation."""

from collections.abc import Hashable, Iterator, Sequence

from clueref.decks.checks.flag import Flag, mention
from clueref.decks.codes import Code
from clueref.decks.deck import Answer, Deck, Edit

# The first answer with each folded text.
Firsts = dict[str, Answer]


def firsts_of(deck: Deck) -> Firsts:
    firsts: Firsts = {}
    for answer in deck.answers:
        firsts.setdefault(answer.key, answer)
    return firsts


def duplicates(deck: Deck, firsts: Firsts) -> Iterator[Flag]:
    """Each later copy. It may be dropped if an earlier one has all that would go with it."""
    seen: set[tuple[str, Hashable]] = set()
    for answer in deck.answers:
        if (first := firsts[answer.key]) is answer:
            continue
        whole = (answer.key, answer.rest)
        is_safe = answer.rest == first.rest or whole in seen
        seen.add(whole)
        edit = Edit(answer.cut, answer.cell.sheet) if is_safe and answer.cut else None
        yield Flag(Code.DUPLICATE, answer, f'"{answer.text}" repeats {mention(first)}.', first, edit)


class Selection:
    """The answers of the decks so far."""

    def __init__(self) -> None:
        self._seen: dict[str, tuple[str, Answer]] = {}

    def __len__(self) -> int:
        return len(self._seen)

    def add(self, name: str, firsts: Firsts) -> Sequence[Flag]:
        flags = []
        for key, answer in firsts.items():
            file, other = self._seen.setdefault(key, (name, answer))
            if other is not answer:
                message = f'"{answer.text}" is also in {file}, as {mention(other)}.'
                flags.append(Flag(Code.IN_ANOTHER_DECK, answer, message, other, related_file=file))
        return flags
