"""What the lexicon holds on one word, term or name."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import product

from cluelex.lineage import SELF, Lineage


class Kind(StrEnum):
    WORD = "word"
    COMPOUND = "compound"
    NAME = "name"
    NUMBER = "number"
    ACRONYM = "acronym"
    SOUND = "sound"
    SYMBOL = "symbol"
    EMOJI = "emoji"
    FOREIGN = "foreign"
    MADE_UP = "made-up"
    PHRASE = "phrase"


# A record holds a kind and the three flags as one character.
_TRAITS = list(product(Kind, (False, True), (False, True), (False, True)))
_FIRST_TRAIT = ord("0")


@dataclass(slots=True)
class Entry:
    key: str
    spelling: str
    kind: Kind
    zipf: float
    # An established word is never taken for a typo of another. A rare one can be: wether beside weather.
    established: bool
    lineage: Lineage
    # The words inside a closed compound, or those that an emoji pictures.
    parts: list[str]
    # False spares a look-up: the spelling translates nothing in the main languages.
    may_be_foreign: bool = True
    # A player who writes it is writing English: true of pain and satan, and not of casa or fauteuil.
    english: bool = False

    def to_record(self, filed_under: str) -> str:
        """What only repeats the key that the record is filed under is left out, which halves the table."""
        own, *marks = self.lineage
        fields = (
            "" if own == filed_under else own,
            "" if self.spelling == own else self.spelling,
            chr(
                _FIRST_TRAIT + _TRAITS.index((self.kind, self.established, self.may_be_foreign, self.english))
            ),
            f"{self.zipf:g}",
            " ".join(self.lineage[mark] + mark for mark in marks),
            " ".join(self.parts),
        )
        return "\t".join(fields)

    @staticmethod
    def from_record(filed_under: str, record: str) -> "Entry":
        key, spelling, traits, zipf, marks, parts = record.split("\t")
        key = key or filed_under
        kind, established, may_be_foreign, english = _TRAITS[ord(traits) - _FIRST_TRAIT]
        lineage = {key: SELF}
        for mark in marks.split():
            lineage[mark[1:]] = mark[0]
        return Entry(
            key,
            spelling or key,
            kind,
            float(zipf),
            established,
            lineage,
            parts.split(),
            may_be_foreign,
            english,
        )
