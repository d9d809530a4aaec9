"""clueref serve."""

import gc
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import ExitStack, suppress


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
    from clueref.api.app import create_app

    app = create_app()
    # Requests in flight pass the default threshold all the time, and the collector then takes a sixth of
    # a game action's time to find next to nothing.
    gc.freeze()
    gc.set_threshold(20_000)
    return app


def _serve(arguments: Namespace) -> int:
    from tempfile import TemporaryDirectory

    import uvicorn

    from clueref.api.logs import log_config
    from clueref.settings import read_settings
    from clueref.store.database import migrate

    settings = read_settings()
    # Before any worker starts, so that it is done once and a bad database is told in one line.
    migrate(settings.database_url)
    _allow_many_sockets()
    with ExitStack() as stack:
        if arguments.workers > 1 and not settings.metrics_folder:
            os.environ["CLUEREF_METRICS_FOLDER"] = stack.enter_context(TemporaryDirectory(prefix="clueref-"))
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
            timeout_graceful_shutdown=5,
        )
    return 0


def _allow_many_sockets() -> None:
    """Each stream is an open file, and a process commonly starts with room for 1,024 or fewer."""
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):  # macOS can name a limit that it will not grant.
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
