"""English words: normalise them, look them up and relate them. Knows no game and no HTTP."""

from cluelex.compounds import meaningful_words
from cluelex.description import Description, describe
from cluelex.entry import Kind
from cluelex.links import kinship, link_to, relate
from cluelex.reader import read, read_together
from cluelex.reading import Reading
from cluelex.relation import Link, Relation
from cluelex.resemblance import could_be_kin, hint, is_plain, shared_stem, signs
from cluelex.text import fold, has_picture, tidy, words_of
from cluelex.translations import languages_of, translation

__all__ = [
    "Description",
    "Kind",
    "Link",
    "Reading",
    "Relation",
    "could_be_kin",
    "describe",
    "fold",
    "has_picture",
    "hint",
    "is_plain",
    "kinship",
    "languages_of",
    "link_to",
    "meaningful_words",
    "read",
    "read_together",
    "relate",
    "shared_stem",
    "signs",
    "tidy",
    "translation",
    "words_of",
]
