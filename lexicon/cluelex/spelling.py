"""How unlikely it is that somebody who meant one spelling typed another, by letters, sound and keyboard."""

import re
from functools import lru_cache

from rapidfuzz.distance import OSA, LCSseq, Prefix

# Tried in this order at each place in a word.
_SOUNDS = {
    r"^(?:kn|gn|pn)": "n", r"^wr|^rh": "r", r"^ps": "s", r"^wh": "w", r"mb$|mn$": "m", r"(?<=...i)ng$": "n",
    r"ph": "f",
    r"(?<=[aeiou])gh(?=t|$)": "", r"gh": "g", r"[ct]i(?=[aou])|s?si(?=on)|s[c]?h": "S", r"t?ch": "C",
    r"s?c(?=[eiy])|z": "s", r"c?qu": "kw", r"ck|[cq]": "k", r"x(?:c(?=[ei]))?": "ks", r"d?g(?=[eiy])": "j",
    r"ee|ea|ie|ei|ey|y": "i", r"oo|ew|ue$": "u", r"oe$": "o",
    r"(?<=[^aeiou])le$": "el", r"(?<=..[^aeiou])e(?=$|able$|ment$|ly$|ing$)": "",
}  # fmt: skip
_SOUND = re.compile("|".join(f"({pattern})" for pattern in _SOUNDS))
_RESPELLINGS = ("", *_SOUNDS.values())
# Nobody sounds out a longer word, and trying is most of the cost of reading one.
_LONGEST_RESPELT = 30
_DOUBLED = re.compile(r"(.)(?=\1)")

_NO_VOWELS = str.maketrans("", "", "aeiou")

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {key: (row, place + row / 2) for row, keys in enumerate(_ROWS) for place, key in enumerate(keys)}
_NEIGHBOURS = {
    one + other
    for one, (row, place) in _KEYS.items()
    for other, (other_row, other_place) in _KEYS.items()
    if abs(row - other_row) <= 1 and abs(place - other_place) <= 1
}

# Costs are powers of ten, like Zipf frequencies, so that the two can be subtracted.
ANY_SLIP = 0.9
SILENT_LETTER = 0.35
LETTER = 0.5
SOUND = 0.6
CONSONANT = 0.45
STRAY_LETTER = 0.45
FIRST_SOUND = 0.9
THUMB = 2.1
SHUFFLE = 1.6


@lru_cache(maxsize=64)  # A round asks for the same few again and again.
def respell(key: str) -> str:
    """A rough spelling by sound: philosophy and filosofie both give filosofi."""
    if len(key) > _LONGEST_RESPELT:
        return key
    return undoubled(_SOUND.sub(lambda sound: _RESPELLINGS[sound.lastindex or 0], key))


def undoubled(text: str) -> str:
    return _DOUBLED.sub("", text)


def consonants(respelt: str) -> str:
    return respelt.translate(_NO_VOWELS)


def slip_cost(typed: str, typed_sound: str, meant: str, meant_sound: str) -> float:
    """Takes both keys with their respellings. Under 2 for elefant, and under 3 for filosofie."""
    letters = OSA.distance(typed, meant)
    sounds = OSA.distance(typed_sound, meant_sound)
    if not sounds:
        return ANY_SLIP + SILENT_LETTER * letters
    # A dropped letter is likelier than a stray one, which could have been any of 26.
    stray = len(typed) - LCSseq.similarity(typed, meant)
    if stray and letters <= 2 and sorted(typed) == sorted(meant):
        return SHUFFLE + LETTER * letters
    cost = ANY_SLIP + LETTER * letters + SOUND * sounds + STRAY_LETTER * stray
    cost += CONSONANT * OSA.distance(consonants(typed_sound), consonants(meant_sound))
    if typed[0] != meant[0] and typed_sound[:1] != meant_sound[:1]:
        cost += FIRST_SOUND
    return THUMB if cost > THUMB and letters == 1 and _is_thumb_slip(typed, meant) else cost


def _is_thumb_slip(typed: str, meant: str) -> bool:
    """Whether the one edit between them is a neighbouring key, hit instead or as well."""
    at = Prefix.similarity(typed, meant)
    if len(typed) == len(meant):
        return typed[at] + meant[at] in _NEIGHBOURS
    return len(typed) > len(meant) and any(
        typed[at] + key in _NEIGHBOURS for key in meant[max(at - 1, 0) : at + 1]
    )
