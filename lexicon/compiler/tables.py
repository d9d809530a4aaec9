"""The plain-text tables that the index is made from."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

LEXICON = Path(__file__).parent.parent
GENERATED = LEXICON / "tables"
CURATED = LEXICON / "curated"


def rows(path: Path) -> Iterator[list[str]]:
    """The columns of each line but the comments."""
    with path.open(encoding="utf-8") as file:
        for line in file:
            if line.strip() and not line.startswith("# "):
                yield line.rstrip("\n").split("\t")


def fingerprint() -> str:
    """Changes with the tables and with the code that reads them, so that a stale index can be told."""
    digest = hashlib.sha256()
    sources = [*GENERATED.glob("*.tsv"), *CURATED.glob("*.tsv"), *CURATED.rglob("*.txt")]
    sources += [*LEXICON.glob("cluelex/*.py"), *LEXICON.glob("compiler/*.py")]
    for path in sorted(sources):
        digest.update(path.read_bytes())
    return digest.hexdigest()
