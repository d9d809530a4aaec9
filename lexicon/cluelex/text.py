"""The one normaliser: from what a player typed to the key that the lexicon files it under."""

import re
import unicodedata

from cluelex.numbers import ROMAN_NUMERALS, spell_numbers

ARTICLES = frozenset(("the", "a", "an"))
# Words that carry no meaning of their own in a title or a term.
FUNCTION_WORDS = ARTICLES | {
    "and", "or", "but", "so", "if", "of", "in", "on", "at", "to", "for", "from", "by", "with", "as", "into", "out",
    "up", "is", "are", "was", "be", "has", "have", "do", "don't", "can", "it", "its", "it's", "my", "your", "his",
    "her", "our", "their", "i", "you", "he", "she", "we", "they", "me", "that", "this", "who", "what", "how", "no",
    "not", "all", "very", "de", "la", "le", "van", "von", "vs", "n", "o",
}  # fmt: skip

# Applied before NFKC, which would turn an acute accent typed as an apostrophe into a space.
_KEYBOARD = str.maketrans(
    dict.fromkeys("‘’‚‛′`´ʼʻ＇｀", "'")
    | dict.fromkeys("“”„‟″«»", '"')
    | dict.fromkeys("‐‑‒–—―−", "-")
    | {"™": "", "⁄": "/"}
)
# Letters and marks by category that draw nothing: fillers, the blank Braille cell, variation selectors.
_BLANKS = {*"\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0", *map(chr, range(0xFE00, 0xFE0F))}
# The joiner and the colour selector are invisible too, but inside an emoji they are part of the picture.
_JOINER = "\u200d"
_PICTURE = "[\u2190-\u21ff\u2300-\u2328\u23cf-\u23ff\u2600-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff]"
_OUTSIDE_EMOJI = re.compile(f"({_PICTURE}\ufe0f?(?:{_JOINER}{_PICTURE}\ufe0f?)*)|[{_JOINER}\ufe0f]")
_LOOSE_ACCENTS = re.compile(r"(?<!\S)[\u0300-\u036f]+")
# Accents go, except from the letters of Greek and Cyrillic, where they make other letters.
_ACCENTS = re.compile(r"(?<![\u0300-\u052f])[\u0300-\u036f]+")
_LIGATURES = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
)
# Skin tones and keycaps dress an emoji without changing what it pictures.
_EMOJI_DRESSING = re.compile("[\ufe0f\U0001f3fb-\U0001f3ff\u200d\u20e3]")
# A mark carries meaning inside a number (3.14, 1/2, 10:30, -1) or stuck to a short name (C++, F#, 50%).
_MEANINGFUL_MARK = re.compile(
    r"(?<=\d)[.:/+=*^](?=\d)|^-(?=\d)|(?<=\d)[%+]|(?<=\b[a-z])(?:\+\+?|#)(?![\w+#])"
)
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_CONJUNCTION = re.compile(r"(?<=\w) ?(?:&|'n'| \+ ) ?(?=\w)")
_REPEATS = re.compile(r"(.)\1+")


def tidy(text: str) -> str:
    """The text as its writer meant it: plain quotes and dashes, single spaces, nothing invisible."""
    if text.isascii() and text.isalpha():
        return text
    if not (text.isascii() and text.isprintable()):
        visible = "".join(map(_visible, text.translate(_KEYBOARD)))
        plain = unicodedata.normalize("NFKC", _OUTSIDE_EMOJI.sub(r"\1", visible))
        text = _LOOSE_ACCENTS.sub("", plain).translate(_KEYBOARD)
    return " ".join(text.split())


def words_of(text: str) -> list[str]:
    """The words of a tidy text, in lower case, without accents or punctuation but for inner apostrophes.

    A text with no letter or digit in it is one word: its symbols.
    """
    text = text.casefold()
    if not text.isascii():
        bare = _ACCENTS.sub("", unicodedata.normalize("NFD", text).translate(_LIGATURES))
        text = unicodedata.normalize("NFC", _EMOJI_DRESSING.sub("", bare).strip() or bare)
    if text.isalpha():
        return [text]
    words = text.split() if text.replace(" ", "").isalpha() else _between_marks(text)
    # Rock 'n' roll, mac n cheese.
    return ["and" if word == "n" and 0 < at < len(words) - 1 else word for at, word in enumerate(words)]


def _between_marks(text: str) -> list[str]:
    if not any(map(str.isalnum, text)):
        return [_REPEATS.sub(r"\1", text.replace(" ", ""))] if text else []
    text = _THOUSANDS.sub("", _CONJUNCTION.sub(" and ", text))
    meaningful = {at for mark in _MEANINGFUL_MARK.finditer(text) for at in range(*mark.span())}
    spaced = "".join(c if at in meaningful or _belongs_in_word(c) else " " for at, c in enumerate(text))
    return [word for piece in spaced.split() if (word := piece.strip("'"))]


def key_of(words: list[str]) -> str:
    """What is left when spacing and the way of writing a number are ignored: icecream, catchtwentytwo."""
    if len(words) > 1 and words[-2] not in FUNCTION_WORDS:
        words = [*words[:-1], ROMAN_NUMERALS.get(words[-1], words[-1])]  # Rocky II
    joined = "".join(words)
    return joined if joined.isalpha() else "".join(map(spell_numbers, words))


def filing_key(spelling: str) -> str:
    """The key of a dictionary's spelling. Only a lone word keeps its apostrophe, to tell we'll from well."""
    words = words_of(tidy(spelling))
    key = key_of(words)
    return key if len(words) == 1 else without_apostrophes(key)


def fold(text: str) -> str:
    """Any text without its case, accents, spaces and punctuation. Digits stay digits."""
    return without_apostrophes("".join(words_of(tidy(text))))


def without_article(words: list[str]) -> list[str]:
    """Unless there is nothing else."""
    return words[1:] if len(words) > 1 and words[0] in ARTICLES else words


def without_apostrophes(key: str) -> str:
    """Unless there is nothing else: an apostrophe alone is a symbol."""
    return key.replace("'", "") or key


def _visible(character: str) -> str:
    if character.isspace():
        return " "
    hidden = character in _BLANKS or unicodedata.category(character) in ("Cc", "Cf", "Cs")
    return "" if hidden and character != _JOINER else character


def _belongs_in_word(character: str) -> bool:
    # Marks are the vowels of many scripts, and a currency sign tells $5 from £5.
    return character.isalnum() or character == "'" or unicodedata.category(character) in ("Mn", "Mc", "Sc")


def has_picture(text: str) -> bool:
    """Whether it holds an emoji or the like, which a text with words is read without."""
    return re.search(_PICTURE, text) is not None
