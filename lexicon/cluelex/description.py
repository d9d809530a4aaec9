"""All that the lexicon knows of one text."""

from dataclasses import dataclass

from cluelex.entry import Kind
from cluelex.index import index, look_up
from cluelex.lineage import INFLECTION
from cluelex.links import kinship
from cluelex.reader import read
from cluelex.relation import Relation
from cluelex.translations import languages_of


@dataclass(slots=True)
class Description:
    """Related words come commonest first."""

    text: str
    kind: Kind
    doubtful: bool
    read_as: str | None
    zipf: float
    base_forms: list[str]
    inflections: list[str]
    family: list[str]
    variants: list[str]
    homophones: list[str]
    parts: list[str]
    languages: list[str]


def describe(text: str) -> Description:
    reading = read(text)
    meant = read(reading.read_as) if reading.read_as else reading
    keys = {key for mark in meant.marks for key in (mark, *index().members.get(mark))}
    related: dict[Relation, list[str]] = {relation: [] for relation in Relation}
    for entry in sorted(filter(None, map(look_up, keys)), key=lambda entry: (-entry.zipf, entry.key)):
        link = kinship(meant, read(entry.spelling))
        if link and not (link.relation == Relation.HOMOPHONE and link.doubtful):
            related[link.relation].append(entry.spelling)
    bases = [
        base.spelling
        for mark, tie in meant.lineage.items()
        if tie.lower() == INFLECTION and (base := look_up(mark))
    ]
    is_base = INFLECTION not in meant.lineage.values()
    return Description(
        text=reading.text,
        kind=reading.kind,
        doubtful=reading.doubtful,
        read_as=reading.read_as,
        zipf=reading.zipf,
        base_forms=[meant.entry.spelling, *bases] if is_base or not bases else bases,
        inflections=[spelling for spelling in related[Relation.INFLECTION] if spelling not in bases],
        family=related[Relation.FAMILY],
        variants=related[Relation.VARIANT],
        homophones=related[Relation.HOMOPHONE],
        parts=[word.spelling for word in meant.words] or meant.entry.parts,
        languages=languages_of(text) if reading.kind == Kind.FOREIGN else [],
    )
