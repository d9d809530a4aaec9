"""Each of the referee's features through each way in, on small and large inputs.

    python -m benchmarks.interfaces [--seed N]

Every time is a median, of calls made one at a time with inputs that never repeat.
"""

import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterable
from functools import partial
from statistics import median
from typing import Any, NamedTuple
from urllib.parse import urlencode

import uvloop

from benchmarks.inputs import Inputs
from benchmarks.loopback import EMPTY, Server, get, post, program, send, serving
from cluelex import describe
from clueref import check, compare, guess

CALLS, COMMANDS = 300, 9
Fields = dict[str, Any]


class Feature(NamedTuple):
    function: Callable[..., object]
    command: str
    # The fields that the command takes without an option's name.
    positional: tuple[str, ...]

    def arguments(self, fields: Fields) -> list[str]:
        words = [self.command]
        for name, value in fields.items():
            if name == "house_rules":
                words += [f"--known-word={word}" for word in value["known_words"]]
            elif name in self.positional:
                words += value if isinstance(value, list) else [value]
            else:
                words.append(f"--{name}={value}")
        return words

    def request(self, fields: Fields) -> bytes:
        if self.function is describe:
            return get(f"/v1/words?{urlencode(fields)}", token="")
        return post(f"/v1/{self.command}", fields)


COMPARE = Feature(compare, "compare", ("a", "b"))
CHECK = Feature(check, "check", ("clues",))
GUESS = Feature(guess, "guess", ("guess",))
WORD = Feature(describe, "word", ("text",))


def cases(inputs: Inputs) -> dict[str, tuple[Feature, Callable[[], Fields]]]:
    def prose(length: int) -> str:
        return " ".join(inputs.typed_words(length // 4))[:length]

    def named(names: str, values: Iterable[Any]) -> Fields:
        return dict(zip(names.split(), values, strict=True))

    return {
        "Compare two words": (COMPARE, lambda: named("a b", inputs.typed_words(2))),
        "Compare two texts of 80 characters": (COMPARE, lambda: {"a": prose(80), "b": prose(80)}),
        "Check 6 clues": (CHECK, inputs.round),
        "Check 40 clues": (CHECK, lambda: inputs.round() | {"clues": inputs.typed_words(40)}),
        "Check 6 clues, with 200 new known words": (
            CHECK,
            lambda: inputs.round() | {"house_rules": {"known_words": inputs.typed_words(200)}},
        ),
        "Check a description of 500 characters": (
            CHECK,
            lambda: inputs.round() | {"clues": [prose(500)], "game": "deja-clue"},
        ),
        "Guess, two edits off": (GUESS, lambda: named("target guess", *inputs.misspelt_pairs(1))),
        "Describe a word": (WORD, lambda: named("text", inputs.typed_words(1))),
    }


def seconds(calls: list[Callable[[], object]]) -> float:
    def once(call: Callable[[], object]) -> float:
        began = time.perf_counter()
        call()
        return time.perf_counter() - began

    return median(map(once, calls))


def from_a_shell(commands: list[list[Any]]) -> float:
    return seconds(
        [partial(subprocess.run, each, stdout=subprocess.DEVNULL, check=True) for each in commands]
    )


def over_http(server: Server, requests: list[bytes]) -> float:
    return median(uvloop.run(send(server, requests)))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    inputs = Inputs(parser.parse_args().seed)
    print("| What | Python | HTTP | Command |\n|---|---|---|---|")
    with serving(*EMPTY) as empty:
        nothing = over_http(empty, [CHECK.request(inputs.round()) for _ in range(CALLS)])
    bare = from_a_shell([[sys.executable, "-c", ""]] * COMMANDS)
    print(f"| Nothing: empty, and Python's own start | | {nothing * 1e6:,.0f} µs | {bare * 1e3:.0f} ms |")
    with serving("clueref", "serve") as server:
        for name, (feature, make) in cases(inputs).items():
            called = seconds([partial(feature.function, **make()) for _ in range(CALLS)])
            served = over_http(server, [feature.request(make()) for _ in range(CALLS)])
            run = from_a_shell([[program("clueref"), *feature.arguments(make())] for _ in range(COMMANDS)])
            print(
                f"| {name} | {called * 1e6:,.0f} µs | {served * 1e6:,.0f} µs | {run * 1e3:.0f} ms |",
                flush=True,
            )


if __name__ == "__main__":
    main()
