"""The target as a card prints it."""

import re

from cluelex import tidy

_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


def without_note(target: str) -> str:
    """Budweiser, for "Budweiser (beer)": a bracketed note is no part of the answer."""
    if "(" not in target and "[" not in target:
        return target
    bare = tidy(_NOTE.sub(" ", target))
    return bare if any(map(str.isalnum, bare)) else target
