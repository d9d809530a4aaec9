"""WordNet, read with nltk: version 3.0, which translations are keyed by, and the newer Open English WordNet."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import nltk
from nltk.corpus import wordnet, wordnet2021

from harvest.upstream import NLTK_DATA, remembered


@dataclass
class Lemma:
    """What WordNet says of one spelling, over all its senses."""

    parts_of_speech: set[str] = field(default_factory=set)
    synonyms: set[str] = field(default_factory=set)
    # One step up from a sense: flower for daisy.
    broader: set[str] = field(default_factory=set)
    # These follow meaning as well as form, so sun is linked to solar.
    derivations: set[str] = field(default_factory=set)
    definition_words: set[str] = field(default_factory=set)
    # WordNet 3.0's names for its senses (02084071-n), each with its rank in its part of speech.
    senses: dict[str, int] = field(default_factory=dict)


def corpora() -> Path:
    return NLTK_DATA.folder() / "lib/nltk_data/corpora"


@cache
def lemmas() -> dict[str, Lemma]:
    """By spelling, with its capitals."""
    return remembered("wordnet", _read)


def lemma(spelling: str) -> Lemma:
    return lemmas().get(spelling) or Lemma()


def irregular_forms() -> Iterator[tuple[str, str]]:
    """Each irregular form with a base of it."""
    for path in sorted((corpora() / "wordnet").glob("*.exc")):
        for line in path.read_text(encoding="utf-8").splitlines():
            form, *bases = (word.replace("_", " ") for word in line.split())
            yield from ((form, base) for base in bases)


def _read() -> dict[str, Lemma]:
    nltk.data.path.insert(0, str(corpora().parent))
    found: dict[str, Lemma] = defaultdict(Lemma)
    for synset in (*wordnet.all_synsets(), *wordnet2021.all_synsets()):
        for sense in synset.lemmas():
            entry = found[_spelling(sense)]
            entry.parts_of_speech.add(_part_of_speech(synset))
            entry.synonyms.update(map(_spelling, synset.lemmas()))
            entry.broader.update(_spelling(word) for above in synset.hypernyms() for word in above.lemmas())
            entry.derivations.update(
                map(_spelling, (*sense.derivationally_related_forms(), *sense.pertainyms()))
            )
            entry.definition_words.update(re.findall(r"[a-z]+", synset.definition().lower()))
    for spelling, entry in found.items():
        for part in sorted(entry.parts_of_speech):
            for rank, sense in enumerate(wordnet.lemmas(spelling.replace(" ", "_"), part)):
                entry.senses[f"{sense.synset().offset():08}-{part}"] = rank
    return dict(found)


def _spelling(sense: Any) -> str:
    return str(sense.name()).replace("_", " ")


def _part_of_speech(synset: Any) -> str:
    # An adjective's satellites are adjectives.
    return str(synset.pos()).replace("s", "a")
