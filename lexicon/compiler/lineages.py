"""Works out every entry's lineage and parts from the tables of links."""

from collections import defaultdict
from collections.abc import Iterator

from cluelex import lineage
from cluelex.affixes import without_suffix
from cluelex.entry import Entry, Kind
from cluelex.lineage import FAMILY, HOMOPHONE, INFLECTION, SELF, VARIANT, Lineage, doubted
from cluelex.text import filing_key
from compiler.reviewed import reviewed_families
from compiler.tables import CURATED, GENERATED, rows

Links = dict[str, Lineage]

# Below this probability a harvested derivation makes a ruling doubtful.
_SURE = 0.75


def link(entries: dict[str, Entry]) -> None:
    parents, variants, sounds = _parents(entries), _variants(entries), _sounds()

    def lineage_of(key: str) -> Lineage:
        entry = entries[key]
        if not entry.lineage:
            # Set before the parents are visited, which ends a walk that comes back here through a variant.
            entry.lineage = {entry.key: SELF}
            for spelling, own_tie in {key: SELF, **variants.get(key, {})}.items():
                lineage.add(entry.lineage, spelling, own_tie)
                if not lineage.is_doubtful(own_tie):
                    entry.lineage |= dict.fromkeys(sounds.get(spelling, ()), HOMOPHONE)
                    for parent, tie in parents.get(spelling, {}).items():
                        if parent in entries:
                            lineage.inherit(entry.lineage, tie, lineage_of(parent))
        return entry.lineage

    for key in sorted(entries, key=len):
        lineage_of(entries[key].key)
    _add_parts(entries)


def _parents(entries: dict[str, Entry]) -> Links:
    parents: Links = defaultdict(dict)
    names = {key for key, entry in entries.items() if entry.kind == Kind.NAME and " " in entry.spelling}
    for name in names:  # New Yorker and South African. The harvest knows only single words.
        parents[name] = {place: FAMILY for place in without_suffix(name, ("er", "n", "an")) if place in names}
    for word, parent, probability in rows(GENERATED / "derivations.tsv"):
        parents[word][parent] = FAMILY if float(probability) >= _SURE else doubted(FAMILY)
    for form, base in rows(GENERATED / "inflections.tsv"):
        parents[form][base] = INFLECTION
    parents.update(_plurals_of_names(entries))
    for word, review in reviewed_families().items():
        # A review says which links hold. The harvest still says which of them are inflections.
        ties = {
            parent: INFLECTION if parents[word].get(parent) == INFLECTION else FAMILY
            for parent in review.parents
        }
        parents[word] = {
            parent: doubted(tie) if review.parents[parent] else tie for parent, tie in ties.items()
        }
    for short, full in rows(CURATED / "clippings.tsv"):
        parents[filing_key(short)][filing_key(full)] = doubted(FAMILY)
        parents[filing_key(full)].pop(filing_key(short), None)
    return parents


def _plurals_of_names(entries: dict[str, Entry]) -> Iterator[tuple[str, Lineage]]:
    """DVDs, Smurfs and Wendy's, which the harvest's sources do not inflect. Williams is not two of William."""
    people = {name for name, _ in rows(GENERATED / "personal-names.tsv")}
    for key, entry in entries.items():
        base = entries.get(key.removesuffix("s").removesuffix("'")) if key.endswith("s") else None
        is_named = base and base.kind in (Kind.NAME, Kind.ACRONYM) and entry.kind in (Kind.NAME, Kind.ACRONYM)
        if (
            base
            and is_named
            and key not in people
            and entry.spelling in (f"{base.spelling}s", f"{base.spelling}'s")
        ):
            yield key, {base.key: INFLECTION}


def _variants(entries: dict[str, Entry]) -> Links:
    """A curated row can add a pair, or in a third column call one doubtful or say no to it."""
    variants: Links = defaultdict(dict)
    for one, other, *verdict in (*rows(GENERATED / "variants.tsv"), *rows(CURATED / "variants.tsv")):
        for ending in ("", "s", "ed", "ing"):
            pair = [filing_key(spelling) + ending for spelling in (one, other)]
            if pair[0] != pair[1] and all(key in entries for key in pair):
                for spelling, partner in (pair, pair[::-1]):
                    variants[spelling][partner] = doubted(VARIANT) if verdict else VARIANT
                    if verdict == ["no"]:
                        del variants[spelling][partner]
    return variants


def _sounds() -> dict[str, list[str]]:
    sounds = defaultdict(list)
    for number, (closeness, words) in enumerate(
        (*rows(GENERATED / "homophones.tsv"), *rows(CURATED / "homophones.tsv"))
    ):
        for word in words.split():
            sounds[word].append(
                f"{lineage.EXACT_SOUND if closeness == 'exact' else lineage.NEAR_SOUND}{number}"
            )
    return sounds


def _add_parts(entries: dict[str, Entry]) -> None:
    """Sunflowers and footballer have the parts of the words that they come from."""
    parts = {word: pieces.split() for word, pieces, _ in rows(GENERATED / "compounds.tsv")}
    parts |= {word: review.parts for word, review in reviewed_families().items()}
    for entry in entries.values():
        sure = (mark for mark, tie in entry.lineage.items() if not lineage.is_doubtful(tie))
        found = [part for mark in sure for part in parts.get(mark, ()) if part in entries]
        # Fireworks holds work as well as works.
        bases = (
            mark for part in found for mark, tie in entries[part].lineage.items() if tie in lineage.FORMS
        )
        entry.parts = entry.parts or list(dict.fromkeys(bases))
