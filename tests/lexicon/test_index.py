import pytest

from cluelex import index
from compiler import tables


def test_the_index_was_built_from_these_tables():
    """An editable install keeps its old index. If this fails, run `python -m compiler`."""
    assert (index.FOLDER / "manifest").read_text().split() == [str(index.FORMAT), tables.fingerprint()]


def test_an_index_of_another_format_is_refused(monkeypatch):
    monkeypatch.setattr(index, "FORMAT", index.FORMAT + 1)
    with pytest.raises(RuntimeError, match="Install clueref again"):
        index.index.__wrapped__()


def test_every_reviewed_word_and_parent_is_in_the_lexicon():
    rows = tables.rows(tables.CURATED / "families.tsv")
    words = {word.removesuffix("?") for row in rows for word in row if "+" not in word}
    assert {word for word in words if index.look_up(word) is None} == set()
