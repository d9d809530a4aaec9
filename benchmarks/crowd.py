"""500 tables of four playing at once, with a stream open for each player.

    python -m benchmarks.crowd [--minutes N] [SET-UP...]

Each table acts about once a second, and starts a new game with new streams when one ends.
"""

import asyncio
import resource
from argparse import ArgumentParser
from contextlib import ExitStack
from random import Random
from statistics import quantiles

import psutil
import uvloop

from benchmarks.loopback import Server, serving
from benchmarks.parties import Log, Party, scripts
from benchmarks.postgres import running_postgres

TABLES = 500
SAMPLES = 4
# Each one's name, number of servers and workers to a server.
SET_UPS = {
    "sqlite": ("SQLite, one worker", 1, 1),
    "workers": ("SQLite, two workers", 1, 2),
    "postgres": ("PostgreSQL, two servers", 2, 1),
}


def megabytes(server: Server) -> float:
    process = psutil.Process(server.pid)
    return sum(each.memory_info().rss for each in [process, *process.children()]) / 2**20


def open_streams(server: Server) -> int:
    return int(float(server.client.get("/metrics").text.partition("\nclueref_open_streams ")[2].split()[0]))


def spread(seconds: list[float]) -> str:
    cuts = quantiles(seconds, n=100)
    return f"{cuts[49] * 1000:.0f}, {cuts[98] * 1000:.0f} ms"


async def measure(name: str, servers: list[Server], minutes: float) -> None:
    games, log, ports = scripts(servers[0]), Log(), [server.port for server in servers]
    memory, streams = [], []
    async with asyncio.TaskGroup() as tables:
        for number in range(TABLES):
            ports = [*ports[1:], ports[0]]
            tables.create_task(
                Party(ports, games[number % 3], log, pause=1, streams=True).play(Random(number))
            )
        for _ in range(SAMPLES):
            await asyncio.sleep(minutes * 60 / SAMPLES)
            memory.append(f"{sum(map(megabytes, servers)):.0f}")
            streams.append(sum([await asyncio.to_thread(open_streams, server) for server in servers]))
        log.stopping = True
    errors = log.wrong + log.setbacks.total()
    times = f"{spread(log.answer_seconds)} | {spread(log.event_seconds)}"
    print(
        f"| {name} | {max(streams):,} | {log.actions:,} | {errors} | {times} | {', '.join(memory)} |",
        flush=True,
    )
    assert not errors, log.setbacks


async def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=1)
    parser.add_argument("set_ups", nargs="*", default=list(SET_UPS), help=", ".join(SET_UPS))
    arguments = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print(
        "| Set-up | Streams | Actions | Errors | Answer | Event | MB, by quarter |\n|---|---|---|---|---|---|---|"
    )
    for name, count, workers in (SET_UPS[each] for each in arguments.set_ups):
        with ExitStack() as stack:
            url = stack.enter_context(running_postgres()).url if count > 1 else None
            servers = [
                stack.enter_context(serving("clueref", "serve", f"--workers={workers}", url=url))
                for _ in range(count)
            ]
            await measure(name, servers, arguments.minutes)


if __name__ == "__main__":
    uvloop.run(main())
