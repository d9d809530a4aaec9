"""Tables play flat out while the server is killed, the database crashes and the disk fills.

    sudo unshare --mount .venv/bin/python -m benchmarks.faults

The disk that fills is a small tmpfs, and mounting one takes root.
"""

import subprocess
import tempfile
import time
from asyncio import TaskGroup, to_thread
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from random import Random

import uvloop

from benchmarks.loopback import Server, serving
from benchmarks.parties import Log, Party, scripts
from benchmarks.postgres import Cluster, running_postgres

TABLES = 30
KILLS, CRASHES = 20, 3
DISK_MB = 256


def kill(server: Server, log: Log) -> None:
    chance = Random(0)
    for _ in range(KILLS):
        enough, give_up = log.actions + chance.randrange(300, 1000), time.monotonic() + 10
        while log.actions < enough and time.monotonic() < give_up:
            time.sleep(0.01)
        server.kill()
        server.start()


def crash(postgres: Cluster, server: Server, _: Log) -> None:
    for _ in range(CRASHES):
        postgres.crash()
        time.sleep(1)
        assert server.client.get("/readyz").status_code == 503
        postgres.start()
        time.sleep(1)


def fill(disk: Path, postgres: Cluster | None, server: Server, log: Log) -> None:
    with suppress(OSError), (disk / "filler").open("wb") as filler:
        for _ in range(DISK_MB * 256):
            filler.write(bytes(4096))
    time.sleep(4)
    assert log.setbacks["503"]
    # PostgreSQL may still fit the probe's small write into a page that it has.
    assert postgres or server.client.get("/readyz").status_code == 503
    assert server.client.post("/v1/compare", json={"a": "leaf", "b": "leaves"}).status_code == 200
    (disk / "filler").unlink()
    if postgres and not postgres.running:  # It stops if it cannot write its own log.
        postgres.start()


@contextmanager
def small_disk() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={DISK_MB}m", "tmpfs", folder], check=True)
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", folder], check=True)


async def measure(name: str, url: str | None, fault: Callable[[Server, Log], None]) -> None:
    with serving("clueref", "serve", url=url) as server:
        games, log = scripts(server), Log()
        async with TaskGroup() as tables:
            for number in range(TABLES):
                party = Party([server.port], games[number % 3], log, pause=0, streams=False)
                tables.create_task(party.play(Random(number)))
            await to_thread(time.sleep, 1)
            await to_thread(fault, server, log)
            before = log.actions
            await to_thread(time.sleep, 1)
            log.stopping = True
    counts = (log.actions, log.setbacks["cut off"], log.setbacks["503"], log.actions - before, log.wrong)
    print(f"| {name} | {' | '.join(f'{count:,}' for count in counts)} |", flush=True)
    assert log.actions > before
    assert not log.wrong


async def main() -> None:
    print(
        "| Fault | Actions | Cut off | 503 | In the second after | Lost or doubled |\n|---|---|---|---|---|---|"
    )
    await measure(f"{KILLS} × `kill -9`, SQLite", None, kill)
    with running_postgres() as postgres:
        await measure(f"{KILLS} × `kill -9`, PostgreSQL", postgres.url, kill)
        await measure(f"PostgreSQL crashes {CRASHES} times", postgres.url, partial(crash, postgres))
    with small_disk() as disk:
        await measure("Disk full, SQLite", f"sqlite:///{disk}/games.db", partial(fill, disk, None))
    with small_disk() as disk, running_postgres(disk) as postgres:
        await measure("Disk full, PostgreSQL", postgres.url, partial(fill, disk, postgres))


if __name__ == "__main__":
    uvloop.run(main())
