"""Numbers in digits and in words, so that 7 and seven get one key."""

import re

_UNITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_TEENS = [
    "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
]  # fmt: skip
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_SCALES = {10**12: "trillion", 10**9: "billion", 10**6: "million", 1000: "thousand", 100: "hundred"}
_ODD_ORDINALS = {
    "one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth",
    "twelve": "twelfth", "ty": "tieth",
}  # fmt: skip

# Without X, which is more often a letter.
ROMAN_NUMERALS = dict(zip(("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"), _UNITS[1:], strict=True))

# A leading zero makes a code (007), and so do more digits than the scales can name.
_IN_DIGITS = re.compile(r"(?<![0-9.])(0|[1-9][0-9]{0,14})(?![0-9])(?:(st|nd|rd|th)\b)?")
_NUMBER_WORD = "|".join([*_TEENS, *_TENS, *_UNITS, *_SCALES.values()])
_LAST_WORD = "|".join([*_ODD_ORDINALS.values(), *(tens[:-1] + "ieth" for tens in _TENS), "th"])
_IN_WORDS = re.compile(
    rf"(?:minus)?(?:{_NUMBER_WORD})(?:(?:and|point|oh)?(?:{_NUMBER_WORD}))*(?:{_LAST_WORD})?"
)
_FIRST_WORDS = ("minus", *_NUMBER_WORD.split("|"), *(f"a{scale}" for scale in _SCALES.values()))
_LEADING_ONE = re.compile(rf"^(?:one|a)(?={'|'.join(_SCALES.values())})")
_AND_AFTER_SCALE = re.compile(rf"({'|'.join(_SCALES.values())})and")


def spell_numbers(word: str) -> str:
    """The word with each number in it spelt out, unspaced: 21st gives twentyfirst, 7up sevenup."""
    spelt = _IN_DIGITS.sub(_spell_match, word)
    return spelt if spelt == word else re.sub("ty'?s$", "ties", spelt)  # 80s


def as_number(key: str) -> str | None:
    """The one key of a number that can be said in several ways (a hundred and one), or None for no number."""
    if not key.startswith(_FIRST_WORDS):
        return None
    shortest = _AND_AFTER_SCALE.sub(r"\1", _LEADING_ONE.sub("", key))
    return shortest if _IN_WORDS.fullmatch(shortest) else None


def _spell_match(match: re.Match[str]) -> str:
    number = int(match[1])
    century, year = divmod(number, 100)
    if 11 <= century <= 19 or (century == 20 and year >= 10):  # Said as a year: nineteen eighty-four.
        cardinal = _cardinal(century) + ("hundred" if year == 0 else "oh" * (year < 10) + _cardinal(year))
    else:
        cardinal = _LEADING_ONE.sub("", _cardinal(number))
    return _ordinal(cardinal) if match[2] else cardinal


def _cardinal(number: int) -> str:
    if number < 20:
        return [*_UNITS, *_TEENS][number]
    if number < 100:
        head, rest = _TENS[number // 10 - 2], number % 10
    else:
        scale = next(scale for scale in _SCALES if scale <= number)
        head, rest = _cardinal(number // scale) + _SCALES[scale], number % scale
    return head + _cardinal(rest) if rest else head


def _ordinal(cardinal: str) -> str:
    for ending, ordinal in _ODD_ORDINALS.items():
        if cardinal.endswith(ending):
            return cardinal.removesuffix(ending) + ordinal
    return cardinal + "th"
