"""The linter's time and memory as decks grow, and what a large lint does to other requests.

    python -m benchmarks.decks

Decks are seeded draws from the lexicon's single words, rare ones too. Each time is the best of three runs,
in processor time where the work is in this process. Memory is the peak that tracemalloc sees.
"""

import json
import subprocess
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import median, quantiles

import httpx2
from openpyxl import Workbook

from benchmarks.inputs import word_table
from benchmarks.loopback import bearer, program, serving
from cluelex import fold
from clueref.decks import DeckFile, fix, lint

SMALL, LARGE = 10_000, 100_000


def known_words() -> list[str]:
    words = {fold(word): word for word, kind, *_ in word_table() if kind != "name" and word.isalpha()}
    return Random(1).sample(sorted(words.values()), LARGE)


def workbook(words: list[str]) -> bytes:
    book, data = Workbook(write_only=True), BytesIO()
    sheet = book.create_sheet()
    for word in ["word", *words]:
        sheet.append([word])
    book.save(data)
    return data.getvalue()


WRITERS: dict[str, Callable[[list[str]], bytes]] = {
    "txt": lambda words: "\n".join(words).encode(),
    "csv": lambda words: ("hint,word\n" + "".join(f"thing,{word}\n" for word in words)).encode(),
    "json": lambda words: json.dumps([{"word": word, "points": 1} for word in words], indent=1).encode(),
    "yaml": lambda words: "".join(f"- {word}\n" for word in words).encode(),
    "xlsx": workbook,
}


def best(work: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    def once() -> float:
        start = clock()
        work()
        return clock() - start

    return min(once() for _ in range(3))


def peak(work: Callable[[], object]) -> int:
    tracemalloc.start()
    work()
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return most


def growth(label: str, work: Callable[[DeckFile], object], suffix: str, words: list[str]) -> None:
    files = [DeckFile(f"deck.{suffix}", WRITERS[suffix](words[:size])) for size in (SMALL, LARGE)]
    small, large = (best(partial(work, file)) for file in files)
    print(
        f"{label:24} {small:6.2f} s {large:6.2f} s {large / small:5.1f}x {large / LARGE * 1e6:5.0f} µs a card"
    )


def through_the_command(words: list[str], folder: Path) -> None:
    for size in (500, SMALL, LARGE):
        (path := folder / "deck.txt").write_bytes(WRITERS["txt"](words[:size]))
        run = partial(
            subprocess.run, [program("clueref"), "lint", path], stdout=subprocess.DEVNULL, check=True
        )
        print(f"clueref lint, {size:,} cards: {best(run, time.perf_counter):.2f} s")


def beside_a_game(client: httpx2.Client, words: list[str]) -> None:
    def upload(size: int) -> None:
        client.post(
            "/v1/decks/lint", files={"file": ("deck.txt", WRITERS["txt"](words[:size]))}
        ).raise_for_status()

    game = client.post("/v1/games", json={"game": "just-one", "players": list("ABC")}).json()

    def view() -> float:
        time.sleep(0.005)
        start = time.perf_counter()
        token = bearer(game["host_token"])
        client.get(f"/v1/games/{game['id']}", headers=token).raise_for_status()
        return (time.perf_counter() - start) * 1000

    for size in (500, LARGE):
        print(f"POST /v1/decks/lint, {size:,} cards: {best(partial(upload, size), time.perf_counter):.3f} s")
    waits = {"idle": [view() for _ in range(300)], "during a large lint": []}
    with ThreadPoolExecutor() as pool:
        large = pool.submit(upload, LARGE)
        while not large.done():
            waits["during a large lint"].append(view())
        large.result()
    for label, times in waits.items():
        slow = quantiles(times, n=100)[-1]
        print(
            f"A game's view, {label}: median {median(times):.1f} ms, p99 {slow:.1f}, worst {max(times):.1f}"
        )


def main() -> None:
    words = known_words()
    print(f"{'':24} {SMALL:8,} {LARGE:8,}")
    for suffix in WRITERS:
        growth(f"lint {suffix}", lint, suffix, words)
    growth("lint copies of one word", lint, "txt", ["apple"] * LARGE)
    growth("fix copies of one word", fix, "txt", ["apple"] * LARGE)
    files = [DeckFile("deck.txt", WRITERS["txt"](words[:size])) for size in (SMALL, LARGE)]
    small, large = (peak(partial(lint, file)) / 2**20 for file in files)
    print(f"{'memory, lint txt':24} {small:5.0f} MB {large:5.0f} MB {large / small:5.1f}x")
    with tempfile.TemporaryDirectory() as folder:
        through_the_command(words, Path(folder))
    with serving("clueref", "serve") as server:
        beside_a_game(server.client, words)


if __name__ == "__main__":
    main()
