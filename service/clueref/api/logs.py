"""Where the server's log goes, and in what form."""

import sys
from typing import Any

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
        "filters": {"plain": {"()": f"{__name__}._Plain"}},
        "handlers": {
            "stderr": {"class": "logging.StreamHandler", "formatter": "lines", "filters": ["plain"]}
        },
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {"clueref": {"level": "INFO"}, "uvicorn": {"level": "INFO"}},
    }


class _Plain:
    def filter(self, record: object) -> bool:
        vars(record).pop("color_message", None)  # uvicorn's copy of a message, with a terminal's codes in it.
        return True
