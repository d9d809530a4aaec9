"""A private PostgreSQL on loopback, for the benchmarks and the tests."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# Debian keeps these programs off the PATH.
_DEBIAN = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
PG_CTL = shutil.which("pg_ctl", path=os.pathsep.join([os.environ.get("PATH", ""), *_DEBIAN]))


class Cluster:
    def __init__(self, folder: Path, *, fsync: bool) -> None:
        self._folder = folder
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL will not run as root.
        if self._user:
            shutil.chown(folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        (folder / "password").write_text(password := secrets.token_hex())
        self.url = f"postgresql://clueref:{password}@127.0.0.1:{port}/postgres"
        self._options = f"-h 127.0.0.1 -p {port} -k '' -c fsync={fsync}"
        self._control(
            "initdb", "-o", "-U clueref -A scram-sha-256 --pwfile password -E UTF8 --locale C --no-sync"
        )

    @property
    def running(self) -> bool:
        return self._control("status", check=False)

    def start(self) -> None:
        self._control("start", "-l", "log", "-o", self._options)

    def crash(self) -> None:
        """Stops with no checkpoint, so that the next start must recover."""
        self._control("stop", "-m", "immediate", check=False)

    def _control(self, *arguments: str, check: bool = True) -> bool:
        command = [str(PG_CTL), "-D", "data", *arguments]
        done = subprocess.run(command, cwd=self._folder, user=self._user, capture_output=True, text=True)
        if check and done.returncode:
            raise RuntimeError(done.stderr)
        return not done.returncode


@contextmanager
def running_postgres(within: Path | None = None, *, fsync: bool = True) -> Iterator[Cluster]:
    with tempfile.TemporaryDirectory(dir=within) as folder:
        cluster = Cluster(Path(folder), fsync=fsync)
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.crash()
