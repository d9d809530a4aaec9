"""Translations, from Wiktionary and the Open Multilingual Wordnet, and the everyday words of other languages."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import emoji
from spellchecker import SpellChecker

from cluelex.languages import LANGUAGES, MAIN_LANGUAGES
from cluelex.text import FUNCTION_WORDS, filing_key, tidy, words_of
from harvest import wordnet
from harvest.frequency import frequencies
from harvest.vocabulary import Word, words

# French is left out: its wordnet is machine-made, and under a licence that ours cannot take in.
_WORDNETS = {
    "es": ["mcr/wn-data-spa"],
    "it": ["ita/wn-data-ita"],
    "pt": ["por/wn-data-por"],
    "nl": ["nld/wn-data-nld"],
}
# Senses are ranked commonest first, and nobody means the seventh.
_SENSES_IN_MAIN_LANGUAGES = 6
_SENSES_ELSEWHERE = 2
_NOT_IN_A_WORD = frozenset(",:!()[]|+#0123456789")
_RAREST_TARGET = 2.0
_EVERYDAY_ABROAD = 3.0


def translations() -> Iterator[tuple[str, ...]]:
    """A row for each English word, with a column for each language that has words for it."""
    sources = {language: _words_by_sense(language) for language in LANGUAGES}
    for key, word in words().items():
        if word.zipf >= _RAREST_TARGET or not word.spelling.isalpha():
            columns = []
            for language, by_sense in sources.items():
                most = _SENSES_IN_MAIN_LANGUAGES if language in MAIN_LANGUAGES else _SENSES_ELSEWHERE
                senses = (sense for sense, rank in _senses(word).items() if rank < most)
                found = {foreign for sense in senses for foreign in by_sense.get(sense, ())}
                if kept := {filing_key(foreign) for foreign in found if not _is_english_for(foreign, word)}:
                    columns.append(f"{language}:{','.join(sorted(kept))}")
            # A term that only one list bothers with is nobody's target.
            if len(columns) > (0 if word.zipf else 3):
                yield key, *columns


def foreign_words() -> Iterator[tuple[str, str, float]]:
    """Words that are both frequent in a language and in pyspellchecker's dictionary of it."""
    for language in MAIN_LANGUAGES:
        dictionary = SpellChecker(language=language)
        for word, frequency in frequencies(language).items():
            if frequency >= _EVERYDAY_ABROAD and word.isalpha() and len(word) > 2 and word in dictionary:
                yield filing_key(word), language, frequency


def pictures() -> Iterator[tuple[str, str]]:
    """Each emoji with the words of its names."""
    found: dict[str, set[str]] = defaultdict(set)
    for symbol, facts in emoji.EMOJI_DATA.items():
        if "skin_tone" not in facts["en"] and not any(map(str.isalnum, symbol)):
            for name in (facts["en"], *facts.get("alias", ())):
                found[filing_key(symbol)].update(word for word in words_of(name) if word.isalpha())
    return ((symbol, " ".join(sorted(names - FUNCTION_WORDS))) for symbol, names in found.items())


def _senses(word: Word) -> dict[str, int]:
    return wordnet.lemma(word.spelling.title()).senses | wordnet.lemma(word.spelling).senses


def _is_english_for(foreign: str, word: Word) -> bool:
    """Serpent is French for snake, but a player who writes it is writing English."""
    english = words().get(filing_key(foreign))
    if english is None or english.spelling.lower() != foreign:
        return False
    ours, theirs = wordnet.lemma(word.spelling), wordnet.lemma(english.spelling)
    related = english.spelling in ours.synonyms | ours.broader or word.spelling in theirs.broader
    return english == word or (english.established and related)


def _words_by_sense(language: str) -> dict[str, set[str]]:
    paths = [wordnet.corpora() / f"extended_omw/wikt/wn-wikt-{LANGUAGES[language].iso_639_3}.tab"]
    paths += [wordnet.corpora() / f"omw-1.4/{name}.tab" for name in _WORDNETS.get(language, ())]
    found = defaultdict(set)
    for sense, foreign in (row for path in paths for row in _lemma_rows(path)):
        if foreign[:1].isalpha() and len(words_of(foreign)) <= 3 and _NOT_IN_A_WORD.isdisjoint(foreign):
            found[sense.replace("-s", "-a")].add(foreign)
    return found


def _lemma_rows(path: Path) -> Iterator[tuple[str, str]]:
    for line in path.read_text(encoding="utf-8").splitlines():
        sense, *rest = line.split("\t")
        if len(rest) == 2 and rest[0].endswith("lemma"):
            yield sense, tidy(rest[1].replace("_", " ")).lower()
