"""Scores a referee on a folder of labelled cases: pairs.tsv and rounds.tsv, as in tests/accuracy/."""

import csv
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import clueref

DOUBTED = "clues in rounds marked doubtful"
UNDOUBTED = "errors in rounds not marked doubtful"


class Referee(NamedTuple):
    is_duplicate: Callable[[str, str], bool]
    # Each ruling has `hidden`, `reason` and `doubtful`.
    check: Callable[[str, list[str]], Sequence[Any]]


CLUEREF = Referee(
    lambda a, b: clueref.compare(a, b).duplicate, lambda target, clues: clueref.check(target, clues).clues
)


def score(referee: Referee, folder: Path) -> dict[str, list[bool]]:
    """Whether each case of each suite is wrong. A round is wrong when any of its clues is."""
    suites = defaultdict(list)
    for row in _rows(folder / "pairs.tsv"):
        suites[row["suite"]].append(referee.is_duplicate(row["a"], row["b"]) != (row["duplicate"] == "1"))
    for row in _rows(folder / "rounds.tsv"):
        rulings = referee.check(row["target"], row["clues"].split("|"))
        scored = [
            (ruling, label) for ruling, label in zip(rulings, row["hidden"], strict=True) if label != "?"
        ]
        errors = [ruling for ruling, label in scored if _is_wrong(ruling, label, row["suite"])]
        suites[row["suite"]].append(bool(errors))
        if len(rulings) > 1:
            suites[DOUBTED] += [ruling.doubtful for ruling, _ in scored]
            suites[UNDOUBTED] += [not ruling.doubtful for ruling in errors]
    return dict(suites)


def percent(cases: list[bool]) -> float:
    return 100 * sum(cases) / max(len(cases), 1)


def _is_wrong(ruling: Any, label: str, suite: str) -> bool:
    # Hiding a translation as a made-up word is luck.
    return bool(ruling.hidden != (label == "1") or (suite == "translations" and ruling.reason == "made-up"))


def _rows(path: Path) -> Iterator[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
