"""A text as the lexicon reads it."""

from collections.abc import KeysView
from dataclasses import dataclass

from cluelex.entry import Entry, Kind
from cluelex.lineage import Lineage


@dataclass(slots=True)
class Reading:
    text: str
    key: str
    # What the text is taken for. For a typo, the word that was meant.
    entry: Entry
    lineage: Lineage
    # False spares the look-ups: the text translates nothing.
    may_be_foreign: bool
    # The words of a text that has several.
    words: tuple[Entry, ...] = ()
    misspelt: bool = False
    # The kind, or the correction, is a guess.
    doubtful: bool = False
    # Without the other texts to go by, something else is as likely as this correction.
    ambiguous: bool = False

    @property
    def kind(self) -> Kind:
        return self.entry.kind

    @property
    def zipf(self) -> float:
        """From 1 for a rare word to 7 for "the". 0 where it is not known, as for most terms of several words."""
        return self.entry.zipf

    @property
    def read_as(self) -> str | None:
        return self.entry.spelling if self.misspelt else None

    @property
    def marks(self) -> KeysView[str]:
        """Two readings have a relation as strong as homophone only if they share one of these."""
        return self.lineage.keys()

    @property
    def is_english(self) -> bool:
        # Café is English with its accent too, but pièce is not.
        return (
            self.entry.english
            and not self.misspelt
            and (self.text.isascii() or not self.entry.spelling.isascii())
        )
