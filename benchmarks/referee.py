"""The referee's speed beside "direct" and "empty", and its accuracy beside direct's.

    python -m benchmarks.referee [--gold FOLDER] [--seed N]

The two sides of a ratio are timed in turns, so that a busy machine slows both.
"""

import argparse
import asyncio
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import median
from subprocess import PIPE
from typing import Any

import psutil
import uvloop

import clueref
from benchmarks import accuracy, direct
from benchmarks.inputs import Inputs
from benchmarks.loopback import EMPTY, ROOT, Server, post, program, rate, send, serving

TURNS = 9
CONNECTIONS = 16
# What is measured, our figure, the reference's, and how they compare.
Row = tuple[str, str, str, str]


def microseconds(function: Callable[..., object], cases: Sequence[Sequence[Any]]) -> float:
    began = time.perf_counter()
    for case in cases:
        function(*case)
    return (time.perf_counter() - began) / len(cases) * 1e6


def pairs(inputs: Inputs) -> Iterator[Row]:
    known = inputs.known_pairs(1000 * TURNS)
    # Direct corrects what pyspellchecker lacks, and parses a WordNet entry on first use. It is spared both.
    known = [pair for pair in known if not direct.SPELLER.unknown(pair)]
    microseconds(direct.is_duplicate, known)
    for name, cases in (
        ("A pair of known words", known),
        ("A pair with a word two edits off", inputs.misspelt_pairs(12 * TURNS)),
    ):
        turns = [cases[turn::TURNS] for turn in range(TURNS)]
        times = [
            (microseconds(clueref.compare, turn), microseconds(direct.is_duplicate, turn)) for turn in turns
        ]
        ours, theirs = map(median, zip(*times, strict=True))
        yield name, f"{ours:,.1f} µs", f"direct: {theirs:,.0f} µs", f"{theirs / ours:,.1f} times faster"


def worst_input(inputs: Inputs) -> Iterator[Row]:
    ordinary, worst = [], []
    for _ in range(TURNS):
        ordinary.append(microseconds(clueref.check, [tuple(inputs.round().values()) for _ in range(500)]))
        worst.append(
            {
                shape: microseconds(clueref.check, [tuple(each.values())])
                for shape, each in inputs.worst_rounds().items()
            }
        )
    cost, shape = max((median(turn[shape] for turn in worst), shape) for shape in worst[0])
    usual = median(ordinary)
    yield (
        f"40 clues of 80 characters ({shape})",
        f"{cost:,.0f} µs",
        f"six clues: {usual:.0f} µs",
        f"{cost / usual:.0f} times",
    )


async def over_http(inputs: Inputs, ours: Server, empty: Server) -> list[Row]:
    def singles(count: int) -> list[bytes]:
        return [post("/v1/check", inputs.round()) for _ in range(count)]

    turns, waits = [], []
    for _ in range(TURNS):
        crowd = [singles(250) for _ in range(CONNECTIONS)]
        batches = [
            post("/v1/check/batch", {"rounds": [inputs.round() for _ in range(1000)]}) for _ in range(4)
        ]
        rates = await rate(ours, crowd), await rate(empty, crowd)
        # One client with 1,000 rounds to rule on sends them in a batch, or else one after another.
        turns.append((*rates, 1e3 / await rate(ours, [batches[:2]]), 1e6 / await rate(ours, [singles(1000)])))
        busy = asyncio.create_task(send(ours, batches[2:]))
        while not busy.done():
            waits += await send(ours, singles(10))
    served, nothing, batched, alone = map(median, zip(*turns, strict=True))
    usual, worst = median(waits) * 1e3, max(waits) * 1e3
    return [
        (
            "/v1/check, six clues, one worker",
            f"{served:,.0f} a second",
            f"empty: {nothing:,.0f}",
            f"{served / nothing:.2f} of it",
        ),
        (
            "A round in a batch of 1,000",
            f"{batched:.0f} µs",
            f"alone: {alone:.0f} µs",
            f"{batched / alone:.2f} of it",
        ),
        (
            "A request during such a batch",
            f"{usual:.1f} ms, at worst {worst:.0f}",
            f"the batch: {batched:.0f} ms",
            f"{usual / batched:.2f} of it",
        ),
    ]


def from_cold(inputs: Inputs) -> Iterator[Row]:
    commands = ([program("clueref"), "compare"], [sys.executable, "-m", "benchmarks.direct"])
    runs = [[_seconds([*command, *pair]) for command in commands] for pair in inputs.known_pairs(5)]
    mine, theirs = map(median, zip(*runs, strict=True))
    yield (
        "`clueref compare` from a shell",
        f"{mine * 1e3:.0f} ms",
        f"direct: {theirs * 1e3:,.0f} ms",
        f"{mine / theirs:.3f} of it",
    )


def memory(inputs: Inputs, ours: Server) -> Iterator[Row]:
    """Ours has served all the load, and its mapped index is counted. Direct has compared 1,000 pairs."""
    pairs = [pair for pair in inputs.known_pairs(1000) if not direct.SPELLER.unknown(pair)]
    script = (
        f"from benchmarks.direct import *; print(sum(is_duplicate(*p) for p in {pairs}), flush=True); input()"
    )
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, stdin=PIPE, stdout=PIPE) as process:
        process.stdout.readline()
        mine, theirs = (psutil.Process(pid).memory_info().rss / 2**20 for pid in (ours.pid, process.pid))
        process.communicate(b"\n")
    yield (
        "A worker's resident memory",
        f"{mine:.0f} MB",
        f"direct: {theirs:.0f} MB",
        f"{mine / theirs:.2f} of it",
    )


def _seconds(command: list[Any]) -> float:
    began = time.perf_counter()
    subprocess.run(command, cwd=ROOT, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def accuracies(gold: Path) -> Iterator[Row]:
    ours = accuracy.score(accuracy.CLUEREF, gold)
    theirs = accuracy.score(accuracy.Referee(direct.is_duplicate, direct.check), gold)
    for suite, cases in ours.items():
        yield (
            suite,
            f"{len(cases):,}",
            f"{accuracy.percent(cases):.1f}%",
            f"{accuracy.percent(theirs[suite]):.1f}%",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gold", type=Path, help="a folder with pairs.tsv and rounds.tsv")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    inputs = Inputs(arguments.seed)
    with (
        serving("clueref", "serve") as ours,
        serving(*EMPTY) as empty,
    ):
        rows = [
            *pairs(inputs),
            *worst_input(inputs),
            *uvloop.run(over_http(inputs, ours, empty)),
            *memory(inputs, ours),
            *from_cold(inputs),
        ]
    _print_table(("What", "clueref", "Reference", "Ratio"), rows)
    if arguments.gold:
        _print_table(("Suite", "Cases", "clueref wrong", "direct wrong"), list(accuracies(arguments.gold)))


def _print_table(heading: Row, rows: list[Row]) -> None:
    print(*(f"| {' | '.join(row)} |" for row in (heading, ("---",) * 4, *rows)), "", sep="\n", flush=True)


if __name__ == "__main__":
    main()
