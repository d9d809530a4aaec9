"""Where the server's log goes, and in what form."""

import sys
from collections.abc import Iterator
from logging import LogRecord
from traceback import format_tb
from typing import Any

from sqlalchemy.exc import DBAPIError

_JSON = {
    "()": "pythonjsonlogger.json.JsonFormatter",
    "fmt": ["levelname", "name", "process", "message"],
    "rename_fields": {"levelname": "level", "name": "logger"},
    "timestamp": "time",
}
_TEXT = {"format": "%(asctime)s %(levelname)s %(message)s"}


def log_config(form: str) -> dict[str, Any]:
    """For `logging.config.dictConfig`. By default a terminal gets text, and anything else JSON lines."""
    as_text = sys.stderr.isatty() if form == "auto" else form == "text"
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"lines": _TEXT if as_text else _JSON},
        "filters": {"secrets": {"()": f"{__name__}.WithoutSecrets"}},
        "handlers": {
            "stderr": {"class": "logging.StreamHandler", "formatter": "lines", "filters": ["secrets"]}
        },
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {"clueref": {"level": "INFO"}, "uvicorn": {"level": "INFO"}},
    }


class WithoutSecrets:
    def filter(self, record: LogRecord) -> bool:
        vars(record).pop("color_message", None)  # uvicorn's copy of a message, with a terminal's codes in it.
        if record.exc_info and (error := record.exc_info[1]):
            record.exc_info, record.exc_text = None, "".join(_traceback(error))
        return True


def _traceback(error: BaseException) -> Iterator[str]:
    """Without the errors' own words, which can quote a clue or a password. The database's are cut already."""
    chain = [error]
    for each in chain:
        yield from format_tb(each.__traceback__)
        words = f": {each.orig}" if isinstance(each, DBAPIError) else ""
        yield f"{type(each).__module__}.{type(each).__qualname__}{words}\n"
        causes = (each.__cause__ or each.__context__, *getattr(each, "exceptions", ()))
        chain += [cause for cause in causes if cause and cause not in chain]
