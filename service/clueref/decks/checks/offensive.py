"""Obscenities and slurs, as whole words: Scunthorpe is a town."""

from collections.abc import Iterable, Iterator
from functools import cache

from cluelex import tidy, words_of
from clueref.decks.checks.flag import Flag
from clueref.decks.checks.word_lists import word_list
from clueref.decks.codes import Code
from clueref.decks.deck import Answer


def offensive(answers: Iterable[Answer]) -> Iterator[Flag]:
    anywhere, alone = _lists()
    for answer in answers:
        words = [answer.text.lower()] if answer.text.isalpha() else words_of(tidy(answer.text))
        if not anywhere.isdisjoint(word.removesuffix("'s") for word in words) or " ".join(words) in alone:
            yield Flag(Code.OFFENSIVE, answer, f'"{answer.text}" may offend some players.')


@cache
def _lists() -> tuple[frozenset[str], frozenset[str]]:
    words = [*word_list("offensive")]
    words += [word + ("es" if word.endswith(("s", "ch")) else "s") for word in words]
    anywhere = frozenset(word for word in words if not word.startswith("="))
    return anywhere, frozenset(word[1:] for word in words if word.startswith("="))
