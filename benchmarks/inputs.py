"""Seeded inputs that never repeat, drawn from the word table and not from anything that was tuned on."""

from random import Random
from string import ascii_lowercase
from typing import Any

from benchmarks.loopback import ROOT


def word_table() -> list[list[str]]:
    """Each word's spelling, kind, Zipf frequency and standing."""
    lines = (ROOT / "lexicon/tables/words.tsv").read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines[1:]]


class Inputs:
    def __init__(self, seed: int) -> None:
        self._chance = Random(seed)
        rows = word_table()
        self._listed = {row[0].lower() for row in rows}
        self._words = [
            word
            for word, kind, zipf, standing in rows
            if kind == "word"
            and standing != "rare"
            and float(zipf) >= 2.5
            and word.isalpha()
            and word.isascii()
        ]

    def known_pairs(self, count: int) -> list[tuple[str, str]]:
        """No word is used twice. One pair in five are neighbours in the alphabet, and so often one family."""
        neighbours = list(zip(self._words[::2], self._words[1::2], strict=False))
        pairs = self._chance.sample(neighbours, count)
        kept, strangers = pairs[: count // 5], pairs[count // 5 :]
        pairs = [*kept, *((a, b) for (a, _), (_, b) in zip(strangers, strangers[::-1], strict=True))]
        return self._chance.sample(pairs, count)

    def misspelt_pairs(self, count: int) -> list[tuple[str, str]]:
        """A word, and the same word two edits off."""
        words = self._chance.sample([word for word in self._words if len(word) >= 6], count)
        return [(word, self._misspell(word, edits=2)) for word in words]

    def typed_words(self, count: int) -> list[str]:
        """One in ten is misspelt or unknown."""
        return self._as_typed(self._chance.sample(self._words, count))

    def round(self) -> dict[str, Any]:
        """Six clues, of which one in ten is misspelt or unknown. Every other round has two that are the same."""
        target, *clues = self._chance.sample(self._words, 7)
        if self._chance.random() < 0.5:
            clues[-1] = clues[0]
        return {"target": target, "clues": self._as_typed(clues)}

    def worst_rounds(self) -> dict[str, dict[str, Any]]:
        """Forty unknown clues of 80 characters, in each of the shapes that takes a path of its own."""
        words, chance = self._words, self._chance
        stem = self._letters(76)
        shapes = {
            "random letters": lambda: self._letters(80),
            "nearly alike": lambda: stem + self._letters(4),
            "words run together": lambda: "".join(chance.sample(words, 30)),
            "many words": lambda: " ".join(chance.sample(words, 30)),
            "misspelt words": lambda: " ".join(self._misspell(word, 2) for word in chance.sample(words, 30)),
            "long misspelt words": lambda: " ".join(
                self._misspell(word * 2, 2) for word in chance.sample(words, 30)
            ),
            "all the same": lambda: stem + "tail",
            "single letters": lambda: " ".join(self._letters(40)) + "x",
        }
        return {
            name: {"target": chance.choice(words), "clues": [make()[:80] for _ in range(40)]}
            for name, make in shapes.items()
        }

    def _as_typed(self, words: list[str]) -> list[str]:
        return [self._spoil(word) if self._chance.random() < 0.1 else word for word in words]

    def _spoil(self, word: str) -> str:
        roll = self._chance.random()
        if roll < 0.8:
            return self._misspell(word, edits=1 if roll < 0.6 else 2)
        return word + self._chance.choice(self._words) if roll < 0.9 else self._letters(7)

    def _misspell(self, word: str, edits: int) -> str:
        while True:
            text = word
            for _ in range(edits):
                at = self._chance.randrange(len(text))
                head, letter, tail, new = text[:at], text[at], text[at + 1 :], self._letters(1)
                text = head + self._chance.choice(
                    (tail, new + tail, new + letter + tail, tail[:1] + letter + tail[1:])
                )
                text = text or new
            if text not in self._listed:
                return text

    def _letters(self, count: int) -> str:
        return "".join(self._chance.choices(ascii_lowercase, k=count))
