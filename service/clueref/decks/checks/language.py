"""Whether a deck is in another language, so that it is told so once."""

from collections import Counter
from collections.abc import Sequence

from cluelex import Kind, languages_of, read
from clueref.decks.checks.flag import WHOLE_DECK, Flag
from clueref.decks.codes import Code
from clueref.decks.deck import Answer

_SAMPLE = 120
_FEWEST_FOREIGN = 3
_FOREIGN_SHARE = 0.35


def not_english(answers: Sequence[Answer]) -> Flag | None:
    sample = answers[:: len(answers) // _SAMPLE + 1]
    languages: Counter[str] = Counter()
    other_scripts = 0
    for answer in sample:
        reading = read(answer.text)
        if not reading.is_english:
            languages.update(languages_of(answer.text))
            other_scripts += reading.kind is Kind.FOREIGN and not any(map(str.isascii, answer.key))
    language, count = next(iter(languages.most_common(1)), ("", 0))
    enough = max(_FEWEST_FOREIGN, _FOREIGN_SHARE * len(sample))
    if max(count, other_scripts) < enough:
        return None
    seems = f"seems to be in {language}" if count >= enough else "is not in English"
    return Flag(
        Code.NOT_ENGLISH,
        WHOLE_DECK,
        f"This deck {seems}, so its spelling and word families were not checked.",
    )
