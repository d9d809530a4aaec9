"""clueref serve."""

import gc
from argparse import ArgumentParser, Namespace
from collections.abc import Callable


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
    import uvicorn

    from clueref.settings import Settings
    from clueref.store.database import migrate

    # Before any worker starts, so that it is done once and a bad database is told in one line.
    migrate(Settings().database_url)
    uvicorn.run(
        f"{__name__}:worker_app",
        factory=True,
        host=arguments.host,
        port=arguments.port,
        workers=arguments.workers,
        access_log=False,
        timeout_graceful_shutdown=5,  # Or a client that has stopped reading would hold the server open.
    )
    return 0
