"""A real `clueref serve` on loopback, for what a test client cannot show: streams, signals and crashes."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress

import httpx2

SERVE = [sys.executable, "-c", "import sys, clueref.cli; sys.exit(clueref.cli.main())", "serve"]


class Server:
    def __init__(self, folder, *arguments):
        self.arguments = arguments
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / "server.log"

    def __enter__(self):
        self.client = httpx2.Client(base_url=self.url, timeout=30, trust_env=False)
        self.start()
        return self

    def __exit__(self, *_):
        self.client.close()
        self.kill()

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*SERVE, "--port", str(self.port), *self.arguments],
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        give_up = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < give_up:
            with suppress(httpx2.TransportError):
                return self.client.get("/healthz")
            time.sleep(0.05)
        self.kill()
        raise AssertionError(self.log.read_text())

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)  # With its workers.
        self.process.wait()
