"""The checks that need the lexicon."""

from collections.abc import Callable, Iterator

from cluelex import read
from clueref.decks.checks.copies import Firsts
from clueref.decks.checks.flag import Flag
from clueref.decks.checks.language import not_english
from clueref.decks.checks.letter_case import inconsistent_case
from clueref.decks.checks.offensive import offensive
from clueref.decks.checks.quota import Quota
from clueref.decks.checks.relatives import on_one_card, relatives
from clueref.decks.checks.slips import garbled
from clueref.decks.checks.vocabulary import vocabulary
from clueref.decks.codes import Code
from clueref.decks.deck import Deck
from clueref.decks.options import LintSettings
from clueref.referee.limits import MAX_CLUE_LENGTH

Progress = Callable[[str, int, int], None]

_PROGRESS_EVERY = 1000
_CODES = {
    Code.NEAR_DUPLICATE,
    Code.MISSPELLING,
    Code.SAME_CARD_FAMILY,
    Code.OFFENSIVE,
    Code.NOT_ENGLISH,
    Code.SAME_FAMILY,
    Code.HOMOPHONE,
    Code.UNKNOWN_WORD,
    Code.OBSCURE,
    Code.INCONSISTENT_CASE,
}


def check_words(
    deck: Deck, firsts: Firsts, settings: LintSettings, progress: Progress | None
) -> Iterator[Flag]:
    """Looks at each answer once, however many copies it has."""
    if settings.codes.isdisjoint(_CODES):
        return
    answers = [
        answer for answer in firsts.values() if len(answer.text) <= MAX_CLUE_LENGTH and not garbled(answer)
    ]
    if foreign := not_english(answers):
        yield foreign
        return
    words = []
    for done, answer in enumerate(answers):
        if progress and done % _PROGRESS_EVERY == 0:
            progress(deck.name, done, len(answers))
        words.append((answer, read(answer.text)))
    # A correction is a guess, and what it would be related to is a guess on a guess.
    as_typed = [(answer, reading) for answer, reading in words if not reading.read_as]
    quota = Quota(settings)
    yield from vocabulary(words, quota)
    yield from offensive(answers)
    yield from relatives(as_typed, quota)
    cards = [card for card in deck.answers_by_card() if len(card) > 1]
    yield from on_one_card(cards, {answer.key: reading for answer, reading in as_typed})
    yield from inconsistent_case(as_typed)
    yield from quota.left_out()
