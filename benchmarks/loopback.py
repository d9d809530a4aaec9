"""Servers started on loopback, and a client that is quicker than any of them."""

import asyncio
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import httpx2

ROOT = Path(__file__).parent.parent


class Server(NamedTuple):
    client: httpx2.Client
    port: int
    pid: int


def program(name: str) -> Path:
    return Path(sys.executable).with_name(name)


@contextmanager
def serving(name: str, *arguments: str) -> Iterator[Server]:
    """Runs a program of this environment that takes --port, with a database of its own."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with (
        tempfile.TemporaryDirectory() as folder,
        httpx2.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as client,
        subprocess.Popen(
            [program(name), *arguments, "--port", str(port)],
            cwd=ROOT,
            env={**os.environ, "CLUEREF_DATABASE_URL": f"sqlite:///{folder}/games.db"},
            stderr=subprocess.DEVNULL,
        ) as server,
    ):
        try:
            while server.poll() is None:
                with suppress(httpx2.TransportError):
                    client.get("/healthz")
                    break
                time.sleep(0.1)
            yield Server(client, port, server.pid)
        finally:
            server.terminate()


def post(path: str, body: object, headers: Mapping[str, str] | None = None) -> bytes:
    """A request, ready to send."""
    text = json.dumps(body)
    fields = {
        "Host": "bench",
        "Content-Type": "application/json",
        "Content-Length": len(text),
        **(headers or {}),
    }
    head = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
    return f"POST {path} HTTP/1.1\r\n{head}\r\n{text}".encode()


async def send(server: Server, requests: list[bytes]) -> list[float]:
    """Each request's seconds. A bare socket, since any HTTP client would be slower than the empty handler."""
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    seconds = []
    for request in requests:
        began = time.perf_counter()
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        body = await reader.readexactly(int(head.partition(b"content-length: ")[2].partition(b"\r")[0]))
        seconds.append(time.perf_counter() - began)
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(body)
    writer.close()
    return seconds


async def rate(server: Server, connections: list[list[bytes]]) -> float:
    """Requests a second, with each list sent over a connection of its own."""
    began = time.perf_counter()
    await asyncio.gather(*(send(server, requests) for requests in connections))
    return sum(map(len, connections)) / (time.perf_counter() - began)
