"""What the lexicon holds on one word, term or name."""

from dataclasses import dataclass
from enum import StrEnum

from cluelex.lineage import Lineage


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


_KINDS = {kind.value: kind for kind in Kind}  # A tenth of the cost of calling Kind.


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

    def to_record(self) -> str:
        marks, ties = " ".join(self.lineage), "".join(self.lineage.values())
        standing = "+" if self.established else ""
        return "\t".join(
            (self.key, self.spelling, self.kind, str(self.zipf), standing, marks, ties, " ".join(self.parts))
        )

    @staticmethod
    def from_record(record: str) -> "Entry":
        key, spelling, kind, zipf, standing, marks, ties, parts = record.split("\t")
        lineage = {marks: ties} if len(ties) == 1 else dict(zip(marks.split(), ties))  # noqa: B905
        return Entry(key, spelling, _KINDS[kind], float(zipf), standing == "+", lineage, parts.split())
