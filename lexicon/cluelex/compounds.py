"""Whether one text stands inside the other: sun in sunflower, mouse in Mickey Mouse."""

from cluelex import lineage
from cluelex.entry import Entry, Kind
from cluelex.lineage import FORMS, HOMOPHONE
from cluelex.reading import Reading
from cluelex.relation import Link, Relation
from cluelex.text import FUNCTION_WORDS


def compound(part: Reading, whole: Reading) -> Link | None:
    if whole.words and (link := _among_words(part, whole)):
        return link
    for word in whole.words or (whole.entry,):
        if word.kind != Kind.EMOJI and _is_one_of(part, word.parts):
            return Link(
                Relation.COMPOUND, f"{whole.text} is a compound that holds {part.text}", doubtful=True
            )
    return None


def hint(target: Reading, clue: Reading) -> str | None:
    """Evidence that the clue gives part of the target away, though the two have no relation."""
    if clue.kind == Kind.EMOJI and _is_one_of(target, clue.entry.parts):
        return f"{clue.text} is a picture of {target.text}"
    for word in target.words if clue.words else ():
        if word.key not in FUNCTION_WORDS and any(_tie(word.lineage, other) in FORMS for other in clue.words):
            return f"{clue.text} shares the word {word.spelling} with {target.text}"
    return None


def meaningful_words(reading: Reading) -> list[Entry]:
    """All but the small words, unless there are no others."""
    return [word for word in reading.words if word.key not in FUNCTION_WORDS] or list(reading.words)


def _among_words(part: Reading, whole: Reading) -> Link | None:
    ties = [
        tie
        for word in meaningful_words(whole)
        if (tie := _tie(part.lineage, word)) and tie.lower() != HOMOPHONE
    ]
    if FORMS.intersection(ties) or _is_run_of_words(part, whole):
        return Link(Relation.COMPOUND, f"{whole.text} holds the word {part.text}")
    if ties:
        return Link(
            Relation.COMPOUND, f"{whole.text} holds a word of the same family as {part.text}", doubtful=True
        )
    return None


def _is_run_of_words(part: Reading, whole: Reading) -> bool:
    """Ice cream, or ice creams, in ice cream cone."""
    keys = [word.key for word in whole.words]
    joined = "".join(keys)
    forms = {mark for mark, tie in part.lineage.items() if tie in FORMS and mark in joined}
    runs = ("".join(keys[start:end]) for start in range(len(keys)) for end in range(start + 2, len(keys) + 1))
    return bool(forms) and any(run in forms or run.removesuffix("s") in forms for run in runs)


def _is_one_of(reading: Reading, keys: list[str]) -> bool:
    return any(reading.lineage.get(key) in FORMS for key in keys)


def _tie(ties: lineage.Lineage, word: Entry) -> str | None:
    shared = lineage.nearest(ties, word.lineage)
    return shared and shared[1]
