"""English words: normalise them, look them up and relate them. Knows no game and no HTTP."""

from cluelex.compounds import hint, meaningful_words
from cluelex.description import Description, describe
from cluelex.entry import Kind
from cluelex.links import kinship, relate
from cluelex.reader import read, read_together
from cluelex.reading import Reading
from cluelex.relation import Link, Relation
from cluelex.text import fold, tidy, words_of
from cluelex.translations import languages_of

__all__ = [
    "Description",
    "Kind",
    "Link",
    "Reading",
    "Relation",
    "describe",
    "fold",
    "hint",
    "kinship",
    "languages_of",
    "meaningful_words",
    "read",
    "read_together",
    "relate",
    "tidy",
    "words_of",
]
