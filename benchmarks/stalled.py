"""A busy table's stream, beside 100 more on the same table whose readers never read.

python -m benchmarks.stalled
"""

import asyncio
import socket
import time
from contextlib import ExitStack
from statistics import median

import uvloop

from benchmarks.crowd import megabytes, open_streams
from benchmarks.games import Table
from benchmarks.loopback import Server, get, post, send, serving

STALLED = 100
ACTIONS = 4000
# The largest view there is, so that the buffers on the way are soon full.
GAME = {
    "game": "deja-clue",
    "players": [f"{seat:040}" for seat in range(24)],
    "options": {"turn_seconds": 3600},
}


async def stage(name: str, server: Server, table: Table, cluegiver: dict[str, str]) -> None:
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(get(f"{table.path}/events", cluegiver["Authorization"].split()[1]))
    await reader.readuntil(b"\ndata: ")
    sending = asyncio.create_task(
        send(server, [post(f"{table.path}/actions", {"type": "fail"}, cluegiver)] * ACTIONS)
    )
    async with asyncio.timeout(120):
        for _ in range(ACTIONS):  # The reader that reads must miss nothing.
            await reader.readuntil(b"\ndata: ")
    print(f"| {name} | {median(await sending) * 1000:.2f} ms | {megabytes(server):.0f} |", flush=True)
    writer.close()


async def main() -> None:
    print("| Stalled readers | An action | MB |\n|---|---|---|")
    with serving("clueref", "serve") as server, ExitStack() as stack:
        table = Table(server, GAME)
        cluegiver = table.seats[server.client.get(table.path, headers=table.seats[0]).json()["cluegiver"]]
        table.act(cluegiver, {"type": "start_turn"})
        await stage("None", server, table, cluegiver)
        for _ in range(STALLED):
            stalled = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            stalled.sendall(get(f"{table.path}/events", cluegiver["Authorization"].split()[1]))
        for name in ("while their buffers fill", "once they are full", "later still"):
            await stage(f"{STALLED}, {name}", server, table, cluegiver)
        assert open_streams(server) >= STALLED
        began = time.perf_counter()
        server.stop()
        print(f"With them still open, the server stopped in {time.perf_counter() - began:.1f} s.")


if __name__ == "__main__":
    uvloop.run(main())
