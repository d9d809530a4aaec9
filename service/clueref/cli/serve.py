"""clueref serve."""

import gc
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path

from clueref.errors import MalformedError

NOTICE_SECONDS = 5


def add_commands(add_parser: Callable[..., ArgumentParser]) -> None:
    parser = add_parser("serve", help="run the HTTP service")
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
    parser.add_argument(
        "--workers", type=int, default=1, metavar="N", help="processes (default: %(default)s)"
    )
    parser.set_defaults(run=_serve)


def worker_app() -> object:
    """The app, in a process that is the service's alone."""
    import threading
    from multiprocessing import parent_process

    from clueref.api.app import create_app
    from clueref.settings import read_settings
    from clueref.store.sqlite import is_in_memory

    if parent := parent_process():
        threading.Thread(target=_stop_after, args=[parent.join], daemon=True).start()
    settings = read_settings()
    # A worker that replaces another must start even while the database is down, or uvicorn stops them all.
    app = create_app(settings, migrated=not is_in_memory(settings.database_url))
    # Requests in flight pass the default threshold all the time, and the collector then takes a sixth of
    # a game action's time to find next to nothing.
    gc.freeze()
    gc.set_threshold(20_000)
    return app


def _stop_after(parents_end: Callable[[], None]) -> None:
    """The workers of a server that was killed would otherwise keep its port from the next."""
    import signal

    parents_end()
    signal.raise_signal(signal.SIGTERM)


def _serve(arguments: Namespace) -> int:
    import uvicorn

    from clueref.api.connection import GRACE_SECONDS
    from clueref.api.logs import log_config
    from clueref.settings import read_settings
    from clueref.store.sqlite import is_in_memory

    settings = read_settings()
    if not 0 <= arguments.port < 2**16:
        raise MalformedError("bad-setting", "--port must be from 0 to 65535.")
    if arguments.workers < 1:
        raise MalformedError("bad-setting", "--workers must be 1 or more.")
    # Before any worker starts, so that it is done once and a bad database is told in one line.
    _migrate(settings.database_url)
    if arguments.workers > 1 and is_in_memory(settings.database_url):
        raise MalformedError("bad-setting", "Workers cannot share a database in memory: name a file.")
    _allow_many_sockets()
    with _folder_for_counts(settings.metrics_folder) if arguments.workers > 1 else nullcontext("") as folder:
        os.environ["CLUEREF_METRICS_FOLDER"] = folder
        uvicorn.run(
            f"{__name__}:worker_app",
            factory=True,
            host=arguments.host,
            port=arguments.port,
            workers=arguments.workers,
            log_config=log_config(settings.log_format),
            access_log=False,  # It would hold URLs. The app logs requests itself.
            proxy_headers=False,  # The app reads them, from the proxies that it is told to trust.
            http="clueref.api.connection:Connection",
            ws="none",
            # Longer than a proxy keeps an idle connection, or it could send a request on one that is closing.
            timeout_keep_alive=130,
            timeout_graceful_shutdown=GRACE_SECONDS,
        )
    return 0


def _migrate(url: str) -> None:
    import signal
    import threading

    from clueref.store.database import migrate

    waiting = "clueref: Waiting for the database, which is locked or being migrated.\n"
    notice = threading.Timer(NOTICE_SECONDS, sys.stderr.write, [waiting])
    # SQLite does not hear Python's Ctrl-C while it waits, and a migration that is cut off changes nothing.
    usual = signal.signal(signal.SIGINT, signal.SIG_DFL)
    notice.start()
    try:
        migrate(url)
    finally:
        notice.cancel()
        signal.signal(signal.SIGINT, usual)


def _folder_for_counts(within: str | None) -> AbstractContextManager[str]:
    """This run's own, so that no other server's counts or files are taken for its workers'."""
    from tempfile import TemporaryDirectory

    try:
        if within:
            Path(within).mkdir(parents=True, exist_ok=True)
        return TemporaryDirectory(prefix="clueref-", dir=within)
    except OSError as error:
        raise MalformedError("bad-setting", f"CLUEREF_METRICS_FOLDER: {error}.") from None


def _allow_many_sockets() -> None:
    """Each stream is an open file, and a process commonly starts with room for 1,024 or fewer."""
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):  # macOS can name a limit that it will not grant.
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
