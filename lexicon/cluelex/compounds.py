"""Whether one text stands inside the other: sun in sunflower, mouse in Mickey Mouse."""

from cluelex import lineage
from cluelex.entry import Entry, Kind
from cluelex.lineage import FAMILY, FORMS, HOMOPHONE
from cluelex.reading import Reading
from cluelex.relation import Link, Relation
from cluelex.text import FUNCTION_WORDS

_KIN = FORMS | {FAMILY}


def compound(part: Reading, whole: Reading) -> Link | None:
    if whole.words and (link := _among_words(part, whole)):
        return link
    for word in whole.words or (whole.entry,):
        if word.kind != Kind.EMOJI and any(part.lineage.get(key) in _KIN for key in word.parts):
            return Link(
                Relation.COMPOUND,
                f"{word.spelling if whole.words else whole.text} is {_built(word, part)}",
                doubtful=True,
            )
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
        form = "" if part.key in whole.key else "a form of "
        return Link(Relation.COMPOUND, f"{whole.text} holds {form}{part.text} as a whole word")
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


def _built(word: Entry, part: Reading) -> str:
    """As in "sun + flower", or in other words where the spelling does not show it."""
    before, found, after = word.key.partition(part.entry.key)
    if found and not (before and after):
        return " + ".join(filter(None, (before, found, after)))
    return f"a compound with {next(key for key in word.parts if key in part.lineage)} in it"


def _tie(ties: lineage.Lineage, word: Entry) -> str | None:
    shared = lineage.nearest(ties, word.lineage)
    return shared and shared[1]
