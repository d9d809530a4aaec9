"""The lists of words that the checks keep beside them."""

from functools import cache
from pathlib import Path


@cache
def word_list(name: str) -> frozenset[str]:
    lines = Path(__file__).with_name(f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(line for line in lines if not line.startswith("#"))
