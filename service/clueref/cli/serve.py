"""clueref serve."""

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


def _serve(arguments: Namespace) -> int:
    import uvicorn

    from clueref.settings import Settings
    from clueref.store.database import migrate

    # Before any worker starts, so that it is done once and a bad database is told in one line.
    migrate(Settings().database_url)
    uvicorn.run(
        "clueref.api.app:create_app",
        factory=True,
        host=arguments.host,
        port=arguments.port,
        workers=arguments.workers,
        access_log=False,
        timeout_graceful_shutdown=5,  # Or a client that has stopped reading would hold the server open.
    )
    return 0
