"""The scripts, such as Latin and Han, that a text is written in."""

# One writing system each. With Latin, they are the mixes that Unicode's UTS #39 calls highly restrictive.
_WRITTEN_TOGETHER = ({"HAN", "HIRAGANA", "KATAKANA"}, {"HAN", "HANGUL"}, {"HAN", "BOPOMOFO"})
_UNSPACED = {"HAN", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR"}
# Digits, signs, accents, and what is newer than the library.
_OF_NO_SCRIPT = {"COMMON", "INHERITED", "Unknown"}


def mixes_scripts(text: str) -> bool:
    """As Anna does with a Cyrillic A, and no Chinese, Japanese or Korean name does with Latin letters."""
    scripts = _scripts_of(text)
    return len(scripts) > 1 and not any(scripts - {"LATIN"} <= system for system in _WRITTEN_TOGETHER)


def is_unspaced(text: str) -> bool:
    """Whether it has a letter of a script that puts no spaces between words."""
    return not _UNSPACED.isdisjoint(_scripts_of(text))


def _scripts_of(text: str) -> set[str]:
    if text.isascii():  # As nearly all are, so most workers never load the tables.
        return {"LATIN"}
    from confusable_homoglyphs.categories import unique_aliases

    return set(unique_aliases(text)) - _OF_NO_SCRIPT
