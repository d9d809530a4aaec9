"""The two kinds of file in the index. Both are mapped into memory, so they open at once and workers share them."""

import mmap
from array import array
from collections.abc import Iterable, Mapping
from itertools import accumulate
from pathlib import Path
from zlib import crc32

from marisa_trie import TINY_CACHE, Trie


class Table:
    """One line of text by key, in a hash table. A trie is smaller, but takes nearly twice as long to search."""

    def __init__(self, stem: Path) -> None:
        self._buckets = _mapped(stem.with_suffix(".buckets"))
        self._offsets = memoryview(_mapped(stem.with_suffix(".offsets"))).cast("I")
        self._count = len(self._offsets) - 1

    def get(self, key: str) -> str:
        """Empty for a key that the table lacks."""
        encoded = key.encode()
        at = crc32(encoded) % self._count
        bucket = self._buckets[self._offsets[at] : self._offsets[at + 1]]
        rest = bucket.partition(b"\n" + encoded + b"\0")[2]
        return rest.partition(b"\n")[0].decode() if rest else ""

    @staticmethod
    def write(stem: Path, texts: Mapping[str, str]) -> None:
        buckets = [b""] * (len(texts) // 3 + 1)
        for key in sorted(texts):
            buckets[crc32(key.encode()) % len(buckets)] += f"\n{key}\0{texts[key]}".encode()
        stem.with_suffix(".buckets").write_bytes(b"".join(buckets))
        stem.with_suffix(".offsets").write_bytes(
            array("I", accumulate(map(len, buckets), initial=0)).tobytes()
        )


class Lists:
    """Lists by key, held as "key item" in one trie: a quarter of a Table's size, and slower to read."""

    def __init__(self, stem: Path) -> None:
        self._pairs = Trie()
        self._pairs.mmap(str(stem.with_suffix(".pairs")))

    def get(self, key: str, starting: str = "") -> list[str]:
        """In no particular order."""
        pairs = self._pairs.keys(f"{key} {starting}")
        return pairs and [pair[len(key) + 1 :] for pair in pairs]

    @staticmethod
    def write(stem: Path, pairs: Iterable[tuple[str, str]]) -> None:
        Trie((f"{key} {item}" for key, item in pairs), cache_size=TINY_CACHE).save(
            str(stem.with_suffix(".pairs"))
        )


def _mapped(path: Path) -> mmap.mmap:
    with path.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
