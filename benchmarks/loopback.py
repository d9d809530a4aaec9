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

import httpx2

ROOT = Path(__file__).parent.parent
START_SECONDS = 60
EMPTY = ("uvicorn", "benchmarks.empty:app", "--no-access-log")


class Server:
    def __init__(self, command: list[str], settings: Mapping[str, str]) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.client = httpx2.Client(base_url=f"http://127.0.0.1:{self.port}", trust_env=False, timeout=60)
        self._command, self._settings = [*command, "--port", str(self.port)], settings

    def start(self) -> None:
        environment = {**os.environ, **self._settings}
        self._process = subprocess.Popen(self._command, cwd=ROOT, env=environment, stderr=subprocess.DEVNULL)
        self.pid, give_up = self._process.pid, time.monotonic() + START_SECONDS
        while self._process.poll() is None and time.monotonic() < give_up:
            with suppress(httpx2.TransportError):
                self.client.get("/healthz")
                return
            time.sleep(0.1)
        raise RuntimeError(f"{self._command} did not start.")

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def stop(self) -> None:
        self._process.terminate()
        self._process.wait()


def program(name: str) -> Path:
    return Path(sys.executable).with_name(name)


@contextmanager
def serving(name: str, *arguments: str, url: str | None = None) -> Iterator[Server]:
    """Runs a program of this environment that takes --port, by default with a database of its own."""
    with tempfile.TemporaryDirectory() as folder:
        settings = {"CLUEREF_DATABASE_URL": url or f"sqlite:///{folder}/games.db"}
        server = Server([str(program(name)), *arguments], settings)
        try:
            server.start()
            yield server
        finally:
            server.client.close()
            server.stop()


def bearer(token: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"} if token else {}


def get(path: str, token: str) -> bytes:
    return f"GET {path} HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer {token}\r\n\r\n".encode()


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


async def read_answer(reader: asyncio.StreamReader) -> tuple[int, bytes]:
    head = await reader.readuntil(b"\r\n\r\n")
    length = int(head.partition(b"content-length: ")[2].partition(b"\r")[0])
    return int(head[9:12]), await reader.readexactly(length)


async def send(server: Server, requests: list[bytes]) -> list[float]:
    """Each request's seconds. A bare socket, since any HTTP client would be slower than the empty handler."""
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    seconds = []
    for request in requests:
        began = time.perf_counter()
        writer.write(request)
        status, body = await read_answer(reader)
        seconds.append(time.perf_counter() - began)
        if status != 200:
            raise RuntimeError(body)
    writer.close()
    return seconds


async def rate(server: Server, connections: list[list[bytes]]) -> float:
    """Requests a second, with each list sent over a connection of its own."""
    began = time.perf_counter()
    await asyncio.gather(*(send(server, requests) for requests in connections))
    return sum(map(len, connections)) / (time.perf_counter() - began)
