"""What each word is made from: candidates from every source, scored by a model fitted to the reviewed words."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any
from zlib import crc32

from rapidfuzz.distance import Prefix
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from cluelex.affixes import PREFIXES, SUFFIXES, without_prefix, without_suffix
from cluelex.entry import Kind
from compiler.reviewed import reviewed_families
from harvest import wiktionary, wordnet
from harvest.meaning import embed
from harvest.upstream import remembered
from harvest.vocabulary import single_words

Features = dict[str, float]
# A word, and its parent or its two parts.
Candidate = tuple[str, tuple[str, ...]]

# Endings that take each other's place: possible and possibility, pharmacy and pharmacist.
_EXCHANGES = {
    "ility": "le", "bly": "ble", "cy": "t te", "ce": "t", "sion": "d de t", "ist": "y ism", "ism": "y", "ic": "y ia",
    "ical": "y", "ize": "y", "ise": "y", "ication": "y", "ive": "ion", "ious": "ion y", "able": "ate", "ian": "y s",
}  # fmt: skip
_LEAST_SCORE = 0.5


def derivations(inflected: set[str]) -> Iterator[tuple[str, str, float]]:
    """The likeliest parent of each word that was not reviewed, with its probability."""
    return _likeliest(derivation_scores(inflected))


def compounds(inflected: set[str]) -> Iterator[tuple[str, str, float]]:
    """The likeliest two parts of each closed compound that was not reviewed."""
    return _likeliest(compound_scores(inflected))


def derivation_scores(inflected: set[str]) -> dict[Candidate, float]:
    candidates = [(word, (parent,)) for word in _headwords(inflected) for parent in sorted(_parents(word))]
    return _scores(candidates, lambda word, parent: not _ancestors(word).isdisjoint(_ancestors(parent[0])))


def compound_scores(inflected: set[str]) -> dict[Candidate, float]:
    candidates = [(word, parts) for word in _headwords(inflected) for parts in _splits(word)]
    return _scores(candidates, lambda word, parts: bool(set(parts) & set(reviewed_families()[word].parts)))


def _headwords(inflected: set[str]) -> list[str]:
    return sorted(word for word in single_words() if word not in inflected or word in reviewed_families())


def _parents(word: str) -> set[str]:
    spelling = single_words()[word].spelling
    listed = {*wiktionary.derived_from().get(spelling, ()), *wordnet.lemma(spelling).derivations}
    found = {parent.lower() for parent in listed if parent[:2].lower() == word[:2] or word.endswith(parent)}
    found |= _by_rule(word)
    # A parent is always the shorter word, so that no family is a ring.
    return {p for p in found if p in single_words() and len(p) > 2 and (len(p), p) < (len(word), word)}


def _by_rule(word: str) -> set[str]:
    exchanged = (
        word.removesuffix(ending) + other
        for ending, others in _EXCHANGES.items()
        if word.endswith(ending)
        for other in others.split()
    )
    return {*without_suffix(word, SUFFIXES), *without_prefix(word, PREFIXES), *exchanged}


def _splits(word: str) -> Iterator[tuple[str, str]]:
    for at in range(2, len(word) - 1):
        parts = [single_words().get(part) for part in (word[:at], word[at:])]
        if all(
            part and part.established and part.zipf >= (2.5 if part.kind == Kind.WORD else 4)
            for part in parts
        ):
            yield word[:at], word[at:]


@cache
def _ancestors(word: str) -> frozenset[str]:
    review = reviewed_families().get(word)
    return frozenset({word}).union(*map(_ancestors, review.parents if review else ()))


@cache
def _vectors() -> dict[str, Any]:
    words = sorted(single_words())
    return remembered(f"vectors-{crc32(' '.join(words).encode())}", lambda: embed(words))


def _features(word: str, sources: tuple[str, ...]) -> Features:
    entry = single_words()[word]
    ours = wordnet.lemma(entry.spelling)
    features: Features = {"name": entry.kind == Kind.NAME, "undefined": not ours.definition_words}
    for place, source in enumerate(sources):
        other = single_words()[source]
        theirs = wordnet.lemma(other.spelling)
        shared = Prefix.similarity(word, source)
        change = (
            f"{word.removesuffix(source)}-" if word.endswith(source) else f"{source[shared:]}>{word[shared:]}"
        )
        facts = {
            "cosine": 4 * float(_vectors()[word] @ _vectors()[source]),
            "by rule": source in _by_rule(word),
            "in MorphyNet": other.spelling in wiktionary.derived_from().get(entry.spelling, ()),
            "in the etymology": other.spelling in wiktionary.english_origins().get(entry.spelling, ()),
            "in WordNet": other.spelling in ours.derivations or entry.spelling in theirs.derivations,
            "defines it": any(
                used.startswith(source[:-1]) and used != word for used in ours.definition_words
            ),
            "shared definition": min(
                3, sum(len(used) > 4 for used in ours.definition_words & theirs.definition_words)
            ),
            "frequency": other.zipf / 2,
            "rarer than the word": other.zipf < entry.zipf,
            "rare": not other.established,
            "a name": other.kind != entry.kind,
            f"{min(len(source), 7)} letters": 1,
            change if len(sources) == 1 else f"is {source}": 1,
        }
        features |= {f"{place} {name}": float(value) for name, value in facts.items()}
    return features


def _scores(
    candidates: Sequence[Candidate], is_right: Callable[[str, tuple[str, ...]], bool]
) -> dict[Candidate, float]:
    features = {candidate: _features(*candidate) for candidate in candidates}
    reviewed = [candidate for candidate in candidates if candidate[0] in reviewed_families()]
    model = make_pipeline(DictVectorizer(), LogisticRegression(max_iter=1000))
    model.fit(
        [features[candidate] for candidate in reviewed], [is_right(*candidate) for candidate in reviewed]
    )
    return dict(zip(candidates, model.predict_proba(list(features.values()))[:, 1], strict=True))


def _likeliest(scores: dict[Candidate, float]) -> Iterator[tuple[str, str, float]]:
    best = {
        word: (sources, score) for (word, sources), score in sorted(scores.items(), key=lambda item: item[1])
    }
    for word, (sources, score) in best.items():
        if score >= _LEAST_SCORE and word not in reviewed_families():
            yield word, " ".join(sources), round(float(score), 1)
